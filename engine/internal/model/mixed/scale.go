package mixed

import (
	"math"
	"slices"
	"sort"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/data/dataset"
	"credence/engine/internal/model/regress"
)

// Point is one cell of a column, both as the table has it and as the score reads it.
type Point struct {
	// Value is a number, or else the index of a state. Score is the same cell in the [View].
	Value, Score float64
	// Level is the nearest of the column's distinct values.
	Level int32
	// Code is the table's state or bin, and State is the view's.
	Code, State uint8
}

// Scale leads between a column's own values and those of its [View]. Both ways are monotone.
type Scale struct {
	// Levels are the distinct values in rising order, and Cases says how many rows have each.
	Levels []Point
	Cases  []float64
	// Least and Most bound the numbers that the table can speak for. They lie a quarter of its range beyond each end, but not across zero.
	Least, Most float64
	// IsWhole says that every value is a whole number.
	IsWhole bool
	// Bins holds the levels of each of the table's states or bins, and States those of each of the view's.
	Bins, States []Group

	isNominal bool
	// deviation is the standard deviation of the scores.
	deviation float64
	// toScore has a knot for each distinct score. toValue has two for each level, between which its value stays the same.
	toScore, toValue polyline
}

// Group is some levels of a column.
type Group struct {
	// Share is their share of all cases.
	Share  float64
	points []Point
	upTo   []float64 // the running sum of their cases
}

// Draw returns the level at a quantile of the group, which must not be empty.
func (g *Group) Draw(quantile float64) Point {
	last := len(g.points) - 1
	return g.points[sort.SearchFloat64s(g.upTo[:last], quantile*g.upTo[last])]
}

// Levels lists the group's levels in rising order.
func (g *Group) Levels() []Point { return g.points }

// newScale takes variable v of a table with no missing cell, and of its view.
func newScale(data, view *dataset.Dataset, v int) *Scale {
	own, seen := regress.Describe(data, v), view.Columns[v]
	s := &Scale{Cases: own.Cases, Levels: make([]Point, len(own.Levels)), isNominal: seen.Scale == dataset.Nominal}
	if own.Scale == dataset.Nominal {
		s.listStates(own)
	} else {
		for row, code := range own.Codes {
			level, _ := slices.BinarySearch(own.Levels, regress.CellAt(own.Column, row))
			s.Levels[level] = Point{own.Levels[level], regress.ScoreAt(seen, row), int32(level), code, seen.Codes[row]}
		}
	}
	s.Bins = s.group(len(own.States), func(p Point) uint8 { return p.Code })
	s.States = s.group(len(seen.States), func(p Point) uint8 { return p.State })
	s.IsWhole = !slices.ContainsFunc(s.Levels, func(p Point) bool { return p.Value != math.Trunc(p.Value) })
	s.Least, s.Most = dataset.Reach(s.Levels[0].Value, s.Levels[len(s.Levels)-1].Value)
	if s.joinScores(); seen.Scale == dataset.Numeric {
		s.joinValues()
	}
	return s
}

// unseen is the cases that a state counts as if no row has it.
const unseen = 0.5

// listStates makes a level of every state of a category.
func (s *Scale) listStates(own *regress.Variable) {
	s.Levels, s.Cases = make([]Point, len(own.States)), slices.Repeat([]float64{unseen}, len(own.States))
	for state := range s.Levels {
		s.Levels[state] = Point{float64(state), float64(state), int32(state), uint8(state), uint8(state)}
	}
	for i, state := range own.Levels {
		s.Cases[int(state)] = own.Cases[i]
	}
}

func (s *Scale) group(count int, key func(Point) uint8) []Group {
	groups, total := make([]Group, count), floats.Sum(s.Cases)
	for level, p := range s.Levels {
		g := &groups[key(p)]
		g.Share += s.Cases[level] / total
		g.points, g.upTo = append(g.points, p), append(g.upTo, g.Share)
	}
	return groups
}

// ShareOf is the share of the cases in one of the table's states, which is never zero.
func (s *Scale) ShareOf(code int) float64 { return max(s.Bins[code].Share, unseen/floats.Sum(s.Cases)) }

