package effect

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"credence/engine/internal/adjust"
	"credence/engine/internal/dag"
	"credence/engine/internal/lists"
	"credence/engine/internal/words"
)

// sentence says "raises" or "lowers" only if the whole interval does, as it is written.
func (s *sampler) sentence(i Interval, adjusted []int) string {
	verb, write := "changes", s.writer(i)
	shown := []string{signed(write(i.Estimate)), signed(write(i.Low)), signed(write(i.High))}
	if strings.HasPrefix(shown[1], "+") {
		verb, shown = "raises", []string{write(i.Estimate), write(i.Low), write(i.High)}
	} else if strings.HasPrefix(shown[2], "−") {
		verb, shown = "lowers", []string{write(-i.Estimate), write(-i.High), write(-i.Low)}
	}
	adjustment := "with no need to adjust for another variable"
	if len(adjusted) > 0 {
		adjustment = "adjusted for " + words.List(s.task.Names.Of(adjusted))
	}
	return fmt.Sprintf("Setting %s to %s rather than %s %s %s by %s%s (%s interval: %s to %s), %s.", s.cause.Name, s.quote(s.to), s.quote(s.from),
		verb, s.measure(), shown[0], s.unit(), strconv.FormatFloat(100*s.level, 'g', 6, 64)+"%", shown[1], shown[2], adjustment)
}

func (c contrast) quote(setting cell) string {
	if c.cause.isNumber() {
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

func (s *sampler) zeroText() string {
	if s.ruledOut {
		return fmt.Sprintf("Setting %s cannot change %s: the tiers or the certain beliefs rule that out.", s.cause.Name, s.outcome.Name)
	}
	return fmt.Sprintf("Setting %s is not expected to change %s, which comes before it in %s.", s.cause.Name, s.outcome.Name, s.graphsIn(1))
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

func (s *sampler) unidentifiedText(typical reading, share float64) string {
	_, _, pairs := typical.problem.Paths()
	if len(pairs) == 0 {
		pairs = s.knowledge.Confounded
	}
	shared := lists.Map(pairs, func(pair dag.Arc) string { return s.task.Names.List[pair.From] + " ↔ " + s.task.Names.List[pair.To] })
	return fmt.Sprintf("The effect of %s on %s cannot be found by adjustment: in %s, no set of the table's variables "+
		"blocks the unmeasured cause behind %s. Measure that cause, or set %s in an experiment.",
		s.cause.Name, s.outcome.Name, s.graphsIn(share), words.List(shared), s.cause.Name)
}

// overBoth keeps a split in the sentence, which may be quoted alone.
func (s *sampler) overBoth(sentence string, link dag.Arc) string {
	return fmt.Sprintf("%s, taken over both directions of the link between %s and %s.",
		strings.TrimSuffix(sentence, "."), s.task.Names.List[link.From], s.task.Names.List[link.To])
}

func (s *sampler) splitText(sides []Side) string {
	describe := func(side Side) string {
		estimate := signed(s.writer(Interval{Low: min(sides[0].Low, sides[1].Low), High: max(sides[0].High, sides[1].High)})(side.Estimate))
		return fmt.Sprintf("%s%s if %s (%s likely)", estimate, s.unit(), s.task.Names.Spell(side.Arc), percent(side.Probability))
	}
	return fmt.Sprintf("The answer turns on a direction that is not known. It is %s, and %s.", describe(sides[0]), describe(sides[1]))
}

// orderCautions says when it is the learned directions alone that put the cause before the outcome, or after.
func (s *sampler) orderCautions(zeroShare float64) []Caution {
	const worthSaying = 0.1
	cause, outcome := s.cause.Name, s.outcome.Name
	switch {
	case s.ruledOut || newReader(s.knowledge, s.pair.To, s.pair.From).ruledOut:
		return nil
	case zeroShare >= worthSaying && zeroShare < 1:
		return []Caution{{"direction", fmt.Sprintf("In %s %s comes before %s, and the effect is zero. If you know their order, put them in tiers.",
			s.graphsIn(zeroShare), outcome, cause)}}
	}
	return []Caution{{"direction", fmt.Sprintf("No tier or certain belief says which of %s and %s comes first, and learned directions "+
		"can be wrong. If you know their order, put them in tiers.", cause, outcome)}}
}

func (s *sampler) overlapCautions(adjusted []int) (cautions []Caution) {
	const fewCases, leastComparable = 5, 0.7
	for _, setting := range []cell{s.from, s.to} {
		if cases := s.casesAt(setting); cases < fewCases {
			relation := "at"
			if s.cause.isNumber() {
				relation = "near"
			}
			cautions = append(cautions, Caution{"overlap", fmt.Sprintf("The table has %s with %s %s %s, so the effect rests more on the model than on a comparison.",
				words.Counted(int(cases), "row"), s.cause.Name, relation, s.quote(setting))})
		}
	}
	if cautions != nil || len(adjusted) == 0 {
		return cautions
	}
	if share := s.comparable(adjusted); share < leastComparable {
		cautions = []Caution{{"overlap", fmt.Sprintf("%s of the rows have next to no comparable row with the other value of %s, given %s. "+
			"For them the effect is extrapolated.", percent(1-share), s.cause.Name, words.List(s.task.Names.Of(adjusted)))}}
	}
	return cautions
}

func (s *sampler) runCautions(unidentified float64, stopped bool) (cautions []Caution) {
	if unidentified > 0 {
		cautions = append(cautions, Caution{"hidden-cause",
			fmt.Sprintf("In %s an unmeasured cause leaves no set to adjust for. The answer leaves those out.", s.graphsIn(unidentified))})
	}
	if s.draws.Single {
		cautions = append(cautions, Caution{"one-graph", "This search gives one graph, so the interval holds no doubt about the graph. The default learner's does."})
	}
	if stopped || s.draws.Stopped {
		cautions = append(cautions, Caution{"stopped", "The work was stopped early, so the interval may be too narrow."})
	}
	return cautions
}

func (s *sampler) avoidText(a adjust.Avoided) string {
	cause, outcome := s.cause.Name, s.outcome.Name
	return map[adjust.Role]string{
		adjust.Mediator:   fmt.Sprintf("It lies on a path from %s to %s, so adjusting for it hides part of the effect.", cause, outcome),
		adjust.Descendant: fmt.Sprintf("It is a result of %s or of a step toward it, so adjusting for it distorts the effect.", outcome),
		adjust.Collider:   fmt.Sprintf("It is a common effect, or the result of one, so adjusting for it opens a false path between %s and %s.", cause, outcome),
	}[a.Role]
}

func (s *Study) assumption() string {
	k := s.task.Knowledge
	text := "This assumes that no unmeasured factor drives two of the variables"
	if len(k.Confounded) > 0 {
		text += ", other than those stated"
	}
	if slices.Max(k.Tier) > 0 || len(k.HardRules().All()) > 0 {
		text += ", that the tiers and certain beliefs are right"
	}
	if s.task.Data.Incomplete() {
		text += ", that cells are missing at random"
	}
	return text + ", and that the rows are a fair sample."
}
