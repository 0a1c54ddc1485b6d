package prepare

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/mathext"
	"gonum.org/v1/gonum/stat"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/data/dataset"
)

// The tests of whether rows depend on each other. Each compares a sum of products of ranks with what shuffling the rows would give.

const (
	// dependenceLevel is the chance that independent rows are taken for dependent ones, over all columns.
	dependenceLevel = 0.001
	// The tests read about testedRows rows, and from a group no more than its share of those, or else testedPerGroup.
	testedRows     = 2048
	testedPerGroup = 64
	// shortestRun is the mean number of rows with one value, below which a sorted number is taken to change smoothly.
	shortestRun = 4
	// smoothPieces is the number of straight lines that stand for the effect of such a column, if each gets shortestPiece rows.
	smoothPieces  = 8
	shortestPiece = 12
)

// excerpt is some rows of the variables, group by group.
type excerpt struct {
	groups []int32
	probes []probe
}

// probe is a variable's cells as numbers, with NaN for the missing.
type probe struct {
	values    []float64
	isNominal bool
	// isLabel marks a calendar or an ID, which may order the rows but is no sign that they depend on each other.
	isLabel bool
}

func excerptOf(columns []*Column, g *grouping, order []int32) (e excerpt) {
	perGroup, taken := max(testedPerGroup, testedRows/len(g.sizes)), make([]int, len(g.sizes))
	var rows []int
	for _, row := range order {
		if group := g.of[row]; taken[group] < perGroup && len(rows) < testedRows {
			rows, e.groups = append(rows, int(row)), append(e.groups, group)
			taken[group]++
		}
	}
	inFile := ascending(lists.Map(rows, func(row int) float64 { return float64(row) }))
	for _, c := range columns {
		p := probe{isNominal: c.scale == dataset.Nominal, isLabel: c.Recipe.Kind == date || idName.MatchString(c.Recipe.Source) || calendarName.MatchString(c.Recipe.Source)}
		p.values = make([]float64, len(rows))
		next := 0
		for row, cell := range c.cells.numbered {
			if next == len(rows) {
				break
			} else if place := inFile[next]; row == rows[place] {
				p.values[place], next = c.numberOf(row, cell), next+1
			}
		}
		e.probes = append(e.probes, p)
	}
	return e
}

func (c *Column) numberOf(row int, cell string) float64 {
	if c.codes[row] == dataset.Missing {
		return math.NaN()
	} else if c.scale != dataset.Numeric {
		return float64(c.codes[row])
	}
	x, _ := c.value(cell) // it has a code
	return x
}

// scores are the ranks of the values, from 0 to 1. Categories in no order are the commonest against the rest.
func (p probe) scores() []float64 {
	values := p.values
	if p.isNominal {
		var counts [dataset.MaxStates]int
		for _, i := range ascending(values) {
			counts[int(values[i])]++
		}
		commonest := float64(slices.Index(counts[:], slices.Max(counts[:])))
		values = lists.Map(values, func(x float64) float64 { return min(1, math.Abs(x-commonest)) })
	}
	scores, order := slices.Clone(values), ascending(values)
	for from, to := 0, 0; from < len(order); from = to {
		for to < len(order) && values[order[to]] == values[order[from]] {
			to++
		}
		for _, i := range order[from:to] {
			scores[i] = float64(from+to) / float64(2*len(order))
		}
	}
	return scores
}

// excess is how far a sum lies above its mean under shuffling, with its variance and third cumulant there.
type excess struct{ sum, variance, third float64 }

// chance is the upper tail of the gamma distribution with those cumulants. A normal one would take two rare cells side by side for proof.
func (e excess) chance() float64 {
	const nearlyNormal = 1e4
	if e.variance < 1e-12 || e.sum <= 0 {
		return 1
	}
	shape := min(nearlyNormal, 4*e.variance*square(e.variance/e.third))
	return mathext.GammaIncRegComp(shape, shape+e.sum*math.Sqrt(shape/e.variance))
}

// centred drops the missing scores, and takes the mean from the others.
func centred(scores []float64) []float64 {
	x := slices.DeleteFunc(slices.Clone(scores), math.IsNaN)
	mean := stat.Mean(x, nil)
	return lists.Map(x, func(score float64) float64 { return score - mean })
}

func powerSums(x []float64) (squares, cubes, fourths float64) {
	for _, v := range x {
		squares, cubes, fourths = squares+v*v, cubes+v*v*v, fourths+v*v*v*v
	}
	return squares, cubes, fourths
}

// isClustered reports whether, in some variable, rows of a group are more alike than others.
func (e excerpt) isClustered() bool {
	return slices.ContainsFunc(e.probes, func(p probe) bool {
		return !p.isLabel && e.likeness(p.scores()).chance() < dependenceLevel/float64(len(e.probes))
	})
}

