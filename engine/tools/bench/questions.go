package main

import (
	"context"
	"fmt"

	"gonum.org/v1/gonum/stat"

	"credence/engine/api"
	"credence/engine/internal/graph/dag"
	"credence/engine/internal/structure/belief"
)

func init() { suites["questions"] = benchQuestions }

const (
	questionsAsked = 5
	plausibleLink  = 0.05
)

// The strategies for choosing questions.
const (
	askSuggested = iota
	askRandom
	askPlausible
	askNothing
)

var strategies = [...]string{"five suggested", "five random pairs", "five random pairs with a link above 5%", "none"}

// benchQuestions compares true answers to the suggested questions with true answers to random ones.
func benchQuestions(ctx context.Context, b *bench) error {
	cases, err := b.benchmarkCases(b.benchmark)
	if err != nil {
		return err
	}
	results, err := measureEach(ctx, cases, answerQuestions)
	if err != nil {
		return err
	}
	fmt.Printf("Means over %d samples, ± the standard error of the paired difference.\n\n", len(cases))
	printHeader("questions", "Hamming before", "after", "above suggested")
	for strategy, name := range strategies[:askNothing] {
		var before, after, excess []float64
		for _, r := range results {
			before, after, excess = append(before, r[askNothing]), append(after, r[strategy]), append(excess, r[strategy]-r[askSuggested])
		}
		mean, deviation := stat.MeanStdDev(excess, nil)
		printRow(name, fmt.Sprintf("%.2f", stat.Mean(before, nil)), fmt.Sprintf("%.2f", stat.Mean(after, nil)),
			fmt.Sprintf("%+.2f ± %.2f", mean, stat.StdErr(deviation, float64(len(excess)))))
	}
	fmt.Println()
	return nil
}

// answerQuestions returns the Hamming distance after each strategy.
func answerQuestions(ctx context.Context, c *testCase) (distances [len(strategies)]float64, err error) {
	engine, random := newEngine(), c.random()
	before, err := c.learn(ctx, engine, defaults, nil)
	if err != nil {
		return distances, err
	}
	distances[askNothing] = c.hamming(before.graph)
	var asked [askNothing][]dag.Arc
	for _, question := range before.Questions {
		asked[askSuggested] = append(asked[askSuggested], c.pair(question.From, question.To))
	}
	asked[askRandom] = shuffled(c.pairs(func(dag.Arc) bool { return true }), random)
	for _, pair := range shuffled(before.Pairs, random) {
		if pair.Forward+pair.Reverse > plausibleLink {
			asked[askPlausible] = append(asked[askPlausible], c.pair(pair.From, pair.To))
		}
	}
	for strategy, pairs := range asked {
		var answers []api.Belief
		for _, pair := range pairs[:min(questionsAsked, len(pairs))] {
			answers = append(answers, c.claim(pair, belief.StateIn(c.truth, pair)))
		}
		after, err := c.learn(ctx, engine, defaults, answers)
		if err != nil {
			return distances, err
		}
		distances[strategy] = c.hamming(after.graph)
	}
	return distances, nil
}
