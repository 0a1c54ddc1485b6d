package main

import (
	"cmp"
	"context"
	"encoding/csv"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/pflag"

	"credence/engine/api"
)

func defineLearn(flags *pflag.FlagSet) action {
	r := defineRequest(flags)
	r.defineSearch()
	timing := flags.Bool("timing", false, "print the time of the search on standard error")
	out := defineDestination(flags)
	flags.StringVar(&out.path, "out", "", "also write the network, with fitted tables, to this `FILE`")
	flags.Float64Var(&r.pseudocount, "pseudocount", 0, "spread this many imaginary rows over each of those tables (default: shrink them toward a regression)")
	return func(ctx context.Context, c *console, operands []string) error {
		if err := out.chooseFormat(); err != nil {
			return err
		}
		request, err := r.request(ctx, c, operands[0])
		if err != nil {
			return err
		}
		if err := out.check(c.inputs); err != nil {
			return err
		}
		result, err := c.Learn(api.WithProgress(ctx, c.warnOfLongWait()), request)
		if err != nil {
			return err
		}
		c.printTableNotes(result.Description)
		if *timing {
			c.notef("search: %.1f ms", result.Elapsed.Seconds()*1000)
		}
		if out.path != "" {
			err = out.write(ctx, c, r.fitted(request, result)) // the result is printed even so
		}
		if r.json {
			return errors.Join(err, c.printJSON(result))
		}
		c.printLearned(result)
		return err
	}
}

// orderFlag holds the order as one CSV record. Unlike pflag's own lists it can
// read what it prints, as underFlags needs.
type orderFlag struct {
	*api.Settings
	given string
}

func (*orderFlag) Type() string { return "NAMES" }

func (f *orderFlag) Set(text string) error {
	reader := csv.NewReader(strings.NewReader(text))
	reader.TrimLeadingSpace = true
	names, err := reader.Read()
	f.Order, f.given = names, text
	return err
}

func (f *orderFlag) String() string { return f.given }

var directionRemarks = map[string]string{"beliefs": "  (direction from the beliefs)", "open": "  (direction undecided)"}

// sureness gives 100% only for a link that a hard rule demands.
func sureness(arc api.LearnedArc) string {
	if arc.Probability >= 0.995 && !arc.Required {
		return ">99%"
	}
	return fmt.Sprintf("%.0f%%", 100*arc.Probability)
}

func (c *console) printLearned(result api.LearnResult) {
	s, unit := result.Settings, "rows"
	if result.Counts != "" {
		unit = "cases"
	}
	c.printf("%d %s, %d variables; search %s, score %s, prior %s, seed %d\n\n",
		result.Rows, unit, len(result.Variables), s.Search, s.Score, s.Prior, s.Seed)
	step := stepOf(result.Description)
	c.printf("Arcs: %d\n", len(result.Arcs))
	for _, arc := range result.Arcs {
		c.printf("  %s%s", step.arrow(arc.Arc), directionRemarks[arc.Direction])
		if result.Average != nil {
			c.printf("  %s, %s", sureness(arc), arc.Source)
		}
		if arc.Grade != "" {
			c.printf("  %s (%.2f)", arc.Grade, arc.Strength)
		}
		if arc.Influence != "" {
			c.printf("\n      %s", arc.Influence)
		}
		c.printf("\n")
	}
	if result.Average != nil {
		c.printAverage(result.Average, step)
	}
	c.printf("\n")
	c.printScore(result.Score)
}

func (c *console) printAverage(a *api.Average, step timeStep) {
	for _, link := range a.Shared {
		c.printf("\n%s: %s\n", step.arrow(link.Arc), link.Text)
	}
	for _, expert := range a.Experts {
		c.printf("\n%s: link trust %.2f, direction trust %.2f; %s\n", cmp.Or(expert.Name, "Beliefs"), expert.LinkTrust, expert.DirectionTrust, expert.Standing)
		for _, b := range a.Beliefs {
			if b.Expert == expert.Name {
				c.printJudged(b, step)
			}
		}
	}
	if len(a.Questions) > 0 {
		c.printf("\nWorth asking an expert:\n")
	}
	for _, pair := range a.Questions {
		c.printf("  %s?\n", step.arrow(pair))
	}
	c.printf("\n%s\n", a.Convergence.Text)
}

var kindRemarks = map[string]string{"path": " (path)"}

func (c *console) printJudged(b api.JudgedBelief, step timeStep) {
	c.printf("  %s, %s%s%s: %s. %s\n", b.From, b.To, step.later(b.Lag), kindRemarks[b.Kind], b.Verdict, b.Reason)
	if b.SignVerdict != "" {
		c.printf("      Sign, %s: %s. %s\n", b.Sign, b.SignVerdict, b.SignReason)
	}
	if b.Note != "" {
		c.printf("      Note: %s\n", strings.Join(strings.Fields(b.Note), " "))
	}
}
