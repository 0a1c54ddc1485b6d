package posterior

import (
	"math"
	"slices"

	"credence/engine/internal/graph/dag"
	"credence/engine/internal/structure/belief"
)

// demanded is the log prior odds of a link that a constraint demands. No score
// outweighs it, and since every legal graph earns it, it changes no posterior.
const demanded = 1e8

// startingWeights returns the log prior odds of every arc.
func (t *trust) startingWeights() [][]float64 {
	weights, sparse := make([][]float64, t.variables()), t.sparseWeight()
	for to := range weights {
		weights[to] = make([]float64, len(weights))
		for from := range weights {
			switch {
			case !t.MayLearn(from, to):
				weights[to][from] = impossible
			case t.Knowledge.MustLink(from, to):
				weights[to][from] = demanded + t.Prior.Arc(from, to)
			case t.Knowledge.IsBackground(from, to): // at even odds
				weights[to][from] = 0
			default:
				weights[to][from] = sparse + t.Prior.Arc(from, to)
			}
		}
	}
	t.weigh(weights)
	return weights
}

func (t *trust) sparseWeight() float64 { return math.Log(t.rate / (1 - 2*t.rate)) }

// highestWeights is startingWeights with each arc at the level of trust that favours it most.
func (t *trust) highestWeights() [][]float64 {
	weights := t.startingWeights()
	for level := range levels {
		all := slices.Repeat([]int{level}, len(t.experts))
		for i := range t.topics {
			if t.topics[i].path != noPath {
				continue
			}
			pair := t.topics[i].pair
			shown, _ := t.topics[i].prior(all)
			weights[pair.To][pair.From] = max(weights[pair.To][pair.From], logOdds(shown, belief.Forward))
			weights[pair.From][pair.To] = max(weights[pair.From][pair.To], logOdds(shown, belief.Reverse))
		}
	}
	return weights
}

func logOdds(p belief.Distribution, state belief.State) float64 {
	if p[belief.None] == 0 {
		return demanded + math.Log(p[state])
	}
	return math.Log(p[state] / p[belief.None])
}

// weigh sets the log prior odds of the arcs and paths that someone speaks of.
func (t *trust) weigh(weights [][]float64) {
	for i := range t.topics {
		pair := t.topics[i].pair
		shown, weak := t.topics[i].prior(t.level)
		if path := t.topics[i].path; path != noPath {
			t.paths.weigh(path, shown.Over(t.topics[i].base))
			continue
		}
		weights[pair.To][pair.From], weights[pair.From][pair.To] = logOdds(shown, belief.Forward), logOdds(shown, belief.Reverse)
		if t.topics[i].weakShare > 0 {
			scale := weak / (1 - weak) / shown[belief.None]
			t.weakLinks[pair] = belief.Distribution{scale * shown[belief.Forward], scale * shown[belief.Reverse], 1 - scale*shown.Link()}
		}
	}
}

// withWeakLinks turns a distribution of a pair's state in the graph into one of its real state.
func (t *trust) withWeakLinks(pair dag.Arc, p belief.Distribution) belief.Distribution {
	weak, found := t.weakLinks[pair]
	if !found {
		return p
	}
	none := p[belief.None]
	return belief.Distribution{p[0] + none*weak[0], p[1] + none*weak[1], none * weak[2]}
}
