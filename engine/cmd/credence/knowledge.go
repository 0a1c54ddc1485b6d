package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"credence/engine/api"
)

// knowledgeFlags name the files of what is known about a table.
type knowledgeFlags struct {
	flags                           *pflag.FlagSet
	beliefs, require, forbid        []string
	tiers, beliefsSheet, tiersSheet string
	selectedBy                      []string
	strength                        float64
}

func defineKnowledge(flags *pflag.FlagSet) *knowledgeFlags {
	k := &knowledgeFlags{flags: flags}
	flags.StringArrayVar(&k.beliefs, "beliefs", nil, "`FILE` with the header from,to,forward,reverse,none, or arcs: a list from,to, a matrix or a network; may be repeated")
	flags.Float64Var(&k.strength, "strength", api.Defaults.ArcStrength, "how sure each of those arcs is, above 1/3 and up to 1")
	flags.StringArrayVar(&k.require, "require", nil, "`FILE` of arcs that the network must have; may be repeated")
	flags.StringArrayVar(&k.forbid, "forbid", nil, "`FILE` of arcs that it must not have; may be repeated")
	flags.StringVar(&k.tiers, "tiers", "", "`FILE` with the header variable,tier")
	flags.StringArrayVar(&k.selectedBy, "selected-by", nil, "a `COLUMN` decided which rows are in the table; may be repeated")
	flags.StringVar(&k.beliefsSheet, "beliefs-sheet", "", "the `NAME` of the beliefs' sheet in a workbook (default the first)")
	flags.StringVar(&k.tiersSheet, "tiers-sheet", "", "the `NAME` of the tiers' sheet")
	return k
}

// aboutTable starts a request for a file about the table. A copy, an indicator or a column whose role is a guess takes part once a belief names it.
func aboutTable(table api.Inspection, encoding string) api.KnowledgeFile {
	about := api.KnowledgeFile{Encoding: encoding}
	for _, column := range table.Columns {
		if *column.Recipe.Include || column.StandIn != "" || column.Displaced {
			about.Variables = append(about.Variables, column.Recipe.Name)
		} else {
			about.Aside = append(about.Aside, column.Recipe.Name)
		}
		if slices.Contains([]string{"groups", "time", "weights"}, column.SetAside) && !column.Displaced {
			about.Roles = append(about.Roles, column.Recipe.Name)
		}
		if ordered := column.Recipe.Ordered; ordered != nil && !*ordered && len(column.States) > 2 {
			about.Unordered = append(about.Unordered, column.Recipe.Name)
		}
	}
	return about
}

// read lays the files over a project's knowledge. Beliefs and tiers replace its own, and required and forbidden arcs add to them.
func (k *knowledgeFlags) read(ctx context.Context, c *console, about api.KnowledgeFile, known *api.Knowledge) error {
	beliefs, err1 := joined(k.beliefs, func(path string, earlier api.Knowledge) (api.Knowledge, error) {
		about.Experts = nil
		for _, belief := range earlier.Beliefs {
			if !slices.Contains(about.Experts, belief.Expert) {
				about.Experts = append(about.Experts, belief.Expert)
			}
		}
		return k.stated(ctx, c, about, sheetAt(path, k.beliefsSheet))
	})
	tiers, err2 := k.stated(ctx, c, about, sheetAt(k.tiers, k.tiersSheet))
	rules := func(paths []string, r api.NetworkBeliefsRequest) (api.Knowledge, error) {
		return joined(paths, func(path string, _ api.Knowledge) (api.Knowledge, error) {
			return c.arcsAsBeliefs(ctx, about, fileAt(path), r)
		})
	}
	required, err3 := rules(k.require, api.NetworkBeliefsRequest{Strength: 1})
	forbidden, err4 := rules(k.forbid, api.NetworkBeliefsRequest{Forbid: true})
	err := cmp.Or(err1, err2, err3, err4)
	if refusal, ok := errors.AsType[*api.Error](err); ok && refusal.Cause == "encoding" {
		return fmt.Errorf("%w See --beliefs-encoding", err)
	} else if err != nil {
		return err
	}
	if cmp.Or(k.beliefs...) != "" {
		known.Beliefs, known.Confounded, known.SelectedBy = nil, nil, nil
	} else if k.flags.Changed("strength") {
		return errors.New("--strength is that of the arcs in --beliefs, so give both")
	}
	if k.tiers != "" || len(beliefs.Tiers) > 0 {
		known.Tiers = nil
	}
	for _, file := range []api.Knowledge{beliefs, tiers, required, forbidden, {SelectedBy: k.selectedBy}} {
		extend(known, file)
	}
	return nil
}

