package main

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/pflag"

	"credence/engine/api"
)

func defineEffect(flags *pflag.FlagSet) action {
	var q api.EffectQuestion
	flags.StringVar(&q.Cause, "of", "", "the cause; without it, every possible cause is ranked")
	flags.StringVar(&q.Outcome, "on", "", "the outcome")
	flags.StringVar(&q.From, "from", "", "the state or number of the cause to compare with (default: the lower quartile, or the first state)")
	flags.StringVar(&q.To, "to", "", "the state or number that the cause is set to (default: the upper quartile, or the last state)")
	flags.StringVar(&q.State, "state", "", "the outcome's state whose probability is wanted (default: the mean of a number, or the last state)")
	flags.StringSliceVar(&q.Adjust, "adjust", nil, `the variables to adjust for, or "" for none (default: all that come before the cause)`)
	among := flags.String("among", "", "COLUMN=STATE for the effect in a subgroup, or a COLUMN for each of its subgroups; the cause itself gives the effect on the treated")
	flags.StringVar(&q.Through, "through", "", "a mediator, by which to split the effect into its direct and indirect parts")
	flags.StringVar(&q.Instrument, "instrument", "", "a variable that acts on the outcome only through the cause, which may then share an unmeasured cause with it")
	level := flags.Float64("level", api.Defaults.Level, "the probability that an interval holds")
	r := defineRequest(flags)
	r.defineSearch()
	return func(ctx context.Context, c *console, operands []string) error {
		if q.Outcome == "" || q.Cause == "" && (q.From+q.To+*among+q.Through+q.Instrument != "" || q.Adjust != nil) {
			return errors.New("name the cause with --of and the outcome with --on; see credence effect --help")
		}
		column, state, _ := strings.Cut(*among, "=")
		q.Among, q.AmongState = strings.TrimSpace(column), strings.TrimSpace(state)
		named := []api.Arc{{From: q.Cause, To: q.Outcome}, {From: q.Through, To: q.Outcome}, {From: q.Instrument, To: q.Outcome}}
		for i, name := range q.Adjust {
			q.Adjust[i] = strings.TrimSpace(name)
			named = append(named, api.Arc{From: q.Adjust[i], To: q.Outcome})
		}
		request, err := r.request(ctx, c, operands[0], named...)
		if err != nil {
			return err
		}
		table, err := c.Describe(ctx, request.Data)
		if err != nil {
			return err
		}
		c.printTableNotes(table)
		ctx = api.WithProgress(ctx, c.warnOfLongWait())
		if q.Cause == "" {
			causes, err := c.Causes(ctx, api.CausesRequest{LearnRequest: request, Outcome: q.Outcome, State: q.State, Level: *level})
			return show(c, causes, err, r.json, c.printCauses)
		}
		effect, err := c.Effect(ctx, api.EffectRequest{LearnRequest: request, Question: q, Level: *level})
		return show(c, effect, err, r.json, func(e api.Effect) { c.printEffect(e, stepOf(table)) })
	}
}

// show prints a result, unless it came with an error.
func show[Result any](c *console, result Result, err error, asJSON bool, printText func(Result)) error {
	switch {
	case err != nil:
		return err
	case asJSON:
		return c.printJSON(result)
	}
	printText(result)
	return nil
}

func (c *console) printSummary(s api.EffectSummary) {
	c.printf("%s\n", s.Text)
	for _, caution := range s.Cautions {
		c.printf("  Caution: %s\n", caution.Text)
	}
}

func (c *console) printCauses(causes api.Causes) {
	for _, effect := range causes.Effects {
		c.printSummary(effect)
	}
	if len(causes.Effects) == 0 {
		c.printf("No variable can come before the outcome.\n")
	}
	c.printf("\n%s\n", causes.Assumption)
}

func (c *console) printEffect(e api.Effect, step timeStep) {
	c.printSummary(e.EffectSummary)
	if e.Mediation != "" {
		c.printf("%s\n", e.Mediation)
	}
	if c.printf("%s\n", e.Assumption); e.Sensitivity != nil {
		c.printf("%s\n", e.Sensitivity.Text)
	}
	c.printf("\n")
	printInterval := func(label string, i *api.Interval) {
		if i != nil {
			c.printf("%-26s %s (%s to %s)\n", label, i.WriteChange(i.Estimate), i.WriteChange(i.Low), i.WriteChange(i.High))
		}
	}
	printInterval("Effect:", e.Interval)
	if e.Order != nil {
		printInterval("  if all came before:", e.Order.AllBefore)
		printInterval("  if none did:", e.Order.NoneBefore)
	}
	printInterval("  direct:", e.Direct)
	printInterval("  indirect:", e.Indirect)
	for _, subgroup := range e.Subgroups {
		printInterval(fmt.Sprintf("  %s %s (%.0f):", e.Among, subgroup.State, subgroup.Cases), &subgroup.Interval)
	}
	if e.Outcomes != nil && e.Interval != nil {
		c.printf("%-26s %s at %s, %s at %s\n", "Outcome:", e.Write(e.Outcomes.From), e.From, e.Write(e.Outcomes.To), e.To)
	}
	if e.Ratio != nil {
		write := api.Interval{Low: e.Ratio.Low, High: min(e.Ratio.High, 2*e.Ratio.Low)}.Write // a high end far off must not round the low one away
		c.printf("%-26s %s (%s to %s)\n", "Ratio:", write(e.Ratio.Estimate), write(e.Ratio.Low), write(e.Ratio.High))
	}
	printInterval("Without the soft beliefs:", e.DataAlone)
	printInterval("Plain difference:", e.Plain)
	for _, point := range e.Curve {
		printInterval("  at "+api.Number(point.At, 4)+":", &point.Interval)
	}
	for i, point := range e.Course {
		label := "  after " + step.counted(int(point.At)) + ":"
		if i == 0 {
			c.printf("\nWhile %s is held at %s:\n", e.Cause, e.To)
			label = "  at once:"
		}
		printInterval(label, &point.Interval)
	}
	if e.Interval != nil && len(e.Adjustment.Causal) > 0 {
		c.printf("\nAdjusted for: %s\n", setOf(e.AdjustFor))
	}
	for _, set := range e.Adjustment.Minimal {
		c.printf("Enough if the learned graph lacks no arc: %s\n", setOf(set))
	}
	for _, avoided := range e.Adjustment.Avoid {
		c.printf("Do not adjust for %s (%s). %s\n", avoided.Variable, avoided.Role, avoided.Text)
	}
}

func setOf(names []string) string { return "{" + strings.Join(names, ", ") + "}" }
