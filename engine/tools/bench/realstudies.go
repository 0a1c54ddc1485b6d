package main

import (
	"context"
	"fmt"
	"path/filepath"

	"credence/engine/api"
)

func init() { suites["real-studies"] = benchRealStudies }

// realStudy is a published table with a question, and the answer that careful analyses give.
type realStudy struct {
	name      string
	question  api.EffectQuestion
	reference float64
}

func (s realStudy) String() string { return s.name }

var nhefs = realStudy{"nhefs", api.EffectQuestion{Cause: "qsmk", Outcome: "wt82_71"}, 3.46}

var realStudies = []realStudy{
	nhefs,
	{"lalonde", api.EffectQuestion{Cause: "treat", Outcome: "re78"}, 1075},
	{"savings", api.EffectQuestion{Cause: "e401k", Outcome: "nettfa"}, 8.8},
	{"colon", api.EffectQuestion{Cause: "rx", Outcome: "status", From: "Obs", To: "Lev+5FU"}, -0.129},
}

// benchRealStudies sets 95% intervals beside the references, with each table's tiers and with none.
func benchRealStudies(ctx context.Context, b *bench) error {
	rows, err := measureEach(ctx, realStudies, func(ctx context.Context, s realStudy) ([]string, error) {
		r, err := b.realRequest(ctx, s)
		if err != nil {
			return nil, err
		}
		cells, engine := []string{s.name, fmt.Sprint(s.reference)}, newEngine()
		for _, r.Knowledge = range []api.Knowledge{r.Knowledge, {}} {
			e, err := engine.Effect(ctx, r)
			if err != nil {
				return nil, err
			}
			cell := fmt.Sprintf("%.4g (%.4g to %.4g)", e.Estimate, e.Low, e.High)
			if s.reference < e.Low || s.reference > e.High {
				cell += " **missed**"
			}
			cells = append(cells, cell)
		}
		return cells, nil
	})
	printHeader("study", "reference", "with tiers", "with none")
	for _, cells := range rows {
		printRow(cells...)
	}
	fmt.Println()
	return err
}

// realRequest asks a study's question, with its tiers.
func (b *bench) realRequest(ctx context.Context, s realStudy) (r api.EffectRequest, err error) {
	path := filepath.Join(b.real, "studies", s.name)
	r = api.EffectRequest{LearnRequest: request(path+".csv", defaults, nil), Question: s.question, Level: 0.95}
	r.Knowledge, err = readKnowledge(ctx, r.Data, path+".tiers.csv")
	return r, err
}

// readKnowledge reads a file of beliefs or tiers about a table.
func readKnowledge(ctx context.Context, data api.Data, path string) (api.Knowledge, error) {
	engine, file := newEngine(), api.KnowledgeFile{File: api.File{ID: path, Name: filepath.Base(path)}}
	table, err := engine.Describe(ctx, data)
	if err != nil {
		return api.Knowledge{}, err
	}
	for _, variable := range table.Variables {
		file.Variables = append(file.Variables, variable.Name)
	}
	return engine.ReadKnowledge(ctx, file)
}
