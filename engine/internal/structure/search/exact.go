package search

import (
	"context"
	"math"
	"math/bits"

	"credence/engine/internal/graph/dag"
)

// MaxExactVariables keeps the tables of Exact near 250 MB. They double with each variable.
const MaxExactVariables = 22

// Ceiling bounds the score of a family from above, and costs less than the score.
type Ceiling func(child int, parents []int) float64

// Exact finds the best graph by dynamic programming over sets of variables
// (Silander and Myllymäki, 2006). Until it has, a climb's graph stands in.
// A low ceiling spares it from scoring most large families.
func Exact(ceiling Ceiling) Search {
	return func(ctx context.Context, p *Problem) Result {
		best, n := p.polish(ctx, p.Start), p.nodes()
		// Each variable's parents are one stage of the work, and their order is the last.
		proceed := func(stage int, share float64) bool { return p.report(ctx, best, (float64(stage)+share)/float64(n+1)) }
		tables := make([]*parentTable, n)
		for v := range tables {
			if tables[v] = newParentTable(p, v, ceiling, proceed); tables[v] == nil {
				return best
			}
		}
		if g := bestGraph(tables, p.random().Perm(n), proceed); g != nil {
			best = p.Evaluate(g)
			p.report(ctx, best, 1)
		}
		return best
	}
}

// reportEvery is how many sets are handled between two looks at the context.
const reportEvery = 256

// bestGraph uses that the best graph on a set is some sink, with its best parents,
// below the best graph on the rest. It returns nil if stopped.
func bestGraph(tables []*parentTable, tieOrder []int, proceed func(int, float64) bool) *dag.Graph {
	n := len(tables)
	scores, sinks := make([]Score, 1<<n), make([]uint8, 1<<n)
	for set := 1; set < len(scores); set++ {
		if set%reportEvery == 0 && !proceed(n, float64(set)/float64(len(scores))) {
			return nil
		}
		scores[set] = impossible
		for _, sink := range tieOrder {
			if rest := set &^ (1 << sink); rest != set {
				if score := scores[rest].plus(tables[sink].within(rest).Score); score.Above(scores[set]) {
					scores[set], sinks[set] = score, uint8(sink)
				}
			}
		}
	}
	g := dag.New(n)
	for set := len(scores) - 1; set > 0; {
		sink := int(sinks[set])
		set &^= 1 << sink
		for _, parent := range members(nil, tables[sink].within(set).parents) {
			g.Add(parent, sink)
		}
	}
	return g
}

var impossible = Score{Data: math.Inf(-1)}

// family is a set of parents, one bit each, and its fused score.
type family struct {
	parents int
	Score
}

// parentTable holds a child's best parents within every set of other variables.
//
// A variable that must be linked to the child and comes before it has to be its
// parent. So the best family within a set holds all such members of the set,
// which makes both required arcs and links of either direction exact.
type parentTable struct {
	child    int
	families []family // those that beat all their subsets; the first is impossible
	best     []int32  // into families, by slot
}

// slot numbers the sets that lack the child.
func (t *parentTable) slot(set int) int { return set>>(t.child+1)<<t.child | set&(1<<t.child-1) }

func (t *parentTable) within(set int) *family { return &t.families[t.best[t.slot(set)]] }

// newParentTable returns nil if stopped.
func newParentTable(p *Problem, child int, ceiling Ceiling, proceed func(int, float64) bool) *parentTable {
	n := p.nodes()
	t := &parentTable{child: child, families: []family{{Score: impossible}}, best: make([]int32, 1<<(n-1))}
	var allowed, linked int
	for v := range n {
		if p.MayLearn(v, child) {
			allowed |= 1 << v
		}
		if p.Knowledge.MustLink(v, child) {
			linked |= 1 << v
		}
	}
	var parents []int
	for slot := range t.best {
		if slot%reportEvery == 0 && !proceed(child, float64(slot)/float64(len(t.best))) {
			return nil
		}
		set, best := slot>>child<<(child+1)|slot&(1<<child-1), &t.best[slot]
		for optional := uint(t.slot(set &^ linked)); optional != 0; optional &= optional - 1 {
			if i := t.best[slot&^(1<<bits.TrailingZeros(optional))]; i != *best && t.families[i].Above(t.families[*best].Score) {
				*best = i
			}
		}
		if crowded := p.MaxParents > 0 && bits.OnesCount(uint(set)) > p.MaxParents; set&^allowed != 0 || crowded && set&^linked != 0 {
			continue
		}
		parents = members(parents, set)
		f, rival := family{set, Score{Data: ceiling(child, parents)}}, t.families[*best].Score
		for _, v := range parents {
			f.Prior += p.Prior.Arc(v, child)
		}
		if !f.Above(rival) {
			continue
		}
		if f.Data = p.Scorer.Family(child, parents); f.Above(rival) {
			*best, t.families = int32(len(t.families)), append(t.families, f)
		}
	}
	return t
}

// members appends the members of a set to buffer[:0].
func members(buffer []int, set int) []int {
	buffer = buffer[:0]
	for ; set != 0; set &= set - 1 {
		buffer = append(buffer, bits.TrailingZeros(uint(set)))
	}
	return buffer
}
