package infer

import (
	"context"
	"math"
	"slices"

	"credence/engine/internal/graph/dag"
	"credence/engine/internal/model/factor"
)

// stepsPerLook is how many variables are eliminated between looks at the context.
const stepsPerLook = 16

// clique is a node of a junction tree: a variable and the neighbours that it
// has when it is eliminated, which separate it from the rest.
type clique struct {
	variable  int
	separator []int
}

// cost rates the elimination of v. The lowest goes first.
type cost func(space factor.Space, neighbours []dag.Set, v int) float64

// fill is the weighted min-fill rule: each link that must be added costs the size of its table.
func fill(space factor.Space, neighbours []dag.Set, v int) (total float64) {
	if weight(space, neighbours, v) > maxWork {
		return math.Inf(1) // which spares a hub the count of its pairs
	}
	for a := range neighbours[v].All() {
		for b := range neighbours[v].All() {
			if a < b && !neighbours[a].Has(b) {
				total += float64(space[a] * space[b])
			}
		}
	}
	return total
}

// weight is the min-weight rule: the size of the clique's table.
func weight(space factor.Space, neighbours []dag.Set, v int) float64 {
	return float64(space[v]) * space.Cells(slices.Collect(neighbours[v].All()))
}

// triangulate eliminates all but the kept variables by the greedy rule that
// leaves less work, and refuses a tree past the limits.
func triangulate(ctx context.Context, space factor.Space, factors []factor.Factor, keep []int, limit float64) ([]clique, error) {
	var best []clique
	least := math.Inf(1)
	for _, rule := range []cost{fill, weight} {
		cliques, work, err := eliminate(ctx, space, factors, keep, rule, limit)
		if err != nil {
			return nil, err
		}
		if work < least {
			best, least = cliques, work
		}
	}
	if math.IsInf(least, 1) {
		return nil, ErrTooLarge
	}
	return best, nil
}

// eliminate returns the cliques in order and their total size, which is +∞ past the limits.
func eliminate(ctx context.Context, space factor.Space, factors []factor.Factor, keep []int, rule cost, limit float64) (cliques []clique, work float64, err error) {
	neighbours, present := make([]dag.Set, len(space)), dag.NewSet(len(space))
	for v := range neighbours {
		neighbours[v] = dag.NewSet(len(space))
	}
	join := func(variables []int) {
		for _, a := range variables {
			for _, b := range variables {
				neighbours[a].Add(b)
			}
			neighbours[a].Remove(a)
			present.Add(a)
		}
	}
	for _, f := range factors {
		join(f.Variables)
	}
	stored := space.Cells(keep)
	for work = stored; stored <= maxStored && work <= limit; {
		if len(cliques)%stepsPerLook == stepsPerLook-1 && ctx.Err() != nil {
			return nil, 0, ctx.Err()
		}
		next, lowest := -1, math.Inf(1)
		for v := range present.All() {
			if c := rule(space, neighbours, v); (next < 0 || c < lowest) && !slices.Contains(keep, v) {
				next, lowest = v, c
			}
		}
		if next < 0 {
			return cliques, work, nil
		}
		separator := slices.Collect(neighbours[next].All())
		join(separator)
		for _, v := range separator {
			neighbours[v].Remove(next)
		}
		present.Remove(next)
		cliques = append(cliques, clique{next, separator})
		stored += space.Cells(separator)
		work += space.Cells(separator) * float64(space[next])
	}
	return nil, math.Inf(1), nil
}
