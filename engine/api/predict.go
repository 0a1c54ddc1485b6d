package api

import (
	"context"
	"io"

	"credence/engine/internal/lists"
	"credence/engine/internal/predict"
)

// Predict adds the posterior of a variable to each row of another table.
func (e *Engine) Predict(ctx context.Context, request PredictRequest) (Prediction, error) {
	net, _, err := e.build(ctx, request.Model)
	if err != nil {
		return Prediction{}, err
	}
	target, err := indexOf(net.Variables()).Find(request.Target)
	if err != nil {
		return Prediction{}, refuse("For the column to predict, %v.", err)
	}
	annotator := predict.NewAnnotator(net, target)
	if fitted := request.Model.Fitted; fitted != nil {
		own, err := e.prepare(ctx, fitted.Data)
		if err != nil {
			return Prediction{}, err
		}
		annotator.ReadLike(own.table.Layout, own.Columns)
	}
	annotated, notes, err := readText(ctx, e, request.Rows, func(source *io.SectionReader) (predict.Annotated, error) { return annotator.Annotate(ctx, source) })
	annotated.Notes = append(notes, annotated.Notes...)
	return Prediction(annotated), err
}

// Fold learns the structure and the tables from five sixths of the rows, with
// and without the knowledge, and predicts the target in the rest.
func (e *Engine) Fold(ctx context.Context, request FoldRequest) (Fold, error) {
	if err := checkPseudocount(request.Pseudocount); err != nil {
		return Fold{}, err
	}
	whole, err := e.task(ctx, request.LearnRequest)
	if err != nil {
		return Fold{}, err
	}
	target, err := whole.Names.Find(request.Target)
	if err != nil {
		return Fold{}, refuse("For the column to predict, %v.", err)
	}
	fold, err := predict.RunFold(ctx, whole, target, request.Index, request.Pseudocount)
	return Fold(fold), refusal(err)
}

// Validate sums up the folds. The knowledge helped or hurt if it moved the
// log-loss by more than twice the standard error of the paired difference.
func (*Engine) Validate(_ context.Context, request Folds) (Validation, error) {
	v, err := predict.Validate(lists.Map(request.Folds, func(f Fold) predict.Fold { return predict.Fold(f) }))
	return Validation{v.Rows, Performance(v.ByFrequency), Performance(v.DataAlone), Performance(v.WithBeliefs), v.Verdict, v.VerdictWords}, refusal(err)
}
