package score

import "credence/engine/internal/data/dataset"

// K2 is the marginal likelihood with a pseudocount of 1 in every cell.
func K2(data *dataset.Dataset) Rule {
	terms := newRisingFactorials(data)
	return func(counts dataset.Counts) float64 {
		return sum(counts, terms.from(1), terms.from(float64(counts.States)))
	}
}

// BDeu spreads iss imaginary rows evenly over all cells.
func BDeu(iss float64) Kind {
	return dirichlet(iss, func(counts dataset.Counts) float64 { return counts.Configurations })
}

// BDs spreads iss imaginary rows over the parent configurations that were seen
// (Scutari, "An empirical-Bayes score for discrete Bayesian networks", 2016).
func BDs(iss float64) Kind { return dirichlet(iss, seenConfigurations) }

func dirichlet(iss float64, configurations func(dataset.Counts) float64) Kind {
	return func(data *dataset.Dataset) Rule {
		terms := newRisingFactorials(data)
		return func(counts dataset.Counts) float64 {
			q := configurations(counts)
			return sum(counts, terms.from(iss/(q*float64(counts.States))), terms.from(iss/q))
		}
	}
}

func seenConfigurations(counts dataset.Counts) float64 {
	seen := 0
	for start := 0; start < len(counts.Cells); start += counts.States {
		for _, n := range counts.Cells[start : start+counts.States] {
			if n > 0 {
				seen++
				break
			}
		}
	}
	return float64(seen)
}

// risingFactorials remembers ln Γ(a + n) − ln Γ(a) for the pseudocounts a in use.
type risingFactorials struct {
	grid   grid
	copies float64
	length int
	series map[float64]*series
}

const maxRemembered = 1 << 22 // values, over all pseudocounts

func newRisingFactorials(data *dataset.Dataset) *risingFactorials {
	return &risingFactorials{gridFor(data), float64(data.Copies), min(data.Total()+1, 1<<12), map[float64]*series{}}
}

func (r *risingFactorials) from(a float64) *series {
	s := r.series[a]
	if s == nil {
		if len(r.series)*r.length > maxRemembered {
			clear(r.series)
		}
		base := lgamma(a)
		s = &series{
			known: make([]float64, r.length),
			term:  func(n int32) float64 { return r.grid.round(lgamma(a+float64(n)/r.copies) - base) },
		}
		r.series[a] = s
	}
	return s
}

// series remembers a function of small counts.
type series struct {
	known []float64 // zero where not yet computed
	term  func(n int32) float64
}

func (s *series) at(n int32) float64 {
	if uint(n) < uint(len(s.known)) && s.known[n] != 0 {
		return s.known[n]
	}
	return s.compute(n)
}

func (s *series) compute(n int32) float64 {
	value := s.term(n)
	if int(n) < len(s.known) {
		s.known[n] = value
	}
	return value
}

// sum adds a term for each occupied cell and takes one off for each occupied
// configuration: the shape that all Dirichlet scores share.
func sum(counts dataset.Counts, cell, configuration *series) float64 {
	var score float64
	var total int32
	left := counts.States
	for _, n := range counts.Cells {
		if n > 0 {
			score += cell.at(n)
			total += n
		}
		if left--; left == 0 {
			if total > 0 {
				score -= configuration.at(total)
			}
			left, total = counts.States, 0
		}
	}
	return score
}
