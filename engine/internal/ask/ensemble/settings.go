package ensemble

import (
	"math/rand/v2"
	"sort"

	"credence/engine/internal/model/mixed"
	"credence/engine/internal/model/regress"
)

// settings are the rows of a table with groups or time, as places for simulated cases. A case takes its group, its past and its date
// from one row, so whatever ties those together in the table holds in the simulation too, with no model of it.
type settings struct {
	*mixed.Fitter
	present int
	seed    uint32
	groups  []groupRows
	// levels holds the level of each background variable in each row.
	levels [][]int32
	// upTo holds the running sum of the groups' weights in each network, once needed.
	upTo [Size][]float64
}

// groupRows has the running sum of its rows' weights. A table without groups is one group.
type groupRows struct {
	group int32
	rows  []int
	upTo  []float64
}

// newSettings returns nil if the rows are independent.
func newSettings(fitter *mixed.Fitter, seed uint32) *settings {
	data := fitter.Filled
	if data.Groups == nil && data.Time == nil {
		return nil
	}
	s, places := &settings{Fitter: fitter, present: data.Present(), seed: seed}, map[int32]int{}
	for row := range data.Rows {
		var group int32
		if data.Groups != nil {
			group = data.Groups.Of[row]
		}
		if _, isKnown := places[group]; !isKnown {
			places[group], s.groups = len(s.groups), append(s.groups, groupRows{group: group})
		}
		g := &s.groups[places[group]]
		g.rows, g.upTo = append(g.rows, row), append(g.upTo, total(g.upTo)+data.Weight(row))
	}
	for v := s.present; v < data.Len(); v++ {
		levels := make([]int32, data.Rows)
		for row := range levels {
			levels[row] = fitter.Scales[v].At(regress.CellAt(data.Columns[v], row)).Level
		}
		s.levels = append(s.levels, levels)
	}
	return s
}

func total(upTo []float64) float64 {
	if len(upTo) == 0 {
		return 0
	}
	return upTo[len(upTo)-1]
}

// pick returns the row at a quantile, and its group. Each network weighs the groups afresh
// (the Bayesian bootstrap; Rubin, 1981), so that an interval rests on their number and not on that of the rows.
func (s *settings) pick(member int, quantile float64) (row int, group int32) {
	if s.upTo[member] == nil {
		random := rand.New(rand.NewPCG(uint64(member), uint64(s.seed)))
		for _, g := range s.groups {
			s.upTo[member] = append(s.upTo[member], total(s.upTo[member])+total(g.upTo)*random.ExpFloat64())
		}
	}
	i, within := locate(s.upTo[member], quantile)
	g := &s.groups[i]
	i, _ = locate(g.upTo, within)
	return g.rows[i], g.group
}

// locate finds the part that holds a quantile, and the quantile within that part.
func locate(upTo []float64, quantile float64) (part int, within float64) {
	at := quantile * total(upTo)
	part = sort.SearchFloat64s(upTo[:len(upTo)-1], at)
	before := total(upTo[:part])
	return part, (at - before) / (upTo[part] - before)
}

// place gives a case the setting that its last noise picks, except for what the question says.
func (s *sampler) place(c *simulated) {
	last := len(c.row) - 1
	row, group := s.settings.pick(s.member, mixed.NormalCDF(c.noise[last]))
	if s.group != AnyGroup {
		group = s.group
	}
	c.row[last] = mixed.InGroup(group)
	for i, levels := range s.settings.levels {
		if v := s.settings.present + i; s.conditions[v].Mode == Free {
			c.row[v] = s.settings.Scales[v].Levels[levels[row]]
		}
	}
}
