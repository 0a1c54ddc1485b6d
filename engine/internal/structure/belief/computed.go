package belief

import (
	"slices"

	"credence/engine/internal/graph/dag"
)

// Computed is a variable and those that it was computed from.
type Computed struct {
	Variable int
	Sources  []int
}

// WithComputed returns the knowledge with each computed variable after its sources, as if in a later tier.
// Where the tiers or a belief put one before a source, they win, and it counts as measured: a formula can be solved for any of its members.
func (k *Knowledge) WithComputed(computed []Computed) *Knowledge {
	if len(computed) == 0 {
		return k
	}
	required, likely := dag.NewAncestry(k.Required), k.Likely()
	computed = slices.DeleteFunc(slices.Clone(computed), func(c Computed) bool {
		return slices.ContainsFunc(c.Sources, func(source int) bool {
			return !k.TiersAllow(source, c.Variable) || required.Leads(c.Variable, source) || likely.Has(c.Variable, source) ||
				!k.Allows(source, c.Variable) && k.Allows(c.Variable, source)
		})
	})
	if all, err := k.ordered(computed); err == nil {
		return all
	}
	var kept []Computed
	most := k
	for _, c := range computed {
		if more, err := k.ordered(append(kept, c)); err == nil {
			kept, most = append(kept, c), more
		}
	}
	return most
}

// ordered works out the constraints anew, with the given variables after their sources.
func (k *Knowledge) ordered(computed []Computed) (*Knowledge, error) {
	other := *k
	other.computed = dag.New(len(k.Names))
	for _, c := range computed {
		for _, source := range c.Sources {
			other.computed.Add(source, c.Variable)
		}
	}
	return &other, other.settle()
}

// IsComputedFrom reports whether v comes after a source because it was computed from it.
func (k *Knowledge) IsComputedFrom(v, source int) bool {
	return k.computed != nil && k.computed.Has(source, v)
}

// ComputedArcs lead from each source to what was computed from it.
func (k *Knowledge) ComputedArcs() []dag.Arc {
	if k.computed == nil {
		return nil
	}
	return k.computed.Arcs()
}
