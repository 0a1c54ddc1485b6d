package prepare

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"credence/engine/internal/data/dataset"
	"credence/engine/internal/data/table"
)

// value is the spellings that mean one thing, the commonest first.
type value struct {
	name      string
	spellings []Spelling
	order     string  // sorts words naturally
	number    float64 // sorts numbers, which have no order
}

// valueKey is the same for all spellings of a value.
func valueKey(cell string, decimal byte) string {
	if n, ok := table.ParseNumber(cell, decimal); ok {
		return terminator + spell(n.Value) + n.Unit
	}
	return strings.ToLower(strings.Join(strings.Fields(norm.NFKC.String(cell)), " "))
}

var digitRun = regexp.MustCompile(`\d+`)

// group returns the values among some spellings, in an order that owes nothing
// to that of the rows: numbers by size, then words with 2 before 10.
func group(spellings tally, decimal byte, apart bool) (values []value) {
	index := map[string]int{}
	for _, spelling := range spellings.sorted() {
		key := spelling.Text
		if !apart {
			key = valueKey(key, decimal)
		}
		if i, ok := index[key]; ok {
			values[i].spellings = append(values[i].spellings, spelling)
			continue
		}
		v := value{name: spelling.Text, spellings: []Spelling{spelling}}
		if n, ok := table.ParseNumber(v.name, decimal); !ok {
			v.order = digitRun.ReplaceAllStringFunc(strings.ToLower(v.name), func(run string) string {
				return strings.Repeat("0", max(0, 20-len(run))) + run
			})
		} else if v.number = n.Value; !apart && n.Unit == "" {
			v.name = spell(n.Value)
		}
		index[key], values = len(values), append(values, v)
	}
	slices.SortFunc(values, func(a, b value) int {
		return cmp.Or(cmp.Compare(a.order, b.order), cmp.Compare(a.number, b.number), cmp.Compare(a.name, b.name))
	})
	return values
}

// categorise makes a state of each value.
func (c *Column) categorise(p *profile) coder {
	codes, alike := map[string]uint8{}, map[string]uint8{}
	var merged []string
	for i, v := range p.values {
		c.States = append(c.States, State{Name: v.name, Spellings: v.spellings})
		alike[valueKey(v.spellings[0].Text, p.decimal)] = uint8(i)
		for _, spelling := range v.spellings {
			codes[spelling.Text] = uint8(i)
		}
		if len(v.spellings) > 1 {
			merged = append(merged, strings.Join(texts(v.spellings), " = "))
		}
	}
	if merged != nil {
		c.notef("has spellings that count as one state: %s.", quoted(merged))
	}
	for _, v := range p.values {
		bare := strings.TrimRight(strings.TrimLeft(v.name, "0"), ".")
		if other, ok := codes[bare]; ok && c.States[other].Name != v.name {
			c.notef("has both “%s” and “%s”, which stay apart. Merge them if they mean the same.", v.name, bare)
			break
		}
	}
	c.noteDecimal(p)
	c.noteUnits(p)
	return func(cell string) uint8 {
		code, ok := codes[cell]
		if !ok { // a cell of another table
			if code, ok = alike[valueKey(cell, p.decimal)]; !ok {
				return dataset.Missing
			}
		}
		return code
	}
}

var measurement = regexp.MustCompile(`^-?\d[\d.,]* ?[\pL°/²³]+$`)

// noteUnits warns of measurements such as 14.5 mm, which are no numbers and so make a state each.
func (c *Column) noteUnits(p *profile) {
	if len(p.values) > fewNumbers && !slices.ContainsFunc(p.values, func(v value) bool { return v.order != "" && !measurement.MatchString(v.name) }) && !p.numeric() {
		c.notef("has units in its cells, as in “%s”, so each is a state. Take them off to have it read as numbers.", p.values[len(p.values)-1].name)
	}
}
