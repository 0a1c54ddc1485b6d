package prepare

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/data/dataset"
)

// merger joins the names of merged values, in a state that the user has not named.
const merger = " or "

// regroup renames, merges and orders the states as the recipe says.
func (c *Column) regroup(code coder) coder {
	var states []State
	var target [dataset.Missing + 1]uint8
	target[dataset.Missing] = dataset.Missing
	wishes := c.Recipe.States
	if c.Recipe.Kind == number {
		wishes = c.followBins(wishes)
	}
	order, names := c.wishedStates(wishes)
	for _, i := range order {
		to := slices.IndexFunc(states, func(s State) bool { return s.Name == names[i] })
		if to < 0 {
			to, states = len(states), append(states, State{Name: names[i]})
		}
		states[to].Values = append(states[to].Values, c.States[i].Name)
		states[to].Spellings = append(states[to].Spellings, c.States[i].Spellings...)
		target[i] = uint8(to)
	}
	c.States = states
	return func(cell string) uint8 { return target[code(cell)] }
}

// wishedStates returns the states' order and names under the wishes. Those that they leave out come last.
func (c *Column) wishedStates(wishes []StateRecipe) (order []int, names []string) {
	names = c.stateNames()
	for _, wish := range wishes {
		before := len(order)
		for _, value := range wish.Values {
			// A newer file may favour another spelling, so any of them finds the state.
			i := slices.IndexFunc(c.States, func(s State) bool { return s.Name == value || slices.Contains(texts(s.Spellings), value) })
			if i >= 0 && !slices.Contains(order, i) {
				order, names[i] = append(order, i), cmp.Or(strings.TrimSpace(wish.Name), wish.Values[0])
			}
		}
		if len(order) == before {
			c.forgo(wish)
		}
	}
	for i := range c.States {
		if !slices.Contains(order, i) {
			order = append(order, i)
		}
	}
	return order, names
}

// followBins carries wishes over to bins whose cuts have moved. If there are as many bins as before, each takes the place
// of the old one of its rank, unless the recipe goes by range. Otherwise the bins run from low to high, and a wish holds
// only if all of its bins remain.
func (c *Column) followBins(wishes []StateRecipe) (followed []StateRecipe) {
	var wished []string
	for _, wish := range wishes {
		wished = append(wished, wish.Values...)
	}
	bins := c.stateNames()
	remains := func(bin string) bool { return slices.Contains(bins, bin) }
	if all(wished, remains) {
		return wishes
	}
	old := slices.DeleteFunc(slices.Clone(wished), func(bin string) bool { return math.IsNaN(lowerBound(bin)) })
	slices.SortFunc(old, func(a, b string) int { return cmp.Compare(lowerBound(a), lowerBound(b)) })
	if len(old) == len(bins) && !c.Recipe.ByRange {
		successor := func(name string) string {
			if rank := slices.Index(old, name); rank >= 0 {
				return bins[rank]
			}
			return name
		}
		return lists.Map(wishes, func(wish StateRecipe) StateRecipe {
			return StateRecipe{strings.Join(lists.Map(strings.Split(wish.Name, merger), successor), merger), lists.Map(wish.Values, successor)}
		})
	}
	followed = lists.Map(bins, func(bin string) StateRecipe { return StateRecipe{Values: []string{bin}} })
	for _, wish := range wishes {
		if !all(wish.Values, remains) {
			c.forgo(wish)
			continue
		}
		for _, bin := range wish.Values {
			followed[slices.Index(bins, bin)].Name = cmp.Or(wish.Name, wish.Values[0])
		}
	}
	if len(old) == len(wished) && !slices.IsSortedFunc(wishes, byLowestBin) {
		c.Unmet = append(c.Unmet, fmt.Sprintf("the order of the bins of “%s”", c.Recipe.Source))
	}
	return followed
}

// lowerBound is NaN unless the name is a bin's.
func lowerBound(bin string) float64 {
	if low, _, ok := boundsOf(bin); ok {
		return low
	}
	return math.NaN()
}

func byLowestBin(a, b StateRecipe) int {
	lowest := func(wish StateRecipe) float64 {
		return slices.Min(append(lists.Map(wish.Values, lowerBound), math.Inf(1)))
	}
	return cmp.Compare(lowest(a), lowest(b))
}

// forgo records that a wish has no values left, if it gave a name or made a merge.
func (c *Column) forgo(wish StateRecipe) {
	if name := cmp.Or(wish.Name, strings.Join(wish.Values, merger)); !slices.Equal(wish.Values, []string{name}) {
		c.Unmet = append(c.Unmet, fmt.Sprintf("the state “%s” of “%s”", name, c.Recipe.Source))
	}
}
