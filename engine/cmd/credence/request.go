package main

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/pflag"

	"credence/engine/api"
)

// requestFlags are the flags that learn and score share.
type requestFlags struct {
	flags          *pflag.FlagSet
	settings       api.Settings
	beliefs, tiers string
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

// request reads the table and what is known about it.
func (r *requestFlags) request(ctx context.Context, c *console, path string) (api.LearnRequest, error) {
	request := api.LearnRequest{Data: api.Data{File: fileAt(path)}, Settings: r.settings}
	if err := r.fromProject(ctx, c, &request); err != nil {
		return request, err
	}
	request.Data.Recipe = r.table.overrule(request.Data.Recipe)
	description, err := c.Describe(ctx, request.Data)
	if err != nil {
		return request, withFlags(err)
	}
	if err := r.table.check(ctx, c, request.Data); err != nil {
		return request, err
	}
	var variables []string
	for _, variable := range description.Variables {
		variables = append(variables, variable.Name)
	}
	for _, path := range []string{r.beliefs, r.tiers} {
		if path == "" {
			continue
		}
		known, err := c.ReadKnowledge(ctx, api.KnowledgeFile{File: fileAt(path), Variables: variables, Encoding: r.table.beliefsEncoding})
		if refusal, ok := errors.AsType[*api.Error](err); ok && refusal.Cause == "encoding" {
			return request, fmt.Errorf("%w See --beliefs-encoding", err)
		} else if err != nil {
			return request, err
		}
		request.Knowledge.Beliefs = append(request.Knowledge.Beliefs, known.Beliefs...)
		request.Knowledge.Tiers = append(request.Knowledge.Tiers, known.Tiers...)
	}
	return request, nil
}
