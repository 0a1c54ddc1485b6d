package score

import (
	"math"
	"math/rand/v2"

	"credence/engine/internal/data/dataset"
	"credence/engine/internal/graph/dag"
)

// maxExtensions bounds the scores kept for Extensions (32 MB).
const maxExtensions = 1 << 22

// Scorer scores the families of one dataset and remembers the answers. It holds
// the data term only, so it outlives any change of beliefs. It is not safe for
// concurrent use.
type Scorer struct {
	Data *dataset.Dataset

	rater             Rater
	asChild, asParent []uint64
	families          familyCache
	extensions        map[uint64][]float64
}

// Rater works out the scores of one dataset's families, and remembers none.
type Rater interface {
	// Rate scores a child given its parents, in any order.
	Rate(child int, parents []int) float64
	// RateExtensions writes, for each variable that can be one more parent, the score of the family with it.
	RateExtensions(child int, parents []int, scores []float64)
}

// Model makes the rater for a dataset.
type Model func(*dataset.Dataset) Rater

// New returns a scorer of the given kind of counts.
func New(data *dataset.Dataset, kind Kind) *Scorer { return Under(data, kind.Rater) }

// Under returns a scorer of any model. It rates a child on the rows in which no experiment set it.
func Under(data *dataset.Dataset, model Model) *Scorer {
	s := &Scorer{Data: data, rater: raterOf(data, model), extensions: map[uint64][]float64{}}
	random := rand.NewPCG(0, 0)
	for range data.Len() {
		s.asChild = append(s.asChild, random.Uint64())
		s.asParent = append(s.asParent, random.Uint64())
	}
	return s
}

// Counts reports whether the score is a rule of counts, and so the log of a probability of the states.
func (s *Scorer) Counts() bool {
	rater := s.rater
	if e, ok := rater.(*experimental); ok {
		rater = e.whole
	}
	_, counts := rater.(counting)
	return counts
}

// key is a Zobrist hash: two families share one with probability 2⁻⁶⁴.
func (s *Scorer) key(child int, parents []int) uint64 {
	key := s.asChild[child]
	for _, p := range parents {
		key ^= s.asParent[p]
	}
	return key
}

// Family scores child given parents, in any order. The score is finite for every family that the model's [Shape] allows, and otherwise −∞.
func (s *Scorer) Family(child int, parents []int) float64 {
	key := s.key(child, parents)
	score, found := s.families.get(key)
	if !found {
		score = s.work(key, child, parents)
		s.families.put(key, score)
	}
	return score
}

// work rates a family, unless it extends one whose Extensions are at hand.
func (s *Scorer) work(key uint64, child int, parents []int) float64 {
	for _, p := range parents {
		if scores := s.extensions[key^s.asParent[p]]; scores != nil {
			return scores[p]
		}
	}
	return s.rater.Rate(child, parents)
}

// Extensions returns, for each variable, the score of the family with it as one
// more parent, or −∞ where it cannot be one. The slice is to be read only.
func (s *Scorer) Extensions(child int, parents []int) []float64 {
	key := s.key(child, parents)
	if scores := s.extensions[key]; scores != nil {
		return scores
	}
	scores := make([]float64, s.Data.Len())
	for v := range scores {
		scores[v] = math.Inf(-1)
	}
	s.rater.RateExtensions(child, parents, scores)
	if len(s.extensions)*len(scores) > maxExtensions {
		clear(s.extensions)
	}
	s.extensions[key] = scores
	return scores
}

// Graph scores a whole graph.
func (s *Scorer) Graph(g *dag.Graph) float64 {
	var total float64
	for v := range g.Len() {
		total += s.Family(v, g.Parents(v))
	}
	return total
}
