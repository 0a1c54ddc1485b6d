package main

import (
	"context"
	"errors"

	"github.com/spf13/pflag"

	"credence/engine/api"
)

func defineScore(flags *pflag.FlagSet) action {
	network := flags.String("network", "", "network `FILE`, or CSV of arcs with the header from,to")
	r := defineRequest(flags)
	return func(ctx context.Context, c *console, operands []string) error {
		if *network == "" {
			return errors.New("say which graph to score with --network FILE")
		}
		var arcs []api.Arc
		request, err := r.requestWithGraph(ctx, c, operands[0], func(columns []string) (_ []api.Arc, err error) {
			arcs, err = c.ReadArcs(ctx, api.GraphFile{File: fileAt(*network), Columns: columns})
			return arcs, err
		})
		if err != nil {
			return err
		}
		result, err := c.Score(ctx, api.ScoreRequest{LearnRequest: request, Arcs: arcs})
		if err != nil {
			return err
		}
		table, _ := c.Describe(ctx, request.Data) // kept from just now
		c.printTableNotes(table)
		if r.json {
			return c.printJSON(result)
		}
		c.printScore(result.Score)
		return nil
	}
}

func (c *console) printScore(score api.Score) {
	c.printf("Data score   %14.6f\nBelief term  %14.6f\nTotal        %14.6f\n", score.Data, score.Prior, score.Total)
}
