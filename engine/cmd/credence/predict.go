package main

import (
	"context"
	"errors"

	"github.com/spf13/pflag"

	"credence/engine/api"
)

func definePredict(flags *pflag.FlagSet) action {
	target := flags.String("target", "", "the column to predict")
	path := flags.String("new", "", "the `FILE` of rows to predict in")
	sheet := flags.String("new-sheet", "", "the sheet of that file, if it is a workbook")
	encoding := flags.String("new-encoding", "", "the encoding of that file, if it is not UTF-8")
	r := defineRequest(flags)
	r.defineSearch()
	flags.Float64Var(&r.pseudocount, "pseudocount", 0, "predict by tables, with numbers in bins and this many imaginary rows spread over each table")
	return func(ctx context.Context, c *console, operands []string) error {
		if *target == "" || *path == "" {
			return errors.New("name the column with --target and the rows with --new; see credence predict --help")
		}
		rows := sheetAt(*path, *sheet)
		if _, err := c.open(rows); err != nil { // before the search, which may be long
			return err
		}
		request, err := r.request(ctx, c, operands[0], api.Arc{From: *target, To: *target})
		if err != nil {
			return err
		}
		ctx = api.WithProgress(ctx, c.warnOfLongWait())
		learned, err := c.Learn(ctx, request)
		if err != nil {
			return err
		}
		c.printNotes(learned.Notes)
		prediction, err := c.Predict(ctx, api.PredictRequest{
			Model: r.fitted(request, learned), Target: *target, Rows: rows, Layout: api.Layout{Encoding: *encoding}, Listed: r.json,
		})
		if refusal, ok := errors.AsType[*api.Error](err); ok && refusal.Cause == "encoding" {
			return errors.Join(err, errors.New("name it with --new-encoding"))
		}
		c.printNotes(prediction.Notes)
		return show(c, prediction, err, r.json, func(p api.Prediction) { c.printData(p.CSV) })
	}
}

// fitted is the model that a run learned.
func (r *requestFlags) fitted(request api.LearnRequest, learned api.LearnResult) api.Model {
	fitted := &api.Fitted{LearnRequest: request, Pseudocount: r.pseudocount}
	for _, arc := range learned.Arcs {
		fitted.Arcs = append(fitted.Arcs, arc.Arc)
	}
	return api.Model{Fitted: fitted}
}
