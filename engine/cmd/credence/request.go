package main

import (
	"context"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"credence/engine/api"
)

// requestFlags are the flags that learn, effect and score share.
type requestFlags struct {
	flags       *pflag.FlagSet
	settings    api.Settings
	known       *knowledgeFlags
	pseudocount float64 // of the fitted tables; 0 for none
	json        bool
	table       *tableFlags
}

func defineRequest(flags *pflag.FlagSet) *requestFlags {
	r := requestFlags{flags: flags}
	s := &r.settings
	r.known = defineKnowledge(flags)
	flags.StringVar(&s.Score, "score", "", oneOf(choices().Scores)+" (default mixed with average, else bic)")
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

// defineSearch adds the flags of the commands that learn.
func (r *requestFlags) defineSearch() {
	flags := r.flags
	flags.StringVar(&r.settings.Search, "search", "", oneOf(choices().Searches)+" (default average)")
	flags.IntVar(&r.settings.MaxParents, "max-parents", 0, "most parents that a search gives a node (default no limit)")
	flags.IntVar(&r.settings.Effort, "effort", 0, "run order, and let average run, this many times longer (default 1)")
	flags.IntVar(&r.settings.Rounds, "rounds", 0, "rounds of is-hc, restarts, genetic and swarm (default 20)")
	flags.IntVar(&r.settings.Population, "population", 0, "graphs that genetic and swarm keep (default 20)")
	flags.Var(&orderFlag{Settings: &r.settings}, "order", "some or all variables for k2, causes first, with commas between")
	flags.Float64Var(&r.settings.Alpha, "alpha", 0, "the p-value above which pc drops a link (default 0.05)")
	flags.Uint32Var(&r.settings.Seed, "seed", api.Defaults.Seed, "seed of every random choice")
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
	return r.requestWithGraph(ctx, c, path, func([]string) ([]api.Arc, error) { return graph, nil })
}

// requestWithGraph is request for a graph that is read once the table's columns are known.
func (r *requestFlags) requestWithGraph(ctx context.Context, c *console, path string, read func(columns []string) ([]api.Arc, error)) (api.LearnRequest, error) {
	request := api.LearnRequest{Data: api.Data{File: sheetAt(path, r.table.sheet)}, Settings: r.settings}
	if err := r.fromProject(ctx, c, &request); err != nil {
		return request, err
	}
	if err := r.expectTable(ctx, c, fileAt(path)); err != nil {
		return request, err
	}
	request.Data.Recipe = r.table.overrule(request.Data.Recipe)
	unmarked, err := c.Inspect(ctx, request.Data)
	if err != nil {
		return request, withFlags(err)
	}
	if err := r.table.addMarks(request.Data.Recipe, unmarked); err != nil {
		return request, err
	}
	table, err := c.Inspect(ctx, request.Data)
	if err != nil {
		return request, withFlags(err)
	}
	if err := r.table.checkLimit(table); err != nil {
		return request, err
	}
	if _, err := c.Describe(ctx, request.Data); err != nil {
		return request, withFlags(err)
	}
	if err := r.table.check(table); err != nil {
		return request, err
	}
	about := aboutTable(table, r.table.beliefsEncoding)
	graph, err := read(slices.Concat(about.Variables, about.Aside))
	if err != nil {
		return request, err
	}
	if err := r.known.read(ctx, c, about, &request.Knowledge); err != nil {
		return request, err
	}
	c.noteKinds(table)
	keepNamed(request.Data.Recipe, table, namesIn(request, graph), slices.Concat(request.Knowledge.Tiers...))
	r.table.noteIdle(c, request.Data.Recipe, table)
	return request, nil
}

// namesIn lists the variables that a graph, or a request's beliefs and order, name.
func namesIn(request api.LearnRequest, graph []api.Arc) []string {
	named := slices.Concat(request.Settings.Order, request.Knowledge.SelectedBy)
	for _, belief := range request.Knowledge.Beliefs {
		named = append(named, belief.From, belief.To)
	}
	for _, arc := range slices.Concat(graph, request.Knowledge.Confounded) {
		named = append(named, arc.From, arc.To)
	}
	return named
}