// likeness sums the products of all pairs of rows that share a group.
func (e excerpt) likeness(scores []float64) excess {
	x := centred(scores)
	var products, pairs, triples, size, sum float64
	group, next := int32(-1), 0
	for i, score := range scores {
		if math.IsNaN(score) {
			continue
		} else if e.groups[i] != group {
			group, size, sum = e.groups[i], 0, 0
		}
		products, pairs, triples = products+sum*x[next], pairs+size, triples+3*size*(size-1)
		size, sum, next = size+1, sum+x[next], next+1
	}
	if pairs == 0 {
		return excess{}
	}
	n := float64(len(x))
	squares, cubes, _ := powerSums(x)
	share, variance := 2*pairs/(n*(n-1)), squares/n
	return excess{products + share*squares/2, (1 - share) * pairs * square(variance), (1 - share) * (pairs*square(cubes/n) + triples*variance*square(variance))}
}

// serial counts the variables that drift or follow their last value within groups, and those that were tested. A table that is
// merely sorted is no series, so the test is of what the sorted columns leave. If one changes smoothly, that is known only roughly.
func (e excerpt) serial() (dependent, tested int, isRough bool) {
	starts, rest, isRough := e.sortedRuns()
	for i := 1; i < len(starts); i++ {
		starts[i] = starts[i] || e.groups[i] != e.groups[i-1]
	}
	for _, p := range rest {
		scores := p.scores()
		whole, _, _ := powerSums(centred(scores))
		if p.isLabel || whole < 1e-9 {
			continue
		}
		var memory, drift excess
		left := 0.0
		for _, run := range split(scores, starts) {
			left += addRun(&memory, &drift, centred(run), isRough)
		}
		drift.sum = math.Abs(drift.sum)
		if tested++; min(memory.chance(), drift.chance()) < dependenceLevel/float64(3*len(rest)) && (!isRough || left > mostUnexplained*whole) {
			dependent++
		}
	}
	return dependent, tested, isRough
}

// addRun adds a run's products of neighbours (Wald and Wolfowitz, 1943) and its slope, or else takes the slope out first.
// It returns the sum of squares that was tested.
func addRun(memory, drift *excess, x []float64, withoutSlope bool) float64 {
	n := float64(len(x))
	if n < 2 {
		return 0
	}
	place := func(i int) float64 { return float64(i) - (n-1)/2 }
	rise, spread := 0.0, n*(n*n-1)/12
	for i, v := range x {
		rise += v * place(i)
	}
	for i := 0; withoutSlope && i < len(x); i++ {
		x[i] -= rise / spread * place(i)
	}
	squares, cubes, fourths := powerSums(x)
	if withoutSlope { // which lowers the products as much again as taking out the mean does
		memory.sum += squares / n
	} else {
		drift.sum, drift.variance = drift.sum+rise, drift.variance+squares*spread/(n-1)
	}
	for i, v := range x[1:] {
		memory.sum += v * x[i]
	}
	memory.sum += squares / n
	memory.variance += (square(squares)-fourths+(square(squares)-2*fourths)/(n-1))/n - square(squares/n)
	memory.third += (n - 1) * square(cubes/n)
	return squares
}

// sortedRuns marks the rows at which the columns that the rows are sorted by change, each within the runs of those before.
// One that changes smoothly ends the search, and cuts the runs into pieces.
func (e excerpt) sortedRuns() (starts []bool, rest []probe, isSmooth bool) {
	starts, rest = make([]bool, len(e.groups)), slices.Clone(e.probes)
	starts[0] = true
	for !isSmooth {
		key := slices.IndexFunc(rest, func(p probe) bool { return p.isSortedIn(starts) })
		if key < 0 {
			break
		}
		finer, runs := slices.Clone(starts), 0
		for i, x := range rest[key].values {
			if finer[i] = starts[i] || math.Float64bits(x) != math.Float64bits(rest[key].values[i-1]); finer[i] {
				runs++
			}
		}
		isSmooth = !rest[key].isNominal && runs*shortestRun > len(starts)
		if rest = slices.Delete(rest, key, key+1); !isSmooth {
			starts = finer
		}
	}
	if isSmooth {
		cutInPieces(starts)
	}
	return starts, rest, isSmooth
}

func cutInPieces(starts []bool) {
	from := 0
	for _, run := range split(starts, starts) {
		pieces := min(smoothPieces, len(run)/shortestPiece)
		for piece := range pieces {
			starts[from+piece*len(run)/pieces] = true
		}
		from += len(run)
	}
}

// isSortedIn reports whether the values only rise, or only fall, in every run. Categories in no order need only keep together.
func (p probe) isSortedIn(starts []bool) bool {
	rises, falls := true, true
	for _, run := range split(p.values, starts) {
		values := slices.Compact(slices.DeleteFunc(slices.Clone(run), math.IsNaN))
		if p.isNominal {
			if len(slices.Compact(slices.Sorted(slices.Values(values)))) < len(values) {
				return false
			}
			continue
		}
		rises = rises && slices.IsSorted(values)
		slices.Reverse(values)
		if falls = falls && slices.IsSorted(values); !rises && !falls {
			return false
		}
	}
	return true
}

func split[T any](values []T, starts []bool) (runs [][]T) {
	from := 0
	for to := 1; to <= len(values); to++ {
		if to == len(values) || starts[to] {
			runs, from = append(runs, values[from:to]), to
		}
	}
	return runs
}
