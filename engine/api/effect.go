package api

import (
	"cmp"
	"context"

	"credence/engine/internal/ask/effect"
	"credence/engine/internal/base/lists"
	"credence/engine/internal/base/names"
	"credence/engine/internal/base/option"
)

// Effect says how far setting one variable changes another. If ctx ends during learning, it answers from the graphs reached.
func (e *Engine) Effect(ctx context.Context, request EffectRequest) (Effect, error) {
	level := cmp.Or(request.Level, Defaults.Level)
	study, n, err := e.effectStudy(ctx, request.LearnRequest, level)
	if err != nil {
		return Effect{}, err
	}
	found, err := study.Effect(ctx, effect.Question(request.Question))
	if err != nil {
		return Effect{}, refusal(err)
	}
	result := Effect{
		EffectSummary: nameEffect(n, found.Summary, level), Assumption: found.Assumption,
		Plain: (*Interval)(found.Plain), DataAlone: (*Interval)(found.DataAlone), Distribution: (*EffectSpread)(found.Distribution),
		Curve: curveOf(found.Curve), Course: curveOf(found.Course),
		Adjustment: nameAdjustment(n, found.Adjustment), Outcomes: (*Sides)(found.Outcomes), Ratio: (*Interval)(found.Ratio),
		Subgroups: lists.Map(found.Subgroups, func(s effect.Subgroup) Subgroup { return Subgroup{s.State, s.Cases, Interval(s.Interval)} }),
		Mediation: found.Mediation, Direct: (*Interval)(found.Direct), Indirect: (*Interval)(found.Indirect),
		Comparison: comparisonOf(found.Comparison), Methods: found.Methods, Sources: found.Sources,
	}
	if r := found.Route; r != nil {
		result.Route = &EffectRoute{r.Kind, n.List[r.Variable], nameArcs(n, r.Arcs), r.Strength}
	}
	if s := found.Sensitivity; s != nil {
		result.Sensitivity = &Sensitivity{s.Text, s.Robustness, s.OfInterval, (*Confounder)(s.Strongest), s.EValue}
	}
	if o := found.Order; o != nil {
		result.Order = &EffectOrder{n.Of(o.Before), n.Of(o.Unknown), (*Interval)(o.AllBefore), (*Interval)(o.NoneBefore)}
	}
	return result, nil
}

// Causes ranks the causes of an outcome. When ctx ends, it returns those that it has reached.
func (e *Engine) Causes(ctx context.Context, request CausesRequest) (Causes, error) {
	level := cmp.Or(request.Level, Defaults.Level)
	study, n, err := e.effectStudy(ctx, request.LearnRequest, level)
	if err != nil {
		return Causes{}, err
	}
	ranking, err := study.Rank(ctx, request.Outcome, request.State)
	effects := lists.Map(ranking.Effects, func(s effect.Summary) EffectSummary { return nameEffect(n, s, level) })
	return Causes{effects, ranking.Assumption, ranking.Stopped}, refusal(err)
}

func checkLevel(level float64) error {
	return refusal(option.Within("The level of an interval", level, 0.5, 0.99))
}

func (e *Engine) effectStudy(ctx context.Context, request LearnRequest, level float64) (*effect.Study, names.Index, error) {
	if err := checkLevel(level); err != nil {
		return nil, names.Index{}, err
	}
	t, err := e.task(ctx, request)
	if err != nil {
		return nil, names.Index{}, err
	}
	return effect.NewStudy(t, level), t.Names, nil
}

func nameEffect(n names.Index, s effect.Summary, level float64) EffectSummary {
	summary := EffectSummary{
		EffectQuestion: EffectQuestion(s.Question), Interval: (*Interval)(s.Interval), Level: level, Measure: "probability",
		AdjustFor: n.Of(s.AdjustFor), Text: s.Text, Cautions: lists.Map(s.Cautions, func(c effect.Caution) Caution { return Caution(c) }),
	}
	if s.IsMean {
		summary.Measure = "mean"
	}
	return summary
}

func nameAdjustment(n names.Index, a effect.Adjustment) Adjustment {
	return Adjustment{
		Minimal: lists.Map(a.Minimal, n.Of), ValidShare: a.ValidShare,
		Avoid:  lists.Map(a.Avoid, func(v effect.Avoided) Avoided { return Avoided{n.List[v.Variable], v.Role, v.Text} }),
		Causal: nameArcs(n, a.Causal), Confounding: nameArcs(n, a.Confounding), Confounded: nameArcs(n, a.Confounded),
	}
}

func curveOf(points []effect.Point) []CurvePoint {
	return lists.Map(points, func(p effect.Point) CurvePoint { return CurvePoint{p.At, Interval(p.Interval)} })
}

func comparisonOf(c *effect.Comparison) *Comparison {
	if c == nil {
		return nil
	}
	return &Comparison{
		Cases: Sides(c.Cases),
		Lines: lists.Map(c.Lines, func(l effect.ComparedLine) ComparedLine {
			return ComparedLine{l.Variable, l.State, Sides(l.Mean), (*Sides)(l.Deviation), Sides(l.Missing), (*Balance)(l.Balance)}
		}),
		Overlap: lists.Map(c.Overlap, func(b effect.OverlapBin) OverlapBin { return OverlapBin{Sides(b.Before), Sides(b.After)} }),
	}
}
