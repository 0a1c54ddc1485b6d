package prepare

import (
	"cmp"
	"math"
	"slices"
	"sort"
	"strconv"

	"credence/engine/internal/base/words"
	"credence/engine/internal/data/dataset"
	"credence/engine/internal/data/table"
)

const (
	usualBins     = 3
	histogramBars = 60
)

// Histogram counts numbers in bars of equal width from Min to Max.
type Histogram struct {
	Min, Max float64
	Counts   []int
}

// bin makes a state of each range between the cuts.
func (c *Column) bin(p *profile) coder {
	sorted := c.readNumbers(p)
	r := &c.Recipe
	if r.Binning == "" && r.Cuts != nil {
		r.Binning = "cuts"
	}
	r.Binning, r.Bins = cmp.Or(r.Binning, "quantile"), cmp.Or(r.Bins, usualBins)
	switch r.Binning {
	case "quantile":
		r.Cuts = quantileCuts(sorted, r.Bins)
	case "width":
		r.Cuts = widthCuts(sorted.at(0), sorted.at(sorted.size()-1), r.Bins)
	default:
		r.Cuts = slices.Compact(slices.Sorted(slices.Values(r.Cuts)))
		r.Bins = len(r.Cuts) + 1
	}
	cuts := r.Cuts
	for i := range len(cuts) + 1 {
		c.States = append(c.States, State{Name: binName(cuts, i)})
	}
	if len(p.units) > 1 {
		c.notef("mixes the units %s, which were ignored.", quoted(texts(p.units.sorted())))
	}
	c.noteDecimal(p)
	r.Decimal = map[byte]string{'.': "point", ',': "comma"}[p.decimal]
	c.Histogram, c.sketch.resolution = histogram(sorted, !p.fractions && p.limited == 0), resolutionOf(sorted)
	return func(cell string) uint8 {
		x, ok := c.value(cell)
		if !ok {
			return dataset.Missing
		}
		return uint8(atMost(cuts, x))
	}
}

// readNumbers returns the column's values, once it has found their tame range and what lies beyond each limit.
func (c *Column) readNumbers(p *profile) sample {
	measured := sampleOf(p, c.measured)
	tame := measured.tame()
	c.tameLow, c.tameHigh = tame.at(0), tame.at(tame.size()-1)
	if p.limited == 0 {
		return measured
	}
	c.fitLimits(p, tame)
	return sampleOf(p, c.value)
}

// measured reads a cell that is a number, and no limit.
func (c *Column) measured(cell string) (x float64, ok bool) {
	n, ok := table.ParseNumber(cell, c.decimal)
	return n.Value, ok
}

// noteBins names the bins, if the column has several, and says what they serve.
func (c *Column) noteBins(missing string) {
	if c.scale != dataset.Numeric || len(c.States) < 2 {
		return
	}
	bins, names := words.Counted(len(c.States), "bin"), quoted(c.stateNames())
	if c.hasMissingState(missing) {
		c.notef("is cut into %s: %s. With “missing” as a state it is read by its bins, so they can change the arrows.", bins, names)
	} else {
		c.notef("is cut into %s for tables and export: %s. Under the default score, bins do not change the arrows.", bins, names)
	}
}

func (c *Column) noteDecimal(p *profile) {
	if n, ok := table.ParseNumber(p.doubtful, p.decimal); ok && p.declared.hasNumbers() {
		c.notef("has the text “%s” among its numbers, which was read as %s. If that is wrong, make it a number in the sheet.", p.doubtful, spell(n.Value))
	} else if ok {
		c.notef("does not show its decimal mark: “%s” was read as %s. Choose the other mark if that is wrong.", p.doubtful, spell(n.Value))
	}
}

// atMost returns how many of the sorted numbers do not exceed x.
func atMost(sorted []float64, x float64) int {
	return sort.Search(len(sorted), func(i int) bool { return sorted[i] > x })
}

// quantileCuts gives each bin an equal share of the rows that are left, so a
// heavy tie fills one bin and the others divide the rest. No bin is empty.
func quantileCuts(s sample, bins int) (cuts []float64) {
	for from, end := 0, s.size(); bins > 1 && s.at(from) < s.at(end-1); bins-- {
		share := (end - from) / bins
		ideal := from + share
		at, after := s.below(s.at(ideal)), s.atMost(s.at(ideal))
		if at == from || after < end && after-ideal < ideal-at {
			at = after
		}
		slack := share / 100 // rows that may change bins for the sake of a round cut
		cut := roundest(s.at(max(from, at-1-slack)), s.at(min(end-1, at+slack)))
		cuts, from = append(cuts, cut), s.below(cut)
	}
	return cuts
}

func widthCuts(low, high float64, bins int) (cuts []float64) {
	width := (high - low) / float64(bins)
	for i := 1; i < bins && width > 0; i++ {
		cut := low + float64(i)*width
		cuts = append(cuts, roundest(cut-width/200, cut+width/200))
	}
	return slices.Compact(cuts)
}

// roundest returns a number of fewest digits above low and not above high.
func roundest(low, high float64) float64 {
	if low < 0 && high >= 0 {
		return 0
	}
	for digits := range 17 {
		for _, near := range []float64{high, low + (high-low)/2} {
			if x, _ := strconv.ParseFloat(strconv.FormatFloat(near, 'e', digits, 64), 64); low < x && x <= high {
				return x
			}
		}
	}
	return high
}

func binName(cuts []float64, bin int) string {
	switch {
	case len(cuts) == 0:
		return "any"
	case bin == 0:
		return "< " + spell(cuts[0])
	case bin == len(cuts):
		return "≥ " + spell(cuts[bin-1])
	default:
		return spell(cuts[bin-1]) + " to < " + spell(cuts[bin])
	}
}

func histogram(s sample, whole bool) *Histogram {
	h, bars := &Histogram{Min: s.values[0], Max: s.values[len(s.values)-1]}, histogramBars
	span := h.Max - h.Min
	if span == 0 || whole && span < histogramBars {
		bars = int(span) + 1 // one for each whole number, so that no gaps show
	}
	h.Counts = make([]int, bars)
	for x, cases := range s.ties {
		h.Counts[min(bars-1, int((x-h.Min)/max(span, math.SmallestNonzeroFloat64)*float64(bars)))] += cases
	}
	return h
}
