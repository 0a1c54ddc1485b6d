// Package names steps between the names of variables and the engine's indices.
package names

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/base/words"
	"credence/engine/internal/graph/dag"
)

// List holds the name of each index.
type List []string

// Arc is an arc by the names of its ends. In a series, From acts on To after Lag steps.
type Arc struct {
	From, To string
	Lag      int
}

// Index finds names in a list.
type Index struct {
	List
	Aside  []string // columns that are set aside, so that Find can say why they are not variables
	places map[string]int
	// The first present names are variables. Any others are the background of a series, which has so many lags.
	present, lags int
}

// NewIndex returns the index of a list.
func NewIndex(list []string) Index {
	index := Index{List: list, present: len(list), places: make(map[string]int, len(list))}
	for v, name := range list {
		index.places[name] = v
	}
	return index
}

// Exactly returns the place of a name that is spelt just so.
func (x Index) Exactly(name string) (v int, found bool) {
	v, found = x.places[name]
	return v, found
}

// Find returns the place of a name. Letter case matters only where it tells two variables apart.
func (x Index) Find(name string) (int, error) {
	if v, found := x.Exactly(name); found {
		return v, nil
	}
	var alike []int
	for v, candidate := range x.Present() {
		if strings.EqualFold(name, candidate) {
			alike = append(alike, v)
		}
	}
	if len(alike) == 1 {
		return alike[0], nil
	}
	if slices.ContainsFunc(x.Aside, func(aside string) bool { return strings.EqualFold(name, aside) }) {
		return 0, fmt.Errorf("“%s” is set aside. Include it on the Data tab, or with --include", name)
	}
	return 0, fmt.Errorf("there is no variable “%s” (the nearest is “%s”)", name, x.Present().Nearest(name))
}

// FindArc finds the two ends of an arc, which must differ.
func (x Index) FindArc(arc Arc) (dag.Arc, error) {
	if arc.Lag == 0 {
		return x.findTwo(arc, "“%s” cannot cause itself")
	}
	found, err := x.findTwo(arc, "“%s” always depends on its own past, so that needs no saying")
	if err == nil && (arc.Lag < 0 || arc.Lag > x.lags) {
		err = fmt.Errorf("the lag is %d, and the table allows from 0 to %d", arc.Lag, x.lags)
	}
	found.From += arc.Lag * x.present
	return found, err
}

// FindPair finds two variables, which must differ.
func (x Index) FindPair(pair Arc) (dag.Arc, error) {
	return x.findTwo(pair, "“%s” is named twice. Name two different variables")
}

func (x Index) findTwo(arc Arc, ifSame string) (dag.Arc, error) {
	from, err := x.Find(arc.From)
	if err != nil {
		return dag.Arc{}, err
	}
	to, err := x.Find(arc.To)
	if err == nil && from == to {
		err = fmt.Errorf(ifSame, arc.From)
	}
	return dag.Arc{From: from, To: to}, err
}

// Nearest returns the name that the fewest edits make of a word.
func (l List) Nearest(word string) string {
	const compared = 200 // bytes; the distance takes quadratic time
	clip := func(s string) string { return strings.ToLower(s[:min(len(s), compared)]) }
	best, shortest := "", math.MaxInt
	for _, candidate := range l {
		if distance := levenshtein.ComputeDistance(clip(word), clip(candidate)); distance < shortest {
			best, shortest = candidate, distance
		}
	}
	return best
}

// Of names some variables.
func (l List) Of(variables []int) []string {
	return lists.Map(variables, func(v int) string { return l[v] })
}

// Arc names an arc.
func (l List) Arc(arc dag.Arc) Arc { return Arc{From: l[arc.From], To: l[arc.To]} }

// Arcs names some arcs.
func (l List) Arcs(arcs ...dag.Arc) []Arc { return lists.Map(arcs, l.Arc) }

// Ends names each variable at an end of some arcs, once.
func (l List) Ends(arcs ...dag.Arc) []string {
	var ends []int
	for _, arc := range arcs {
		ends = append(ends, arc.From, arc.To)
	}
	slices.Sort(ends)
	return l.Of(slices.Compact(ends))
}

// Spell writes arcs for people: "a → b, b → c and c → a".
func (l List) Spell(arcs ...dag.Arc) string {
	return words.List(lists.Map(arcs, func(arc dag.Arc) string { return l[arc.From] + " → " + l[arc.To] }))
}

// Match gives each of theirs the one of ours that it stands for, or "", and no two the same. Where that leaves
// no doubt it overlooks letter case, and the underscores and periods that other programs put for spaces.
func Match(theirs, ours []string) []string { return match(theirs, ours, true) }

// MatchEach is Match where several of theirs may stand for one of ours.
func MatchEach(theirs, ours []string) []string { return match(theirs, ours, false) }

func match(theirs, ours []string, once bool) []string {
	matched, taken := make([]string, len(theirs)), map[string]bool{}
	exact := func(name string) string { return name }
	loose := func(name string) string { return strings.ToLower(strings.ReplaceAll(name, "_", " ")) }
	looser := func(name string) string { return strings.ReplaceAll(loose(name), ".", " ") }
	for _, key := range []func(string) string{exact, loose, looser} {
		alike := map[string][]string{}
		for _, name := range ours {
			alike[key(name)] = append(alike[key(name)], name)
		}
		for v, name := range theirs {
			if found := alike[key(name)]; matched[v] == "" && len(found) == 1 && !taken[found[0]] {
				matched[v], taken[found[0]] = found[0], once
			}
		}
	}
	return matched
}
