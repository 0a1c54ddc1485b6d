package effect

import (
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"

	"credence/engine/internal/graph/adjust"
)

// mediation splits an effect. The direct part is the effect with the mediator held as it is in each row, and the indirect part is the rest.
func (a *analysis) mediation(e *Effect, total fits) error {
	if e.Mediation = a.mediatorOutOfOrder(); e.Mediation != "" {
		return nil
	}
	onward := a.onward()
	tangled := onward.share(a.isTangled)
	if e.Mediation = a.mediationForbidden(onward, tangled); e.Mediation != "" {
		return nil
	}
	held := a.step(a.contrast, a.points[:1])
	direct, err := held.drawEach(a.holding(onward))
	if err != nil {
		return err
	}
	e.Direct = new(a.covering(direct, theEffect))
	e.Indirect = new(spanning(func(i int) Interval { return a.difference(total[i], direct[i]) }))
	e.Mediation = fmt.Sprintf("The direct effect, with %s held as it is in each row, is %s, and the indirect effect through it is %s. "+
		"This assumes that nothing unmeasured, and nothing that %s changes, drives both %s and %s.",
		a.through.Name, a.figure(*e.Direct), a.figure(*e.Indirect), a.cause.Name, a.through.Name, a.outcome.Name)
	if tangled >= notableShare {
		e.Cautions = append(e.Cautions, Caution{"mediation", a.tangledText(tangled), []string{a.through.Name}})
	}
	return nil
}

func (a *analysis) mediatorOutOfOrder() string {
	first, second := a.cause, a.through
	if a.places[a.through.Index] == after {
		if first, second = a.through, a.outcome.variable; !orderOf(a.task.Knowledge, first.Index, second.Index).ruledOut {
			return ""
		}
	}
	return fmt.Sprintf("Nothing passes through %s: by the tiers or the certain beliefs, %s cannot change %s. Choose a variable that comes between %s and %s.",
		a.through.Name, first.Name, second.Name, a.cause.Name, a.outcome.Name)
}

// onward poses, in each graph, the problem of the mediator's effect on the outcome.
func (a *analysis) onward() readings {
	onward := slices.Clone(a.graphs)
	for i, r := range onward {
		onward[i].Problem = adjust.New(r.graph, a.unseen(), a.through.Index, a.outcome.Index)
	}
	return onward
}

// isTangled reports whether only a result of the cause can block what confounds the mediator. Holding that would hide part of the direct effect.
func (a *analysis) isTangled(onward reading) bool {
	var earlier []int
	for v := range a.places {
		if onward.ancestry.Leads(v, a.outcome.Index) && !onward.ancestry.Leads(a.cause.Index, v) {
			earlier = append(earlier, v)
		}
	}
	return onward.Identified() && !onward.Valid(earlier)
}

func (a *analysis) mediationForbidden(onward readings, tangled float64) string {
	opening := "The effect cannot be split at " + a.through.Name + ". "
	if hidden := onward.share(func(r reading) bool { return !r.Identified() }); hidden >= notableShare {
		return opening + fmt.Sprintf("In %s an unmeasured cause drives both it and %s, so holding it would open a false path. Measure that cause, or set %s in an experiment.",
			a.graphsIn(hidden), a.outcome.Name, a.through.Name)
	}
	if tangled >= 0.5 {
		return opening + a.tangledText(tangled) + " Ask what passes through that earlier step instead, or state which links it has."
	}
	return ""
}

func (a *analysis) tangledText(share float64) string {
	return fmt.Sprintf("In %s another result of %s drives both %s and %s, which mixes the direct effect with the indirect.",
		a.graphsIn(share), a.cause.Name, a.through.Name, a.outcome.Name)
}

// holding adds the mediator to each set, with those of its own causes that owe nothing to the cause, and takes out what would open a path from it.
func (a *analysis) holding(onward readings) sets {
	added := []int{a.through.Index}
	for _, v := range a.at(after) {
		confounds := func(r reading) bool {
			return r.ancestry.Leads(v, a.through.Index) && !r.ancestry.Leads(a.cause.Index, v)
		}
		if a.chosen == nil && onward.share(confounds) >= 0.5 {
			added = append(added, v)
		}
	}
	colliders := a.openedColliders(onward, a.widest)
	return a.changed(func(set []int) []int {
		return slices.DeleteFunc(joined(set, added...), func(v int) bool { return a.chosen == nil && colliders.Has(v) })
	})
}

// difference is the total effect less the direct one. The two regressions share their rows, so their errors
// have a covariance: the total's variance times the share of its noise that is left (Clogg, Petkova and Haritou, 1995).
func (a *analysis) difference(total, direct *draws) Interval {
	const usefulDraws = 50 // which sets how far two runs of one regression differ
	unit := max(math.Abs(slices.Max(theEffect(total))), math.Abs(slices.Min(theEffect(total))), math.SmallestNonzeroFloat64)
	whole, wholeVariance := stat.MeanVariance(divided(theEffect(total), unit), nil)
	part, partVariance := stat.MeanVariance(divided(theEffect(direct), unit), nil)
	shared := wholeVariance * min(direct.noise/total.noise, 1)
	variance := wholeVariance - shared + max(partVariance-shared, 0) + (wholeVariance+partVariance)/usefulDraws
	margin := math.Sqrt(variance) * distuv.UnitNormal.Quantile((1+a.level)/2)
	return Interval{unit * (whole - part), unit * (whole - part - margin), unit * (whole - part + margin)}
}
