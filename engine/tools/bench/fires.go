package main

import (
	"bytes"
	"context"
	"encoding/csv"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"credence/engine/api"
	"credence/engine/internal/base/lists"
	"credence/engine/internal/model/network"
)

func init() { suites["fires"] = benchFires }

const (
	fireSamples, fireRows = 20, 30
	fireTarget            = 0.38 // log-loss with the beliefs
)

// fireColumns ends with the one to predict.
var fireColumns = []string{"Temperature", "RH", "Ws", "Rain", "DC", "Fire"}

// benchFires learns from a few days of the Algerian forest fires (Abid and Izeboudjen, 2019), and predicts the others.
func benchFires(ctx context.Context, b *bench) error {
	var means [2][2]float64 // without and with the beliefs, by pseudocount
	err := b.eachFireSample(ctx, func(few, others string, stated []api.Belief) error {
		for i, beliefs := range [][]api.Belief{nil, stated} {
			losses, err := fireLosses(ctx, request(few, defaults, beliefs), others)
			if err != nil {
				return err
			}
			for pseudocount, loss := range losses {
				means[i][pseudocount] += loss / fireSamples
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	printHeader("log-loss for Fire", evenly, ours)
	for i, name := range []string{"no expert", "with the beliefs"} {
		printRow(name, fmt.Sprintf("%.3f", means[i][1]), fmt.Sprintf("%.3f", means[i][0]))
	}
	printRow("target", "", atMost(means[1][0], min(fireTarget, means[0][0])))
	fmt.Println()
	return nil
}

// eachFireSample hands over the paths of a few days and of the others, and the beliefs of three made-up experts.
func (b *bench) eachFireSample(ctx context.Context, try func(few, others string, beliefs []api.Belief) error) error {
	days, err := b.fireDays()
	if err != nil {
		return fmt.Errorf("%w; set REAL to a folder that holds the forest fires", err)
	}
	knowledge, err := newEngine().ReadKnowledge(ctx, api.KnowledgeFile{
		File: api.File{ID: filepath.Join(b.real, "..", "faults", "fires.beliefs.csv"), Name: "fires.beliefs.csv"}, Variables: fireColumns,
	})
	if err != nil {
		return err
	}
	for seed := range uint32(fireSamples) {
		rows := shuffled(days, network.Seeded(seed))
		few, others := filepath.Join(b.scratch, "fires.csv"), filepath.Join(b.scratch, "other-fires.csv")
		for path, part := range map[string][]string{few: rows[:fireRows], others: rows[fireRows:]} {
			if err := os.WriteFile(path, []byte(strings.Join(fireColumns, ",")+"\n"+strings.Join(part, "\n")), 0o600); err != nil {
				return err
			}
		}
		if err := try(few, others, knowledge.Beliefs); err != nil {
			return err
		}
	}
	return nil
}

// fireDays returns a line of CSV for each day.
func (b *bench) fireDays() ([]string, error) {
	text, err := os.ReadFile(filepath.Join(b.real, "forest-fires.txt"))
	if err != nil {
		return nil, err
	}
	reader := csv.NewReader(bytes.NewReader(text))
	reader.Comma = '\t'
	records, err := reader.ReadAll()
	if err != nil {
		return nil, err
	}
	return lists.Map(records[1:], func(record []string) string {
		return strings.Join(lists.Map(fireColumns, func(name string) string { return record[slices.Index(records[0], name)] }), ",")
	}), nil
}

// fireLosses learns a graph, and returns its mean log-loss on another table with no pseudocount and with 1.
func fireLosses(ctx context.Context, learning api.LearnRequest, others string) (losses [2]float64, err error) {
	engine := newEngine()
	result, err := engine.Learn(ctx, learning)
	if err != nil {
		return losses, err
	}
	fitted := api.Fitted{LearnRequest: learning}
	for _, arc := range result.Arcs {
		fitted.Arcs = append(fitted.Arcs, arc.Arc)
	}
	for pseudocount := range losses {
		fitted.Pseudocount = float64(pseudocount)
		predicted, err := engine.Predict(ctx, api.PredictRequest{Model: api.Model{Fitted: &fitted}, Target: "Fire", Rows: api.File{ID: others, Name: filepath.Base(others)}})
		if err != nil {
			return losses, err
		}
		records, err := csv.NewReader(strings.NewReader(predicted.CSV)).ReadAll()
		if err != nil {
			return losses, err
		}
		for _, record := range records[1:] {
			chance, err := strconv.ParseFloat(record[slices.Index(records[0], "P(Fire = "+record[len(fireColumns)-1]+")")], 64)
			if err != nil {
				return losses, err
			}
			losses[pseudocount] -= math.Log(chance) / float64(predicted.Rows)
		}
	}
	return losses, nil
}