func extend(known *api.Knowledge, more api.Knowledge) {
	known.Beliefs = append(known.Beliefs, more.Beliefs...)
	known.Confounded = append(known.Confounded, more.Confounded...)
	known.SelectedBy = append(known.SelectedBy, more.SelectedBy...)
	known.Tiers = append(known.Tiers, more.Tiers...)
}

// joined reads the files of one flag in turn. Only one may hold tiers, since nothing says how two lists of them interleave.
func joined(paths []string, read func(path string, earlier api.Knowledge) (api.Knowledge, error)) (all api.Knowledge, err error) {
	for i, path := range paths {
		if slices.Contains(paths[:i], path) {
			continue
		}
		file, err := read(path, all)
		if err != nil {
			return all, err
		}
		if len(file.Tiers) > 0 && len(all.Tiers) > 0 {
			return all, fmt.Errorf("%s holds tiers, and so does a file before it. Keep the tiers in one file", path)
		}
		extend(&all, file)
	}
	return all, nil
}

// stated reads beliefs or tiers, or takes arcs as beliefs. No path gives none.
func (k *knowledgeFlags) stated(ctx context.Context, c *console, about api.KnowledgeFile, file api.File) (api.Knowledge, error) {
	path := file.Name
	if path == "" {
		return api.Knowledge{}, nil
	}
	about.File = file
	switch kind, _ := c.Recognise(ctx, about); kind.Kind { // reading it will say what is wrong, if anything
	case "network":
		return c.arcsAsBeliefs(ctx, about, file, api.NetworkBeliefsRequest{Strength: k.strength})
	case "project", "other":
		return api.Knowledge{}, misplaced(path, kind, "beliefs")
	}
	c.noteSheet(ctx, file)
	known, err := c.ReadKnowledge(ctx, about)
	if slices.Contains(k.beliefs, path) && k.flags.Changed("strength") {
		c.notef("note: %s gives its own probabilities, so --strength has no effect.", path)
	}
	return known, err
}

// arcsAsBeliefs reads a list, a matrix or a network, which counts as an expert. No path gives no beliefs.
func (c *console) arcsAsBeliefs(ctx context.Context, about api.KnowledgeFile, file api.File, r api.NetworkBeliefsRequest) (api.Knowledge, error) {
	path := file.Name
	if path == "" {
		return api.Knowledge{}, nil
	}
	c.noteSheet(ctx, file)
	r.Network, r.Expert = file, path
	r.Variables, r.Aside, r.Encoding = about.Variables, about.Aside, about.Encoding
	found, err := c.NetworkBeliefs(ctx, r)
	if err != nil {
		return api.Knowledge{}, err
	}
	var gaps []string
	if len(found.Unmatched) > 0 {
		gaps = append(gaps, fmt.Sprintf("the table lacks these variables of %s, so their arcs are left out: %s.", path, strings.Join(found.Unmatched, ", ")))
	}
	if len(found.Aside) > 0 {
		gaps = append(gaps, fmt.Sprintf("these variables of %s are set aside, and their arcs with them: %s. See --include.", path, strings.Join(found.Aside, ", ")))
	}
	if len(gaps) > 0 && len(found.Beliefs)+len(found.Confounded)+len(found.SelectedBy) == 0 {
		return api.Knowledge{}, fmt.Errorf("no arc joins two columns in use; %s", strings.Join(gaps, " Also, "))
	}
	c.printNotes(append(found.Notes, gaps...))
	return api.Knowledge{Beliefs: found.Beliefs, Confounded: found.Confounded, SelectedBy: found.SelectedBy}, nil
}

// noteSheet says what was chosen or left out, if the file is a workbook.
func (c *console) noteSheet(ctx context.Context, file api.File) {
	sheet, _ := c.Sheet(ctx, file) // reading it will say what is wrong, if anything
	for _, note := range sheet.Notes {
		c.notef("note: %s: %s", file.Name, note)
	}
}
