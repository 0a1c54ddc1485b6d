package main

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"credence/engine/api"
)

func defineQuery(flags *pflag.FlagSet) action {
	given := flags.StringArray("given", nil, "observe `VAR=STATE`, or a number for its bin; may be repeated")
	do := flags.StringArray("do", nil, "intervene to set `VAR=STATE`; may be repeated")
	about := flags.String("about", "", "rank the variables by what observing each would tell about `VAR`")
	seed := flags.Uint32("seed", api.Defaults.Seed, "seed, for a network too large for an exact answer")
	asJSON := flags.Bool("json", false, "print JSON")
	return func(ctx context.Context, c *console, operands []string) error {
		request := api.QueryRequest{Seed: *seed}
		request.Model.Network = new(fileAt(operands[0]))
		variables, err := c.Variables(ctx, request.Model)
		if err != nil {
			return err
		}
		if request.Given, err = assignments(*given, variables); err != nil {
			return err
		}
		if request.Do, err = assignments(*do, variables); err != nil {
			return err
		}
		result, err := c.Query(ctx, request)
		if err != nil {
			return err
		}
		if !result.Exact {
			c.notef("note: %s", result.Approximation.Text)
		}
		var ranking *api.Ranking
		if *about != "" {
			found, err := c.Rank(ctx, api.RankRequest{Scenario: request.Scenario, Variable: *about, Seed: *seed})
			if err != nil {
				return err
			}
			ranking = &found
		}
		if *asJSON {
			return c.printJSON(byName(result, ranking))
		}
		if c.printQuery(result, len(*given)+len(*do) > 0); ranking != nil {
			c.printRanking(*ranking)
		}
		return nil
	}
}

// assignments reads each VAR=STATE. Names and states may hold “=” themselves, so
// it splits where both sides are known, or else the name, or else at the first.
func assignments(texts []string, variables []api.Variable) (list []api.Assignment, err error) {
	for _, text := range texts {
		name, state, found := strings.Cut(text, "=")
		if !found {
			return nil, fmt.Errorf("“%s” names no state; write VAR=STATE", text)
		}
		for _, variable := range variables {
			if rest, named := strings.CutPrefix(text, variable.Name+"="); named {
				if name, state = variable.Name, rest; slices.Contains(variable.States, rest) {
					break
				}
			}
		}
		list = append(list, api.Assignment{Variable: name, State: state})
	}
	return list, nil
}

// byName puts the posteriors under their names and states, as scripts like them.
func byName(result api.QueryResult, ranking *api.Ranking) any {
	posteriors := map[string]map[string]float64{}
	for _, marginal := range result.Posteriors {
		posteriors[marginal.Name] = map[string]float64{}
		for s, state := range marginal.States {
			posteriors[marginal.Name][state] = marginal.Probabilities[s]
		}
	}
	return struct {
		api.QueryResult
		Posteriors map[string]map[string]float64 `json:"posteriors"`
		Ranking    *api.Ranking                  `json:"ranking,omitempty"`
	}{result, posteriors, ranking}
}

func (c *console) printQuery(result api.QueryResult, withBaseline bool) {
	c.printf("Probability of the evidence: %.6g\n", result.EvidenceProbability)
	for _, arc := range result.Cut {
		c.printf("Cut: %s → %s\n", arc.From, arc.To)
	}
	for _, marginal := range result.Posteriors {
		c.printf("\n%s\n", marginal.Name)
		for s, state := range marginal.States {
			c.printf("  %.6f", marginal.Probabilities[s])
			if withBaseline {
				c.printf("  (was %.6f)", marginal.Baseline[s])
			}
			c.printf("  %s\n", state)
		}
	}
}

func (c *console) printRanking(ranking api.Ranking) {
	c.printf("\nWhat to observe next\n")
	for _, candidate := range ranking.Candidates {
		c.printf("  %5.1f%%  %.6f bits  %s\n", 100*candidate.Share, candidate.Bits, candidate.Name)
	}
	c.printf("%s\n", ranking.Text)
}
