package prepare

import (
	"fmt"
	"slices"
)

// condenser finds the columns that say what others say: copies, and the indicators of one category.
type condenser struct {
	columns []*Column // copies, since the table's own columns are cached
	chosen  map[string]ColumnRecipe
	enabled bool // if false, redundant columns get a note but stay
}

// condense returns the columns with the redundant ones set aside, and each joined column before its indicators.
func condense(columns []*Column, chosen map[string]ColumnRecipe, enabled bool, tick Tick) ([]*Column, error) {
	d := condenser{chosen: chosen, enabled: enabled}
	for _, cached := range columns {
		c := *cached
		c.Notes = slices.Clip(c.Notes)
		d.columns = append(d.columns, &c)
	}
	candidates := slices.DeleteFunc(slices.Clone(d.columns), func(c *Column) bool { return !*c.Recipe.Include })
	joined, err := d.joinAll(findOneHots(candidates))
	if err != nil {
		return nil, err
	}
	candidates = slices.DeleteFunc(append(candidates, joined...), func(c *Column) bool { return c.Redundant || !*c.Recipe.Include })
	copies, err := findCopies(candidates, tick)
	if err != nil {
		return nil, err
	}
	for _, c := range d.columns {
		if original := copies[c]; original != nil {
			d.settleCopy(c, original)
		}
	}
	for _, c := range joined {
		d.settleIndicators(c, copies[c])
	}
	return d.columns, nil
}

// keeps reports whether a redundant column takes part all the same.
func (d *condenser) keeps(c *Column) bool {
	return !d.enabled || d.chosen[c.Recipe.Source].Include != nil
}

// joinAll joins each group, unless one of its indicators is kept.
func (d *condenser) joinAll(groups []oneHot) (joined []*Column, err error) {
	taken := map[string]bool{}
	for _, c := range d.columns {
		taken[c.Recipe.Source], taken[c.Recipe.Name] = true, true
	}
	for _, group := range groups {
		for _, indicator := range group.indicators {
			indicator.column.Redundant = true
		}
		if slices.ContainsFunc(group.indicators, func(i Indicator) bool { return d.keeps(i.column) }) {
			group.indicators[0].column.notef("and %s look like indicators of one category. Kept apart, they can share its links and hide them.", quoted(group.sources()[1:]))
			continue
		}
		name := group.name()
		for taken[name] {
			name += " (joined)"
		}
		c, err := group.join(name, d.chosen[name])
		if err != nil {
			return nil, err
		}
		taken[name], joined = true, append(joined, c)
	}
	return joined, nil
}

func (d *condenser) settleCopy(c, original *Column) {
	if c.mayMerelyAgree(original) {
		c.notef("agrees with “%s” in every row. If they measure the same thing, leave one out.", original.Recipe.Name)
		return
	}
	if c.Redundant = true; d.keeps(c) {
		c.notef("is a copy of “%s”. Kept together, they can share their links and hide them.", original.Recipe.Name)
		return
	}
	c.giveWay(original, "copy", "it is a copy of “%s”, which stands for both")
}

// settleIndicators sets them aside for the joined column or, if that is a copy which nobody has asked for, for its original.
func (d *condenser) settleIndicators(joined, original *Column) {
	_, edited := d.chosen[joined.Recipe.Source]
	if original == nil || edited {
		original = joined
		d.columns = slices.Insert(d.columns, slices.Index(d.columns, joined.Indicators[0].column), joined)
	}
	for _, indicator := range joined.Indicators {
		indicator.column.giveWay(original, "indicator", "it marks one state of “%s”, which stands for it")
	}
}

func (c *Column) giveWay(to *Column, keyword, reason string) {
	c.Recipe.Include, c.SetAside, c.StandIn = new(false), keyword, to.Recipe.Name
	c.Reason = fmt.Sprintf("“%s” is set aside: "+reason+".", c.Recipe.Name, c.StandIn)
}
