package main

import (
	"context"

	"github.com/spf13/pflag"

	"credence/engine/api"
)

func defineLearn(flags *pflag.FlagSet) action {
	r := defineRequest(flags)
	flags.StringVar(&r.settings.Search, "search", "", "is-hc (default) or hc")
	flags.IntVar(&r.settings.MaxParents, "max-parents", 0, "most parents that a search gives a node (default no limit)")
	flags.IntVar(&r.settings.Rounds, "rounds", 0, "rounds of the prior operator in is-hc (default 20)")
	flags.Uint32Var(&r.settings.Seed, "seed", 1, "seed of every random choice")
	timing := flags.Bool("timing", false, "print the time of the search on standard error")
	return func(ctx context.Context, c *console, operands []string) error {
		request, err := r.request(ctx, c, operands[0])
		if err != nil {
			return err
		}
		result, err := c.Learn(ctx, request)
		if err != nil {
			return err
		}
		for _, note := range result.Notes {
			c.notef("note: %s", note)
		}
		if *timing {
			c.notef("search: %.1f ms", result.Elapsed.Seconds()*1000)
		}
		if r.json {
			return c.printJSON(result)
		}
		c.printLearned(result)
		return nil
	}
}

var directionRemarks = map[string]string{"beliefs": "  (direction from the beliefs)", "open": "  (direction undecided)"}

func (c *console) printLearned(result api.LearnResult) {
	s := result.Settings
	c.printf("%d rows, %d variables; search %s, score %s, prior %s, seed %d\n\n",
		result.Rows, len(result.Variables), s.Search, s.Score, s.Prior, s.Seed)
	c.printf("Arcs: %d\n", len(result.Arcs))
	for _, arc := range result.Arcs {
		c.printf("  %s → %s%s\n", arc.From, arc.To, directionRemarks[arc.Direction])
	}
	c.printf("\n")
	c.printScore(result.Score)
}
