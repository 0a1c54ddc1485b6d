package main

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

func init() { suites["independent"] = benchIndependent }

const (
	independentColumns = 15
	independentTables  = 6 // of each kind and size
	independentTarget  = 1 // percent of the pairs
)

// awkwardColumn draws the cells of one kind of column.
type awkwardColumn struct {
	name string
	draw func(*rand.Rand) any
}

var awkwardColumns = []awkwardColumn{
	{"skewed", func(r *rand.Rand) any { return math.Exp(2 * r.NormFloat64()) }},
	{"heavy-tailed", func(r *rand.Rand) any { return r.NormFloat64() / r.NormFloat64() }},
	{"mostly zero", func(r *rand.Rand) any { return max(0, r.ExpFloat64()-2) }},
	{"rare counts", func(r *rand.Rand) any { return int(0.4 * r.ExpFloat64()) }},
	{"rare states", func(r *rand.Rand) any { return []string{"elm", "oak", "yew"}[min(2, int(0.33*r.ExpFloat64()))] }},
}

// benchIndependent counts the links that the default learner draws between columns that have nothing to do with each other.
func benchIndependent(ctx context.Context, b *bench) error {
	sizes := []int{30, 100, 500}
	printHeader("false links, of all pairs", "30 rows", "100 rows", "500 rows")
	links, pairs := 0, 0
	for kind := range len(awkwardColumns) + 1 {
		columns, cells := awkwardColumns, []string{"all together"}
		if kind < len(awkwardColumns) {
			columns, cells[0] = awkwardColumns[kind:kind+1], awkwardColumns[kind].name
		}
		for _, rows := range sizes {
			found, of, err := b.falseLinks(ctx, fmt.Sprint(cells[0], rows), columns, rows)
			if err != nil {
				return err
			}
			links, pairs, cells = links+found, pairs+of, append(cells, percent(found, of))
		}
		printRow(cells...)
	}
	share := 100 * float64(links) / float64(pairs)
	fmt.Printf("\nIn all, %.2f%% of %d pairs (%s).\n\n", share, pairs, atMost(share, independentTarget))
	return nil
}

func (b *bench) falseLinks(ctx context.Context, name string, kinds []awkwardColumn, rows int) (links, pairs int, err error) {
	for i := range independentTables {
		c := &testCase{Sample: name + "-" + strconv.Itoa(i)}
		random, text := c.random(), strings.Builder{}
		for row := -1; row < rows; row++ {
			for v := range independentColumns {
				if v > 0 {
					text.WriteString(",")
				}
				if row < 0 {
					fmt.Fprintf(&text, "%c", 'a'+v)
				} else {
					fmt.Fprint(&text, kinds[v%len(kinds)].draw(random))
				}
			}
			text.WriteString("\n")
		}
		path := filepath.Join(b.scratch, "independent.csv")
		if err := os.WriteFile(path, []byte(text.String()), 0o600); err != nil {
			return 0, 0, err
		}
		result, err := newEngine().Learn(ctx, request(path, defaults, nil))
		if err != nil {
			return 0, 0, err
		}
		n := len(result.Variables)
		links, pairs = links+len(result.Arcs), pairs+n*(n-1)/2
	}
	return links, pairs, nil
}
