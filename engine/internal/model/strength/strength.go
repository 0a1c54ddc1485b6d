// Package strength says how much a parent matters to its child and which way, and gathers the data behind an arc for a plot.
// It reads the table alone, so its answers hold for any score and search.
package strength

import (
	"math"
	"slices"
	"sync"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/data/dataset"
)

// Influence is what a parent does to a child, given the child's other parents.
type Influence struct {
	// Strength is a partial correlation, from 0 to 1: the root of the share that the
	// parent explains of the variance that the others leave, less what chance would.
	Strength float64
	// AtMost bounds the true strength from above, with 95% confidence. It is 1 where there is no measure.
	AtMost float64
	Grade  Grade
	Sign   Sign
}

// Grade is a word for a strength. It is empty where the table has too few rows to measure one.
type Grade string

// The grades.
const (
	Slight   Grade = "slight"
	Moderate Grade = "moderate"
	Strong   Grade = "strong"
)

// The least strengths of the upper grades.
const (
	LeastModerate = 0.2
	LeastStrong   = 0.5
)

const (
	leastFreedom = 3   // with fewer observations to spare, a variance is a guess
	rowsForBends = 200 // from which a line may bend in three places, not one
	coarse       = 3   // classes of a graded variable in a table
)

// Gauge measures the arcs of one table, which may have missing cells. It is not safe for concurrent use.
type Gauge struct {
	data      *dataset.Dataset
	variables []*variable // made on first use
	ofGroups  *Gauge      // likewise
}

// NewGauge returns the gauge of a table.
func NewGauge(data *dataset.Dataset) *Gauge {
	return &Gauge{data: data, variables: make([]*variable, data.Len())}
}

func (g *Gauge) variable(v int) *variable {
	if g.variables[v] == nil {
		g.variables[v] = newVariable(g.data, g.data.Columns[v])
	}
	return g.variables[v]
}

// Family is a child and its parents, ready to be measured.
type Family struct {
	Parents  []int
	members  []*variable // the child, then the parents
	patterns []pattern
	knots    []float64
	// The child's normal score, if it is ordered, and an indicator for each of its classes, unless those say the same.
	score, indicators []term
	// crossed says that the graded parents act together with the others, rather than each adding its own curve.
	crossed bool
	whole   *regression
	// across returns the family in which to measure a parent: this one, or for a parent that belongs to the group, one that compares across groups.
	across func(parent int) *Family
}

// Family reads the rows of a child and its parents. With groups, a child that belongs to the group
// has one row for each. Any other is compared within groups, for the parents that vary there.
func (g *Gauge) Family(child int, parents []int) *Family {
	if g.data.BelongsToGroup(child) {
		if g.ofGroups == nil {
			g.ofGroups = NewGauge(g.data.OneRowPerGroup())
		}
		return g.ofGroups.Family(child, parents)
	}
	f, across := g.family(child, parents, g.data.Groups != nil), sync.OnceValue(func() *Family { return g.family(child, parents, false) })
	f.across = func(parent int) *Family {
		if g.data.BelongsToGroup(parent) {
			return across()
		}
		return f
	}
	return f
}

func (g *Gauge) family(child int, parents []int, withinGroups bool) *Family {
	f := &Family{Parents: parents, members: lists.Map(append([]int{child}, parents...), g.variable), knots: []float64{0}}
	if f.patterns = patterns(g.data, f.members, withinGroups); weightOf(f.patterns) >= rowsForBends {
		f.knots = []float64{-0.8, 0, 0.8}
	}
	if f.members[0].ordered() {
		f.score = []term{{0, f.members[0].scores}}
	}
	if f.members[0].graded() || f.score == nil {
		f.indicators = indicators(f.members[0].classes(coarse))
	}
	f.whole = f.regress(f.patterns, 0, false)
	if len(parents) > 1 && slices.ContainsFunc(f.members[1:], (*variable).graded) {
		if crossed := f.regress(f.patterns, 0, true); f.improves(crossed) {
			f.crossed, f.whole = true, crossed
		}
	}
	return f
}

func indicators(classes []int) []term {
	terms := make([]term, classes[len(classes)-1]+1)
	for class := range terms {
		terms[class].of = make([]float64, len(classes))
	}
	for level, class := range classes {
		terms[class].of[level] = 1
	}
	return terms
}

// regress fits all parents but the member given: a stratum for each
// combination of their categories, and a bent line for each that is graded.
func (f *Family) regress(patterns []pattern, without int, crossed bool) *regression {
	var factors []factor
	var terms []term
	for i, parent := range f.members {
		if i == 0 || i == without {
			continue
		}
		if crossed || !parent.graded() {
			factors = append(factors, factor{i, parent.classes(coarse)})
		}
		if parent.graded() {
			terms = append(terms, term{i, parent.scores})
			for _, knot := range f.knots {
				terms = append(terms, term{i, lists.Map(parent.scores, func(z float64) float64 { return max(0, z-knot) })})
			}
		}
	}
	return newRegression(patterns, factors, terms)
}

// improves reports whether a larger regression explains three times what its further parameters would by chance.
func (f *Family) improves(larger *regression) bool {
	response := f.score
	if response == nil {
		response = f.indicators
	}
	spare, spent := larger.Freedom, f.whole.Freedom-larger.Freedom
	return spare >= leastFreedom && f.whole.variance(response)*(spare+spent) > larger.variance(response)*(spare+3*spent)
}

// Influence measures one of the parents.
func (f *Family) Influence(parent int) Influence { return f.influence(parent, true) }

// Strength is that of a parent's [Influence], without the further regressions that its sign takes.
func (f *Family) Strength(parent int) float64 { return f.influence(parent, false).Strength }

func (f *Family) influence(parent int, withSign bool) Influence {
	member := 1 + slices.Index(f.Parents, parent)
	f = f.across(parent)
	others := f.regress(f.patterns, member, f.crossed)
	if f.whole.Freedom < leastFreedom || others.Freedom-f.whole.Freedom < 0.5 {
		return Influence{AtMost: 1}
	}
	explained := func(response []term) float64 { // Kelley's ε²
		if left := others.variance(response); left > 0 {
			return max(0, 1-f.whole.variance(response)/left)
		}
		return 0
	}
	// The indicators catch a parent that changes the child's spread, but not its level.
	ofLevel, ofClasses := explained(f.score), explained(f.indicators)
	influence := Influence{Strength: math.Round(100*math.Sqrt(max(ofLevel, ofClasses))) / 100}
	// The standard error of a correlation is 1 / √n, and the noise in its square grows with the root of the parent's terms.
	const oneSided = 1.645
	noise := math.Sqrt(math.Sqrt(others.Freedom-f.whole.Freedom) / f.whole.Freedom)
	influence.AtMost = min(1, math.Ceil(100*(math.Hypot(influence.Strength, 1/math.Sqrt(f.whole.Freedom))+oneSided*noise))/100)
	switch {
	case influence.Strength >= LeastStrong:
		influence.Grade = Strong
	case influence.Strength >= LeastModerate:
		influence.Grade = Moderate
	default:
		influence.Grade = Slight
	}
	if withSign && f.members[member].ordered() && ofLevel > ofClasses/2 {
		influence.Sign = f.sign(member, others)
	}
	return influence
}
