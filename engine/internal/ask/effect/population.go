package effect

import (
	"fmt"
	"slices"

	"credence/engine/internal/base/fault"
	"credence/engine/internal/data/dataset"
	"credence/engine/internal/model/regress"
)

// population says whom an effect is about.
type population struct {
	// among is the variable whose states are subgroups, or nil. subgroup is one of those states, or everyone.
	among    *variable
	subgroup int
}

const everyone = -1

// Subgroup is the effect among the rows that have one state.
type Subgroup struct {
	State string
	Cases float64
	Interval
}

// Subgroups that are asked for are never taken to be alike, or each would borrow the narrow interval of the whole.
var subgroupPrior = &regress.Prior{Weights: [...]float64{0, 0, 0, 0.6, 0.3, 0.099, 0.001}}

func (s *Study) population(q Question, c contrast) (p population, err error) {
	if p.subgroup = everyone; q.Among == "" {
		return p, nil
	}
	if p.among, err = s.findVariable("subgroup", q.Among); err != nil {
		return p, err
	}
	state := q.AmongState
	if state == "" && p.among == c.cause {
		state = c.cause.spell(c.to)
	}
	if state != "" {
		p.subgroup, err = p.among.state(state)
	}
	return p, err
}

// isSplit says that the subgroups are those of a covariate, and not of the cause itself.
func (c contrast) isSplit() bool { return c.among != nil && c.among != c.cause }

// within keeps the rows of one subgroup.
func (p population) within(rows regress.Rows, subgroup int) regress.Rows {
	if subgroup != everyone {
		codes := rows.Data.Columns[p.among.Index].Codes
		rows.Index = slices.DeleteFunc(slices.Clone(rows.Index), func(row int) bool { return int(codes[row]) != subgroup })
	}
	return rows
}

// asked returns the rows that the effect is about.
func (p population) asked(data *dataset.Dataset) regress.Rows {
	return p.within(allRows(data), p.subgroup)
}

// compared keeps the rows that the effect is learned from. Those who had the cause are compared with the others.
func (c contrast) compared(rows regress.Rows) regress.Rows {
	if !c.isSplit() {
		return rows
	}
	return c.within(rows, c.subgroup)
}

// subgroups lists the states that some row has.
func (p population) subgroups() (states []int) {
	for state := 0; p.among != nil && state < len(p.among.States); state++ {
		if slices.Contains(p.among.Codes, uint8(state)) {
			states = append(states, state)
		}
	}
	return states
}

func (a *analysis) subgroupEffects(all fits) (effects []Subgroup) {
	for i, state := range a.subgroups() {
		effect := Subgroup{State: a.among.States[state], Interval: a.covering(all, func(d *draws) []float64 { return d.bySubgroup[i] })}
		for _, row := range a.within(allRows(a.data), state).Index {
			effect.Cases += float64(a.data.CasesIn(row))
		}
		effects = append(effects, effect)
	}
	return effects
}

// subgroupBlocks let the cause act differently in each subgroup. Those who had the cause differ from the rest in their fitted exposure.
func (a *analysis) subgroupBlocks(fittedExposure regress.Terms) []regress.Block {
	switch a.among {
	case nil:
		return nil
	case a.cause:
		return []regress.Block{{Terms: regress.Product(a.cause.Main(), fittedExposure), Prior: curvePrior}}
	}
	return []regress.Block{
		{Terms: regress.Product(a.cause.Main(), a.among.Main()), Prior: subgroupPrior},
		{Terms: regress.Product(a.cause.Main(), a.among.Bends()), Prior: curvePrior},
	}
}

// checkSubgroups refuses those that the cause may have changed, or that open a path.
func (a *analysis) checkSubgroups() error {
	switch {
	case !a.isSplit():
	case a.places[a.among.Index] != before:
		return fault.New("“%s” does not come before “%s”, which may have moved rows from one of its subgroups to another. "+
			"Choose a variable that was fixed earlier, or ask what passes through it.", a.among.Name, a.cause.Name)
	case !slices.Contains(a.likeliest, a.among.Index):
		return fault.New("Holding “%s” would distort the effect of “%s”, so its subgroups cannot be compared. Choose another variable.", a.among.Name, a.cause.Name)
	}
	return nil
}

// whom starts with a space, unless it is empty.
func (p population) whom() string {
	if p.subgroup == everyone {
		return ""
	}
	return fmt.Sprintf(" among those whose %s is “%s”", p.among.Name, p.among.States[p.subgroup])
}
