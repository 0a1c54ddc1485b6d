package main

import (
	"context"
	"encoding/csv"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/gonum/mat"

	"credence/engine/api"
	"credence/engine/internal/base/lists"
	"credence/engine/internal/data/table"
)

func init() { suites["prediction"] = benchPrediction }

const (
	learnedRows                             = 360
	predictionErrorTarget                   = 1.1 // times that of least squares
	leastHeldTarget, mostHeldTarget float64 = 0.87, 0.93
)

// predictionTrial holds means over rows. The squared errors are in units of the outcome's variance.
type predictionTrial struct{ ours, leastSquares, held float64 }

// benchPrediction learns from the first rows of each 480-row study, with no tiers, and predicts the outcome in the others.
func benchPrediction(ctx context.Context, b *bench) error {
	studies, err := readStudies[study](b, "effects")
	if err != nil {
		return err
	}
	printHeader("studies", "tables", "error", "least squares", "ratio", "intervals hold")
	summarise := func(title string, trials []predictionTrial) (ratio, held float64) {
		var ours, theirs float64
		n := float64(len(trials))
		for _, t := range trials {
			ours, theirs, held = ours+t.ours/n, theirs+t.leastSquares/n, held+t.held/n
		}
		ours, theirs = math.Sqrt(ours), math.Sqrt(theirs)
		printRow(title, strconv.Itoa(len(trials)), fmt.Sprintf("%.3f", ours), fmt.Sprintf("%.3f", theirs), fmt.Sprintf("%.3f", ours/theirs), fmt.Sprintf("%.1f%%", 100*held))
		return ours / theirs, held
	}
	var all []predictionTrial
	for _, kind := range []string{"few", "many", "curved"} {
		trials, err := measureEach(ctx, slices.DeleteFunc(slices.Clone(studies), func(s study) bool {
			return !strings.Contains(s.Sample, "-"+kind+"-480-") || !b.samples.MatchString(s.Sample)
		}), b.tryPrediction)
		if err != nil {
			return err
		}
		summarise(kind, trials)
		all = append(all, trials...)
	}
	ratio, held := summarise("**all**", all)
	fmt.Printf("\nRatio %s. Intervals hold %s, and %s.\n\n", atMost(ratio, predictionErrorTarget), atLeast(held, leastHeldTarget), atMost(held, mostHeldTarget))
	return nil
}

func (b *bench) tryPrediction(ctx context.Context, s study) (trial predictionTrial, err error) {
	text, err := os.ReadFile(b.studyPath(s.Sample))
	if err != nil {
		return trial, err
	}
	records, err := csv.NewReader(strings.NewReader(string(text))).ReadAll()
	if err != nil {
		return trial, err
	}
	paths := [2]string{filepath.Join(b.scratch, s.Sample+"-old.csv"), filepath.Join(b.scratch, s.Sample+"-new.csv")}
	for i, rows := range [][][]string{records[1 : 1+learnedRows], records[1+learnedRows:]} {
		if err := os.WriteFile(paths[i], []byte(table.CSV(slices.Values(slices.Concat(records[:1], rows)))), 0o600); err != nil {
			return trial, err
		}
	}
	model := api.Model{Fitted: &api.Fitted{LearnRequest: request(paths[0], defaults, nil)}}
	ours, err := newEngine().Predict(ctx, api.PredictRequest{Model: model, Target: s.Question.On, Rows: api.File{ID: paths[1]}, Listed: true})
	if err != nil {
		return trial, err
	}
	outcomes, theirs, err := leastSquares(records[1:], slices.Index(records[0], s.Question.On))
	if err != nil {
		return trial, err
	}
	share := 1 / float64(len(outcomes))
	for i, y := range outcomes {
		p := ours.Predictions[i]
		ourError, theirError := (p.Estimate-y)/s.Unit, (theirs[i]-y)/s.Unit
		trial.ours += share * ourError * ourError
		if trial.leastSquares += share * theirError * theirError; p.Low <= y && y <= p.High {
			trial.held += share
		}
	}
	return trial, nil
}

// leastSquares fits the first rows with gonum, with a term for each number and for each state but the first.
// It returns the target's values and predictions in the other rows.
func leastSquares(rows [][]string, target int) (outcomes, predictions []float64, err error) {
	terms := [][]float64{slices.Repeat([]float64{1}, len(rows))}
	for v := range rows[0] {
		cells, isNumber := lists.Map(rows, func(row []string) string { return row[v] }), true
		numbers := lists.Map(cells, func(cell string) float64 {
			x, err := strconv.ParseFloat(cell, 64)
			isNumber = isNumber && err == nil
			return x
		})
		switch {
		case v == target:
			outcomes = numbers
		case isNumber:
			terms = append(terms, numbers)
		default:
			for _, state := range slices.Compact(slices.Sorted(slices.Values(cells[:learnedRows])))[1:] {
				terms = append(terms, lists.Map(cells, func(cell string) float64 { return map[bool]float64{true: 1}[cell == state] }))
			}
		}
	}
	design := mat.NewDense(len(terms), len(rows), slices.Concat(terms...))
	var coefficients, fitted mat.VecDense
	if err := coefficients.SolveVec(design.Slice(0, len(terms), 0, learnedRows).T(), mat.NewVecDense(learnedRows, outcomes[:learnedRows])); err != nil {
		return nil, nil, err
	}
	fitted.MulVec(design.T(), &coefficients)
	return outcomes[learnedRows:], fitted.RawVector().Data[learnedRows:], nil
}
