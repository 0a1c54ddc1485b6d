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

// requestFlags are the flags that learn, effect and score share.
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
	flags.StringVar(&r.beliefs, "beliefs", "", "CSV `FILE` with the header from,to,forward,reverse,none, or a network file whose arcs count as 80% sure")
	flags.StringVar(&r.tiers, "tiers", "", "CSV `FILE` with the header variable,tier")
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
	flags.IntVar(&r.settings.MaxParents, "max-parents", 0, "most parents that a search gives a node (default 5 with average, else no limit)")
	flags.IntVar(&r.settings.Effort, "effort", 0, "run order, and let average run, this many times longer (default 1)")
	flags.IntVar(&r.settings.Rounds, "rounds", 0, "rounds of is-hc, genetic and swarm (default 20)")
	flags.IntVar(&r.settings.Population, "population", 0, "graphs that genetic and swarm keep (default 20)")
	flags.Var(orderFlag{&r.settings}, "order", "some or all variables for k2, causes first, with commas between")
	flags.Uint32Var(&r.settings.Seed, "seed", 1, "seed of every random choice")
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
	request := api.LearnRequest{Data: api.Data{File: sheetAt(path, r.table.sheet), Recipe: &api.Recipe{Condense: true}}, Settings: r.settings}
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
	for _, file := range []api.File{sheetAt(r.beliefs, r.table.beliefsSheet), sheetAt(r.tiers, r.table.tiersSheet)} {
		if file.ID == "" {
			continue
		}
		sheet, err := c.Sheet(ctx, file)
		if err != nil {
			return err
		}
		for _, note := range sheet.Notes {
			c.notef("note: %s: %s", file.Name, note)
		}
		known, err := c.knowledgeIn(ctx, api.KnowledgeFile{File: file, Variables: variables, Encoding: r.table.beliefsEncoding})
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

// likely is how sure each arc of a network file is taken to be, as on the page.
const likely = 0.8

// knowledgeIn reads a file of beliefs or tiers, or takes the graph of a network file as beliefs.
func (c *console) knowledgeIn(ctx context.Context, request api.KnowledgeFile) (api.Knowledge, error) {
	file := request.File
	if kind, _ := c.Identify(ctx, file); kind.Kind != "network" {
		return c.ReadKnowledge(ctx, request)
	}
	opened, err := c.ReadNetwork(ctx, file)
	if err != nil {
		return api.Knowledge{}, err
	}
	c.printNotes(opened.Notes)
	found, err := c.NetworkBeliefs(ctx, api.NetworkBeliefsRequest{Network: file, Variables: request.Variables, Strength: likely, Expert: file.Name})
	if len(found.Unmatched) > 0 {
		c.notef("note: the table lacks these variables of %s, so they count as unmeasured: %s.", file.Name, strings.Join(found.Unmatched, ", "))
	}
	return api.Knowledge{Beliefs: found.Beliefs, Confounded: found.Confounded}, err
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