// joinScores puts a knot at the middle of each run of levels that share a score.
func (s *Scale) joinScores() {
	for first, end := 0, 1; first < len(s.Levels); first, end = end, end+1 {
		for end < len(s.Levels) && s.Levels[end].Score == s.Levels[first].Score {
			end++
		}
		values := lists.Map(s.Levels[first:end], func(p Point) float64 { return p.Value })
		s.toScore.add(stat.Quantile(0.5, stat.Empirical, values, s.Cases[first:end]), s.Levels[first].Score)
	}
}

// joinValues makes the quantile function of a number. Where scores go by rank, tied rows hold a stretch of them.
// Beyond an end that is not tied, values and scores go on along the line from the median through that end.
func (s *Scale) joinValues() {
	values, scores := s.toScore.x, s.toScore.y
	s.deviation = stat.PopStdDev(scores, s.Cases)
	isLinear := stat.Correlation(values, scores, s.Cases) > 1-1e-9
	total, below := floats.Sum(s.Cases), 0.0
	for level, cases := range s.Cases {
		from, to := scores[level], scores[level]
		if inset := min(cases, 1) / 2; !isLinear {
			from, to = distuv.UnitNormal.Quantile((below+inset)/total), distuv.UnitNormal.Quantile((below+cases-inset)/total)
		}
		s.toValue.add(from, values[level])
		s.toValue.add(to, values[level])
		below += cases
	}
	last := len(values) - 1
	s.toScore.extend(true, true)
	s.toValue.extend(isLinear || s.Cases[0] < 2, isLinear || s.Cases[last] < 2)
}

// At returns the point of a number, or of a state's index. A number beyond Least or Most is taken to be at that limit.
func (s *Scale) At(value float64) Point {
	level := sort.Search(len(s.Levels)-1, func(i int) bool { return value <= s.Levels[i].Value/2+s.Levels[i+1].Value/2 })
	p := s.Levels[level]
	if p.Value = min(max(value, s.Least), s.Most); !s.isNominal {
		p.Score, _ = s.toScore.at(p.Value)
	}
	return p
}

// fromScore returns the point of a number that the view reads as a density.
func (s *Scale) fromScore(score float64) Point {
	value, knot := s.toValue.at(score)
	p := s.Levels[knot/2]
	if p.Score, p.Value = score, min(max(value, s.Least), s.Most); s.IsWhole {
		p.Value = math.Round(p.Value)
	}
	return p
}

// polyline is a rising function that is straight between its knots, and beyond them has the slopes before and after.
type polyline struct {
	x, y          []float64
	before, after float64
}

func (l *polyline) add(x, y float64) { l.x, l.y = append(l.x, x), append(l.y, y) }

// extend continues the chosen ends along their chords from the middle knot.
func (l *polyline) extend(before, after bool) {
	middle, last := len(l.x)/2, len(l.x)-1
	if before && l.x[0] < l.x[middle] {
		l.before = (l.y[middle] - l.y[0]) / (l.x[middle] - l.x[0])
	}
	if after && l.x[middle] < l.x[last] {
		l.after = (l.y[last] - l.y[middle]) / (l.x[last] - l.x[middle])
	}
}

// at also returns the nearest knot.
func (l *polyline) at(x float64) (y float64, nearest int) {
	next, end := 0, len(l.x)
	for next < end { // the standard search calls a function at each step, which is slow in WebAssembly
		if middle := (next + end) >> 1; l.x[middle] < x {
			next = middle + 1
		} else {
			end = middle
		}
	}
	switch last := len(l.x) - 1; {
	case next == 0:
		return l.y[0] + l.before*(x-l.x[0]), 0
	case next > last:
		return l.y[last] + l.after*(x-l.x[last]), last
	}
	along := (x - l.x[next-1]) / (l.x[next] - l.x[next-1])
	return l.y[next-1] + along*(l.y[next]-l.y[next-1]), next - 1 + int(along+0.5)
}
