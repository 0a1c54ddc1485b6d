package prepare

import (
	"regexp"
	"slices"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/data/dataset"
	"credence/engine/internal/data/ordinal"
)

// fewestOrdered is the fewest states among which an order says anything.
const fewestOrdered = 3

var codeName = regexp.MustCompile(`(?i)(^|[^\pL])(code|region|province|district|county|country|state|city|site|zip|type|category|group|race|occupation)s?($|[^\pL])`)

// arrange puts the values of a category in their order, if they have one and may be read by it.
// It reports whether they have. A recipe that names the kind, and no order, means none.
func (p *profile) arrange(asked ColumnRecipe) bool {
	if p.declared.codes != nil {
		p.sortByCodes()
	}
	if asked.Ordered == nil && (asked.Kind == category || len(p.values) < fewestOrdered) || asked.Ordered != nil && !*asked.Ordered {
		return false
	}
	if p.declared.codes != nil {
		return p.arrangeCoded()
	}
	if p.numbers == p.present {
		return true
	}
	order := ordinal.Order(lists.Map(p.values, func(v value) string { return v.name }))
	if order != nil {
		p.values = lists.Map(order, func(i int) value { return p.values[i] })
	}
	return order != nil
}

// settleOrder decides whether a category's final states are ordered. Unless the
// recipe says so, they must have been arranged, and its merges and moves must respect that.
func (c *Column) settleOrder(p *profile, arranged bool) {
	r := &c.Recipe
	if r.Ordered == nil {
		r.Ordered = new(arranged && len(c.States) >= fewestOrdered && c.follows(p.values))
		if *r.Ordered && p.numbers < p.present {
			c.notef("is read as ordered answers, from “%s” to “%s”.", c.States[0].Name, c.States[len(c.States)-1].Name)
		} else if *r.Ordered && p.whole() && codeName.MatchString(p.name) {
			c.noteCodes()
		}
	}
	if *r.Ordered {
		c.scale = dataset.Ordinal
	}
}

// follows reports whether each state is a run of the values, in their order.
func (c *Column) follows(values []value) bool {
	return slices.IsSorted(lists.Map(values, func(v value) int {
		return slices.IndexFunc(c.States, func(s State) bool { return slices.Contains(s.Values, v.name) })
	}))
}

// mayBeCodes reports whether many whole numbers look like labels: by the column's
// name, or because they recur and run from 0 or 1 with hardly a gap.
func (p *profile) mayBeCodes() bool {
	distinct := len(p.values)
	listed := (p.low == 0 || p.low == 1) && p.high-p.low < 1.1*float64(distinct) && p.present >= 3*distinct
	return p.whole() && slices.Contains(p.kinds(), category) && (listed || codeName.MatchString(p.name))
}

func (c *Column) noteCodes() {
	c.offer("categories", nil, "holds whole numbers that may be codes. If their order means nothing, read it as categories.")
}
