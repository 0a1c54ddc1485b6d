// Package pc finds an equivalence class by tests of independence (Spirtes and Glymour, 1991),
// in a form whose result does not depend on the order of the variables (Colombo and Maathuis, 2014).
package pc

import (
	"cmp"
	"context"
	"iter"
	"slices"

	"gonum.org/v1/gonum/stat/combin"

	"credence/engine/internal/graph/dag"
	"credence/engine/internal/model/independence"
	"credence/engine/internal/structure/belief"
)

// Test is a pair, what it is given, and the outcome.
type Test struct {
	dag.Arc
	Given []int
	independence.Result
}

// Search is one run of PC.
type Search struct {
	Knowledge *belief.Knowledge
	// Links are those to start from.
	Links []dag.Arc
	Test  func(x, y int, given []int) independence.Result
	// Alpha is the p-value above which a pair counts as independent.
	Alpha float64
	// Observe sees each step, and Report the size of the sets being tried and the share of the links done at that size.
	Observe func(Step)
	Report  func(size int, done float64)
}

// Class is the outcome: a pattern, and what the same links and colliders give without the knowledge.
type Class struct{ Pattern, ByData dag.Pattern }

// Run finds the class. When ctx ends, it keeps the links that it has not yet tested, and looks for no more colliders.
func (s Search) Run(ctx context.Context) Class {
	skeleton := s.skeleton(ctx)
	colliders := s.colliders(ctx, skeleton)
	class := Class{skeleton, skeleton.Clone()}
	orient(class.ByData, belief.Ignorance(s.Knowledge.Names), colliders, func(Step) {})
	orient(class.Pattern, s.Knowledge, colliders, s.Observe)
	return class
}

// skeleton tries ever larger sets. Those of one size are drawn from the neighbours as they were before any was tried.
func (s Search) skeleton(ctx context.Context) dag.Pattern {
	p := dag.NewPattern(len(s.Knowledge.Names), s.Links...)
	for size, tested := 0, true; tested; size++ {
		neighbours, links := neighboursIn(p, len(s.Knowledge.Names)), p.Links()
		tested = false
		for i, link := range links {
			if s.Knowledge.MustLink(link.From, link.To) {
				continue
			}
			for given := range candidates(link, neighbours, size) {
				if s.Report(size, float64(i)/float64(len(links))); ctx.Err() != nil {
					return p
				}
				test := Test{link, given, s.Test(link.From, link.To, given)}
				tested = true
				if s.Observe(Step{Kind: Tested, Test: &test, Removes: test.P > s.Alpha}); test.P > s.Alpha {
					p.Unlink(link.From, link.To)
					break
				}
			}
		}
	}
	return p
}

func neighboursIn(p dag.Pattern, n int) [][]int {
	neighbours := make([][]int, n)
	for v := range neighbours {
		neighbours[v] = p.Neighbours(v)
	}
	return neighbours
}

// candidates yields each set of a size among the neighbours of one end of a pair, and then the further ones among the other's.
func candidates(pair dag.Arc, neighbours [][]int, size int) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		if size == 0 {
			yield(nil)
			return
		}
		first := dag.Without(nil, neighbours[pair.From], pair.To)
		for side, pool := range [][]int{first, dag.Without(nil, neighbours[pair.To], pair.From)} {
			for set := range subsets(pool, size) {
				isRepeat := side == 1 && !slices.ContainsFunc(set, func(v int) bool { return !slices.Contains(first, v) })
				if !isRepeat && !yield(set) {
					return
				}
			}
		}
	}
}

func subsets(pool []int, size int) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		if size > len(pool) {
			return
		}
		for places := combin.NewCombinationGenerator(len(pool), size); places.Next(); {
			set := places.Combination(nil)
			for i, place := range set {
				set[i] = pool[place]
			}
			if !yield(set) {
				return
			}
		}
	}
}

// collider is a common neighbour of two separated variables that their separation does not need.
type collider struct {
	at         int
	separation Test
}

// colliders lists those of a skeleton, the best separated first.
func (s Search) colliders(ctx context.Context, skeleton dag.Pattern) (found []collider) {
	neighbours, separations := neighboursIn(skeleton, len(s.Knowledge.Names)), map[dag.Arc]*Test{}
	for at, around := range neighbours {
		for ends := range subsets(around, 2) {
			pair := dag.Arc{From: ends[0], To: ends[1]}
			if skeleton.Linked(pair.From, pair.To) || ctx.Err() != nil {
				continue
			}
			if _, sought := separations[pair]; !sought {
				separations[pair] = s.bestSeparation(ctx, pair, neighbours)
			}
			if best := separations[pair]; best != nil && !slices.Contains(best.Given, at) {
				found = append(found, collider{at, *best})
			}
		}
	}
	slices.SortStableFunc(found, func(a, b collider) int { return cmp.Compare(b.separation.P, a.separation.P) })
	return found
}

// bestSeparation is the smallest set of final neighbours that separates a pair, and of those the one with the highest
// p-value (Ramsey, 2016). The set that happened to remove the link would depend on the order. It is nil if there is none.
func (s Search) bestSeparation(ctx context.Context, pair dag.Arc, neighbours [][]int) (best *Test) {
	for size := 0; best == nil && size <= max(len(neighbours[pair.From]), len(neighbours[pair.To])); size++ {
		for given := range candidates(pair, neighbours, size) {
			if ctx.Err() != nil {
				return nil
			}
			if result := s.Test(pair.From, pair.To, given); result.P > s.Alpha && (best == nil || result.P > best.P) {
				best = &Test{pair, given, result}
			}
		}
	}
	return best
}
