package effect

import (
	"fmt"
	"math"
	"slices"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/base/words"
)

func (a *analysis) cautions(order *Order) []Caution {
	return slices.Concat(a.censoringCautions(), a.wildCautions(), a.objections(), a.orderCautions(order), a.feedbackCautions(), a.overlapCautions(), a.subgroupCautions(), a.runCautions())
}

func (a *analysis) wildCautions() (cautions []Caution) {
	for _, v := range slices.Concat([]int{a.cause.Index, a.outcome.Index}, a.likeliest) {
		if x := a.variable(v); len(x.Wild) > 0 {
			var cells []string
			for _, cell := range x.Wild {
				cells = append(cells, fmt.Sprintf("%s on line %s", cell.Text, words.Count(float64(cell.Line))))
			}
			cautions = append(cautions, Caution{"wild-cell", fmt.Sprintf("%s has %s, far from all its other values. "+
				"If that is a mistake, mend it or leave it out.", x.Name, briefly(cells)), []string{x.Name}})
		}
	}
	return cautions
}

// objections are those of the order and the graphs to a set that the user chose.
func (a *analysis) objections() (cautions []Caution) {
	if a.chosen == nil {
		return nil
	}
	object := func(about []int, format string, args ...any) {
		cautions = append(cautions, Caution{"adjustment", fmt.Sprintf(format, args...), a.task.Names.Of(about)})
	}
	for _, avoided := range a.avoided(a.typical()) {
		if slices.Contains(a.chosen, avoided.Variable) {
			object([]int{avoided.Variable}, "Your set holds %s. %s", a.task.Names.List[avoided.Variable], avoided.Text)
		}
	}
	colliders := a.openedColliders(a.graphs, a.at(before))
	lacking := slices.DeleteFunc(a.at(before), func(v int) bool {
		return slices.Contains(a.chosen, v) || colliders.Has(v) || !a.variable(v).Varies()
	})
	invalid := a.graphs.share(func(r reading) bool { return !r.Valid(a.chosen) })
	switch {
	case !a.isIdentified():
		object(nil, "%s", a.unidentifiedText())
	case cautions == nil && invalid >= 0.5:
		object(nil, "Your set leaves a confounding path open in %s.", a.graphsIn(invalid))
	}
	if len(lacking) > 0 {
		object(lacking, "Your set leaves out what came before %s and may confound it: %s.", a.cause.Name, a.list(lacking))
	}
	return cautions
}

// orderCautions passes over an unknown order that moves the estimate by less than a quarter of an interval's width.
func (a *analysis) orderCautions(order *Order) []Caution {
	if order == nil || len(order.Unknown) == 0 || math.Abs(order.AllBefore.Estimate-order.NoneBefore.Estimate) < (order.AllBefore.High-order.AllBefore.Low)/4 {
		return nil
	}
	figures := lists.Map([]*Interval{order.AllBefore, order.NoneBefore}, func(i *Interval) string { return signed(a.writer(*order.AllBefore)(i.Estimate)) })
	all, none := "all did", "none did"
	switch len(order.Unknown) {
	case 1:
		all, none = "it did", "it did not"
	case 2:
		all, none = "both did", "neither did"
	}
	return []Caution{{"direction", fmt.Sprintf("It is not known whether %s came before %s. The effect is %s%s if %s and %s if %s, "+
		"and the interval covers both. Tiers would settle it.", a.list(order.Unknown), a.cause.Name, figures[0], a.unit(), all, figures[1], none), a.task.Names.Of(order.Unknown)}}
}

func (a *analysis) runCautions() (cautions []Caution) {
	if share := a.unidentifiedShare(); share > 0 && a.isIdentified() {
		cautions = append(cautions, Caution{"hidden-cause", fmt.Sprintf("In %s an unmeasured cause leaves no set to adjust for.", a.graphsIn(share)), nil})
	}
	switch {
	case a.draws.Stopped:
		cautions = append(cautions, Caution{"stopped", "Learning was stopped early, so the networks behind this answer are rough.", nil})
	case a.draws.Unsettled:
		cautions = append(cautions, Caution{"unsettled", "Learning has not settled, so the networks behind this answer may change with the seed. A longer run may settle them.", nil})
	}
	return cautions
}
