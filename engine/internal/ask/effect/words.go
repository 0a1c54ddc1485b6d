package effect

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/base/words"
	"credence/engine/internal/graph/adjust"
	"credence/engine/internal/graph/dag"
	"credence/engine/internal/structure/belief"
)

// sentence says "raises" or "lowers" only if the whole interval does, as it is written.
func (a *analysis) sentence(i Interval) string {
	verb, write := "changes", a.writer(i)
	shown := []string{signed(write(i.Estimate)), signed(write(i.Low)), signed(write(i.High))}
	if strings.HasPrefix(shown[1], "+") {
		verb, shown = "raises", []string{write(i.Estimate), write(i.Low), write(i.High)}
	} else if strings.HasPrefix(shown[2], "−") {
		verb, shown = "lowers", []string{write(-i.Estimate), write(-i.High), write(-i.Low)}
	}
	opening, adjustment := "Setting", "adjusted for nothing"
	if a.isSupposed {
		opening = fmt.Sprintf("If %s comes before %s, setting", a.cause.Name, a.outcome.Name)
	}
	if len(a.likeliest) > 0 {
		adjustment = "adjusted for " + a.list(a.likeliest)
	}
	if a.route != nil {
		adjustment = "by " + a.routeName() + " and " + adjustment
	}
	held := ""
	if a.isOverTime() {
		held = " for " + words.Counted(a.hold(), a.data.Time.Unit)
	}
	return fmt.Sprintf("%s %s to %s rather than %s%s %s %s%s by %s%s (%s interval: %s to %s), %s.%s", opening, a.cause.Name, a.quote(a.to), a.quote(a.from), held,
		verb, a.measure(), a.whom(), shown[0], a.unit(), levelText(a.level), shown[1], shown[2], adjustment, a.roleSentence())
}

func levelText(level float64) string { return strconv.FormatFloat(100*level, 'g', 6, 64) + "%" }

// figure writes a change with its interval.
func (c contrast) figure(i Interval) string {
	write := c.writer(i)
	return fmt.Sprintf("%s%s (%s to %s)", signed(write(i.Estimate)), c.unit(), signed(write(i.Low)), signed(write(i.High)))
}

// roleSentence says how groups, time and weights count. It starts with a space, unless it is empty.
func (a *analysis) roleSentence() string {
	var clauses []string
	if g := a.data.Groups; g != nil && !a.data.BelongsToGroup(a.cause.Index) && !a.data.BelongsToGroup(a.outcome.Index) {
		clauses = append(clauses, "compares rows of the same "+g.Name)
	} else if g != nil {
		clauses = append(clauses, fmt.Sprintf("compares %s of %s", words.Counted(g.Count, "group"), g.Name))
	}
	if a.isOverTime() && a.data.Time.Season > 0 {
		clauses = append(clauses, "allows for the past, a drift and the season")
	} else if a.isOverTime() {
		clauses = append(clauses, "allows for the past and a drift")
	}
	if w := a.data.Weights; w != nil {
		clauses = append(clauses, "weighs rows by "+w.Name)
	}
	if clauses == nil {
		return ""
	}
	return " This " + strings.Join(clauses, ", and ") + "."
}

func (s *Study) list(variables []int) string { return briefly(s.task.Names.Of(variables)) }

// briefly counts the end of a long list.
func briefly(items []string) string {
	const mostNamed = 12
	if len(items) > mostNamed+1 {
		items = append(items[:mostNamed:mostNamed], words.Counted(len(items)-mostNamed, "other"))
	}
	return words.List(items)
}

func (c contrast) quote(setting float64) string {
	if c.cause.IsNumber() {
		return c.cause.spell(setting)
	}
	return "“" + c.cause.spell(setting) + "”"
}

func (c contrast) measure() string {
	if c.outcome.isMean() {
		return "the mean of " + c.outcome.Name
	}
	return fmt.Sprintf("the probability that %s is “%s”", c.outcome.Name, c.outcome.States[c.outcome.state])
}

func (c contrast) unit() string {
	if c.outcome.isMean() {
		return ""
	}
	return " percentage points"
}

// writer spells changes with two digits of the interval's width.
func (c contrast) writer(i Interval) func(change float64) string {
	const mostDecimals = 12
	scale, fewestDecimals := 100.0, 0.0
	if c.outcome.isMean() {
		scale, fewestDecimals = 1, math.Inf(-1)
	}
	decimals := 0.0
	if i.High > i.Low {
		decimals = min(max(1-math.Floor(math.Log10(scale*(i.High-i.Low))), fewestDecimals), mostDecimals)
	}
	return func(change float64) string {
		if decimals > 0 {
			return strconv.FormatFloat(scale*change, 'f', int(decimals), 64)
		}
		step := math.Pow(10, -decimals)
		size := words.Count(step * math.Round(math.Abs(scale*change)/step))
		if change < 0 {
			return "-" + size
		}
		return size
	}
}

