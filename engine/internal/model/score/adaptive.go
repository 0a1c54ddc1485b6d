package score

import (
	"credence/engine/internal/base/quick"
	"credence/engine/internal/data/dataset"
)

// The strengths: the numbers of imaginary rows that Adaptive averages over.
const weak, middling, strong = 1, 4, 16

// marginalShare is the part of the imaginary rows that follows the child's own
// frequencies. The rest is spread evenly over its states.
const marginalShare = 0.2

// Adaptive is BDs with two changes that matter on small tables. Its likelihood
// is averaged over three strengths, so that each family may be as nearly
// deterministic or as noisy as its counts say. And its imaginary rows lean to
// the child's common states, so that a skewed child does not pay for its skew
// again in every parent configuration.
func Adaptive(data *dataset.Dataset) Rule {
	a := &adaptive{data: data, grid: gridFor(data), logGamma: sharedLogGamma(), means: make([][]float64, data.Len())}
	return a.score
}

type adaptive struct {
	data     *dataset.Dataset
	grid     grid
	logGamma *logGamma
	means    [][]float64 // of each child's prior, once needed
	sizes    []int32     // of the configurations seen in the family at hand
}

func (a *adaptive) score(counts dataset.Counts) float64 {
	sizes := a.sizes[:0]
	for cells := counts.Cells; len(cells) > 0; cells = cells[counts.States:] {
		var size int32
		for _, n := range cells[:counts.States] {
			size += n
		}
		if size > 0 {
			sizes = append(sizes, size)
		}
	}
	a.sizes = sizes
	seen := float64(len(sizes))
	x, y, z := a.rise(1/seen, sizes, 1)
	x, y, z = -x, -y, -z
	for state, share := range a.meanOf(counts) {
		dx, dy, dz := a.rise(share/seen, counts.Cells[state:], counts.States)
		x, y, z = x+dx, y+dy, z+dz
	}
	top := max(x, y, z)
	return top + a.grid.round(quick.Log((quick.Exp(x-top)+quick.Exp(y-top)+quick.Exp(z-top))/3))
}

// rise sums ln Γ(p + n) − ln Γ(p) over every stride-th count n, where p is a share of
// each strength in turn. Its pseudocounts are too many for remembering the terms to pay.
func (a *adaptive) rise(share float64, counts []int32, stride int) (x, y, z float64) {
	l, copies := a.logGamma, float64(a.data.Copies)
	shift := 0x1.8p52 * float64(a.grid) // adding it and taking it away rounds to the grid, without a division
	p, q, r := weak*share, middling*share, strong*share
	atP, atQ, atR := l.near(p).at(p), l.near(q).at(q), l.near(r).at(r)
	for i := 0; i < len(counts); i += stride {
		if counts[i] > 0 {
			n := float64(counts[i]) / copies
			x += l.near(p+n).at(p+n) - atP + shift - shift
			y += l.near(q+n).at(q+n) - atQ + shift - shift
			z += l.near(r+n).at(r+n) - atR + shift - shift
		}
	}
	return x, y, z
}

// meanOf returns the share of the imaginary rows that each state gets.
func (a *adaptive) meanOf(counts dataset.Counts) []float64 {
	if a.means[counts.Child] == nil {
		mean := make([]float64, counts.States)
		for i, n := range counts.Cells {
			mean[i%counts.States] += float64(n)
		}
		total := float64(a.data.Total())
		for state, n := range mean {
			mean[state] = marginalShare*n/total + (1-marginalShare)/float64(counts.States)
		}
		a.means[counts.Child] = mean
	}
	return a.means[counts.Child]
}
