package prepare

import (
	"fmt"
	"math"
	"slices"

	"credence/engine/internal/base/words"
	"credence/engine/internal/data/dataset"
)

const (
	// More different values than mostWild at one end, or more than one case in wildShare, are a group and no slips.
	mostWild  = 10
	wildShare = 20
	// A tail is judged by up to tailValues different values, and by no fewer than fewestTailValues.
	tailValues       = 20
	fewestTailValues = 4
	// A wild value lies wildRatio times as far out as the next, and the tail gives such a leap less than wildChance.
	wildRatio  = 3
	wildChance = 1e-3
	namedWild  = 3
)

// tame returns the sample without the values at either end that leap away from the rest.
func (s sample) tame() sample {
	n := s.size()
	var top, bottom []tie
	for i := n - 1; i >= n/2 && len(top) <= mostWild+tailValues; i = s.below(s.at(i)) - 1 {
		top = append(top, tie{s.at(i), n - s.below(s.at(i))})
	}
	for i := 0; i < n/2 && len(bottom) <= mostWild+tailValues; i = s.atMost(s.at(i)) {
		bottom = append(bottom, tie{s.at(i), s.atMost(s.at(i))})
	}
	low, high := s.at(0), s.at(n-1)
	if wild := leapers(top, s.at(n/10), n); wild > 0 {
		high = top[wild].value
	}
	if wild := leapers(bottom, s.at(n-1-n/10), n); wild > 0 {
		low = bottom[wild].value
	}
	return s.between(low, high)
}

// tie is a value in a tail, and the cases that lie at least as far out.
type tie struct {
	value  float64
	beyond int
}

// leapers counts the wild values of a tail, which is given from the outside in. Distances are from an origin on
// the column's other side. The tail is taken to be Pareto's, as long as Hill's estimate from the values within
// makes it, so a long-tailed column must leap further than a bell-shaped one.
func leapers(tail []tie, origin float64, cases int) int {
	var logs []float64
	for _, t := range tail {
		if t.value != origin {
			logs = append(logs, math.Log(math.Abs(t.value-origin)))
		}
	}
	for wild := min(mostWild, len(logs)-1-fewestTailValues); wild > 0; wild-- {
		if tail[wild-1].beyond > max(1, cases/wildShare) {
			continue
		}
		within := logs[wild:min(len(logs), wild+1+tailValues)]
		m, excess := float64(len(within)-1), 0.0
		for _, x := range within {
			excess += x - within[len(within)-1]
		}
		leap := logs[wild-1] - logs[wild]
		if leap >= math.Log(wildRatio) && math.Pow(1+leap/excess, -m) < wildChance {
			return wild
		}
	}
	return 0
}

// nameWild finds the cells outside the tame range, except those that the user has kept.
// It offers to make them missing, unless another offer does.
func (c *Column) nameWild(p *profile) {
	if c.scale != dataset.Numeric || c.tameLow <= p.low && p.high <= c.tameHigh {
		return
	}
	isKept, file, row := p.among(c.Recipe.NotMissing), p.source, 0
	if file.unweighed != nil {
		file = file.unweighed
	}
	for cell := range file.inOrder {
		if x, ok := c.measured(cell); ok && !c.isTame(x) && !p.isMissing(cell) && !isKept(cell) && (p.fileCases == nil || p.fileCases[row] > 0) {
			c.wild = append(c.wild, dataset.WildCell{Line: file.lineOf(row), Text: cell})
		}
		row++
	}
	var marks, places []string
	isSentinel, count := p.among(p.sentinels()), 0
	for _, cell := range c.wild {
		if isSentinel(cell.Text) {
			continue
		}
		if !slices.Contains(marks, cell.Text) {
			marks = append(marks, cell.Text)
		}
		if count++; count <= namedWild {
			places = append(places, fmt.Sprintf("“%s” on line %d", cell.Text, cell.Line))
		}
	}
	if count > namedWild {
		places = append(places, words.Counted(count-namedWild, "more such cell"))
	}
	if count > 0 {
		c.offer("wild", marks, "has %s, far from its other numbers (%s to %s). If that is a mistake, make it missing.",
			words.List(places), brief(c.tameLow), brief(c.tameHigh))
	}
}

func (c *Column) isTame(x float64) bool { return c.tameLow <= x && x <= c.tameHigh }
