package main

import (
	"context"
	_ "embed"
	"fmt"
	"math"
	"math/rand/v2"
	"os/exec"
	"path/filepath"
	"slices"
	"time"

	"gonum.org/v1/gonum/floats"

	"credence/engine/api"
	"credence/engine/internal/data/dataset"
)

func init() { suites["inference"] = benchInference }

//go:embed inference.py
var inferenceScript string

// evidenceChanges is a series of questions to one network.
type evidenceChanges struct {
	Path      string
	Variables []string
	Evidence  [][]api.Assignment
}

// timedAnswers has, for each question, the time taken and all marginals, concatenated.
type timedAnswers struct {
	Seconds   []float64
	Marginals [][]float64
}

var inferenceJob = newJob("inference", func(changes evidenceChanges) (answers timedAnswers, err error) {
	e, model := newEngine(), api.Model{Network: &api.File{ID: changes.Path, Name: changes.Path}}
	for _, given := range changes.Evidence {
		start := time.Now()
		result, err := e.Query(context.Background(), api.QueryRequest{Scenario: api.Scenario{Model: model, Given: given}})
		if err != nil {
			return answers, err
		}
		answers.Seconds = append(answers.Seconds, time.Since(start).Seconds())
		var marginals []float64
		for _, marginal := range result.Posteriors {
			marginals = append(marginals, marginal.Probabilities...)
		}
		answers.Marginals = append(answers.Marginals, marginals)
	}
	return answers, nil
})

// benchInference times all marginals after a change of evidence, in WebAssembly and in pyAgrum.
func benchInference(ctx context.Context, b *bench) error {
	version := b.pyagrum(ctx)
	withPeer := version != ""
	if withPeer {
		printHeader("network", "Credence", "pyAgrum "+version, "ratio", "target", "largest difference")
	} else {
		printHeader("network", "Credence")
	}
	for _, name := range []string{"alarm", "hepar2", "win95pts"} {
		changes, err := b.drawEvidence(name)
		if err != nil {
			return err
		}
		ours, err := inferenceJob.run(ctx, b, changes)
		if err != nil {
			return err
		}
		cells := []string{name, ours.typical()}
		if withPeer {
			theirs, err := b.askPyAgrum(ctx, changes)
			if err != nil {
				return err
			}
			slower := median(ours.Seconds) / median(theirs.Seconds)
			difference := floats.Distance(slices.Concat(ours.Marginals...), slices.Concat(theirs.Marginals...), math.Inf(1))
			cells = append(cells, theirs.typical(), fmt.Sprintf("%.2f", slower), atMost(slower, 2), fmt.Sprintf("%.0e", difference))
		}
		printRow(cells...)
	}
	fmt.Println()
	return nil
}

func (a timedAnswers) typical() string { return fmt.Sprintf("%.2f ms", 1000*median(a.Seconds)) }

// drawEvidence observes one to five variables in each of some rows drawn from a network.
func (b *bench) drawEvidence(name string) (evidenceChanges, error) {
	const cases, mostObserved = 300, 5
	net, err := b.network(name)
	if err != nil {
		return evidenceChanges{}, err
	}
	changes := evidenceChanges{Path: filepath.Join(b.networks, name+".bif"), Variables: dataset.Names(net.Variables())}
	random := rand.New(rand.NewPCG(1, 0))
	sample := net.Sample(cases, random)
	for row := range cases {
		var given []api.Assignment
		for _, v := range random.Perm(len(net.Nodes))[:1+row%mostObserved] {
			column := sample.Columns[v]
			given = append(given, api.Assignment{Variable: column.Name, State: column.States[column.Codes[row]]})
		}
		changes.Evidence = append(changes.Evidence, given)
	}
	return changes, nil
}

func (b *bench) askPyAgrum(ctx context.Context, changes evidenceChanges) (timedAnswers, error) {
	path := filepath.Join(b.scratch, "evidence.json")
	if err := writeJSON(path, changes); err != nil {
		return timedAnswers{}, err
	}
	return outputOf[timedAnswers](exec.CommandContext(ctx, b.python, "-c", inferenceScript, changes.Path, path))
}
