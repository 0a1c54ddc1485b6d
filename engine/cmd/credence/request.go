package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"credence/engine/api"
)

// requestFlags are the flags that learn and score share.
type requestFlags struct {
	flags          *pflag.FlagSet
	settings       api.Settings
	beliefs, tiers string
	pseudocount    float64 // of the fitted tables; 0 for none
	json           bool
	table          *tableFlags
}

func defineRequest(flags *pflag.FlagSet) *requestFlags {
	r := requestFlags{flags: flags}
	s := &r.settings
	flags.StringVar(&r.beliefs, "beliefs", "", "CSV `FILE` with the header from,to,forward,reverse,none")
	flags.StringVar(&r.tiers, "tiers", "", "CSV `FILE` with the header variable,tier")
	flags.StringVar(&s.Score, "score", "", oneOf(choices().Scores)+" (default adaptive with average, else bic)")
	flags.Float64Var(&s.ISS, "iss", 0, "imaginary sample size of bdeu and bds (default 1)")
	flags.StringVar(&s.Prior, "prior", "", oneOf(choices().Priors)+" (default trust with average, else entropy)")
	flags.Float64Var(&s.Kappa, "kappa", 0, "κ, the factor for each differing arc in heckerman (default 0.5)")
	flags.Float64Var(&s.Weight, "weight", 0, "c in the belief term's factor −c·exp(−rows/φ) (default 10)")
	flags.Float64Var(&s.Decay, "decay", 0, "φ in that factor (default 500)")
	flags.BoolVar(&s.NoDecay, "no-decay", false, "keep that factor at −c")
	r.table = defineTable(flags)
	flags.BoolVar(&r.json, "json", false, "print JSON")
	return &r
}

func choices() api.Choices {
	all, _ := api.New(nil).Choices(context.Background(), struct{}{}) // it reads no file and cannot fail
	return all
}

func oneOf(choices []api.Choice) string {
	var names []string
	for _, choice := range choices {
		names = append(names, choice.Name)
	}
	return "one of " + strings.Join(names, ", ")
}

// request reads the table and what is known about it. The variables of a graph, if one is given, all take part.
func (r *requestFlags) request(ctx context.Context, c *console, path string, graph ...api.Arc) (api.LearnRequest, error) {
	request := api.LearnRequest{Data: api.Data{File: fileAt(path), Recipe: &api.Recipe{Condense: true}}, Settings: r.settings}
	if err := r.fromProject(ctx, c, &request); err != nil {
		return request, err
	}
	request.Data.Recipe = r.table.overrule(request.Data.Recipe)
	if _, err := c.Describe(ctx, request.Data); err != nil {
		return request, withFlags(err)
	}
	table, err := c.Inspect(ctx, request.Data)
	if err != nil {
		return request, err
	}
	if err := r.table.check(table); err != nil {
		return request, err
	}
	if err := r.readKnowledge(ctx, c, table, &request.Knowledge); err != nil {
		return request, err
	}
	c.noteKinds(table)
	keepNamed(request.Data.Recipe, table, namesIn(request, graph))
	return request, nil
}

func (r *requestFlags) readKnowledge(ctx context.Context, c *console, table api.Inspection, knowledge *api.Knowledge) error {
	var variables []string
	for _, column := range table.Columns {
		if *column.Recipe.Include || column.StandIn != "" {
			variables = append(variables, column.Recipe.Name)
		}
	}
	for _, path := range []string{r.beliefs, r.tiers} {
		if path == "" {
			continue
		}
		known, err := c.ReadKnowledge(ctx, api.KnowledgeFile{File: fileAt(path), Variables: variables, Encoding: r.table.beliefsEncoding})
		if refusal, ok := errors.AsType[*api.Error](err); ok && refusal.Cause == "encoding" {
			return fmt.Errorf("%w See --beliefs-encoding", err)
		} else if err != nil {
			return err
		}
		knowledge.Beliefs = append(knowledge.Beliefs, known.Beliefs...)
		knowledge.Confounded = append(knowledge.Confounded, known.Confounded...)
		knowledge.Tiers = append(knowledge.Tiers, known.Tiers...)
	}
	return nil
}

// namesIn lists the variables that a graph, or a request's beliefs, tiers and order, name.
func namesIn(request api.LearnRequest, graph []api.Arc) []string {
	named := append(slices.Concat(request.Knowledge.Tiers...), request.Settings.Order...)
	for _, belief := range request.Knowledge.Beliefs {
		named = append(named, belief.From, belief.To)
	}
	for _, arc := range slices.Concat(graph, request.Knowledge.Confounded) {
		named = append(named, arc.From, arc.To)
	}
	return named
}