func signed(number string) string {
	size, isNegative := strings.CutPrefix(number, "-")
	switch {
	case strings.Trim(size, "0.") == "":
		return "0"
	case isNegative:
		return "−" + size
	}
	return "+" + size
}

func percent(share float64) string { return fmt.Sprintf("%.0f%%", math.Round(100*share)) }

// finePercent keeps a decimal of a small share.
func finePercent(share float64) string {
	switch {
	case share < 0.0005:
		return "under 0.1%"
	case share < 0.0995:
		return fmt.Sprintf("%.1f%%", 100*share)
	}
	return percent(share)
}

func (s *Study) graphsIn(share float64) string {
	switch {
	case s.draws.Single:
		return "the learned network"
	case share == 1:
		return "every plausible network"
	}
	return percent(share) + " of the plausible networks"
}

func (a *analysis) ruledOutText() string {
	return fmt.Sprintf("Setting %s cannot change %s: %s.", a.cause.Name, a.outcome.Name, a.ruledOutReason())
}

func (a *analysis) ruledOutReason() string {
	if a.task.Knowledge.IsComputedFrom(a.cause.Index, a.outcome.Index) {
		return "it is computed from it"
	}
	return "the tiers or the certain beliefs rule that out"
}

func (a *analysis) unidentifiedText() string {
	opening, unseen := fmt.Sprintf("The effect of %s on %s cannot be found", a.cause.Name, a.outcome.Name), a.unseen()
	if a.typical().SelectsOnEffect() || len(unseen.Confounded) == 0 {
		return fmt.Sprintf("%s: the rows were selected by %s, and in %s no adjustment undoes what that does to the outcome. Rows that were not selected in this way would help.",
			opening, a.list(unseen.SelectedBy), a.graphsIn(a.unidentifiedShare()))
	}
	if a.instrument != nil {
		return fmt.Sprintf("%s with %s as an instrument: the tiers or the beliefs put it after %s, or give it another way to %s. Choose another instrument, or change those.",
			opening, a.instrument.Name, a.cause.Name, a.outcome.Name)
	}
	_, _, pairs := a.typical().Paths()
	if len(pairs) == 0 {
		pairs = unseen.Confounded
	}
	shared := lists.Map(pairs, func(pair dag.Arc) string { return a.task.Names.List[pair.From] + " ↔ " + a.task.Names.List[pair.To] })
	text := fmt.Sprintf("%s by adjustment: in %s, no set of the table's variables blocks the unmeasured cause behind %s. Measure that cause, or set %s in an experiment.",
		opening, a.graphsIn(a.unidentifiedShare()), words.List(shared), a.cause.Name)
	if a.isOverTime() {
		return text
	}
	return text + fmt.Sprintf(" It would also help to draw an instrument, which acts on %s only through %s, or a mediator that carries the whole effect.", a.outcome.Name, a.cause.Name)
}

func (c contrast) avoidText(role string) string {
	cause, outcome := c.cause.Name, c.outcome.Name
	return map[string]string{
		"mediator":   fmt.Sprintf("It lies on a path from %s to %s, so adjusting for it hides part of the effect.", cause, outcome),
		"descendant": fmt.Sprintf("It is a result of %s or of a step toward it, so adjusting for it distorts the effect.", outcome),
		"collider":   fmt.Sprintf("It is a common effect, or the result of one, so adjusting for it opens a false path between %s and %s.", cause, outcome),
		"later":      fmt.Sprintf("It comes after %s, which may have changed it.", cause),
	}[role]
}

func (s *Study) assumption(unseen adjust.Unseen) string {
	k := s.task.Knowledge
	text := "This assumes that no unmeasured factor drives two of the variables"
	if len(unseen.Confounded) > 0 {
		text += ", other than those stated"
	}
	if slices.Max(k.Tier) > 0 || slices.ContainsFunc(k.All(), func(b belief.Belief) bool { return b.IsRule() && b.Pair.To < k.Present }) {
		text += ", that the tiers and certain beliefs are right"
	}
	if s.task.Data.Incomplete() {
		text += ", that cells are missing at random"
	}
	if len(unseen.SelectedBy) > 0 {
		return text + fmt.Sprintf(", and that only %s decided which rows are in the table. It is the effect for such rows.", s.list(unseen.SelectedBy))
	}
	return text + ", and that the rows are a fair sample."
}

// routeAssumptions follow those of the study.
func (a *analysis) routeAssumptions() string {
	text := " It also assumes that " + a.routeAssumption() + "."
	if a.route.Kind == byInstrument {
		text += fmt.Sprintf(" It is the effect for those whose %s the instrument moves.", a.cause.Name)
	}
	return text
}
