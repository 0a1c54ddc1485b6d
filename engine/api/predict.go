package api

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"

	"credence/engine/internal/ask/predict"
	"credence/engine/internal/base/lists"
	"credence/engine/internal/base/words"
	"credence/engine/internal/data/prepare"
	"credence/engine/internal/data/statfile"
	"credence/engine/internal/data/table"
)

// Predict predicts a variable in each row of another table.
func (e *Engine) Predict(ctx context.Context, request PredictRequest) (Prediction, error) {
	m, isSimulated, err := e.outline(ctx, request.Model)
	if err != nil {
		return Prediction{}, err
	}
	target, err := m.Names.Find(request.Target)
	if err != nil {
		return Prediction{}, refuse("For the column to predict, %v.", err)
	}
	guesser, cautions := predict.ByTables(m.Net, target), m.Omissions()
	if isSimulated {
		networks, err := e.ensembleOf(ctx, *request.Model.Fitted)
		if err != nil {
			return Prediction{}, err
		}
		if guesser = predict.ByEnsemble(networks, target); networks.Unsettled {
			cautions = append(cautions, "Learning has not settled, so these predictions may change with the seed.")
		}
	}
	if time := m.Roles.Time; time != nil {
		cautions = append(cautions, fmt.Sprintf("This is no forecast: each row is predicted from its own cells, as any %s of the learned table might be. Its “%s” and the rows before it are not used.", time.Unit, time.Name))
	}
	if groups := m.Roles.Groups; groups != nil {
		cautions = append(cautions, fmt.Sprintf("Each row is predicted as if its “%s” were new, so that column is not used.", groups.Name))
	}
	var result Prediction
	annotator, list := predict.NewAnnotator(guesser), func(guess predict.Guess) {
		if request.Listed {
			result.Predictions = append(result.Predictions, nameGuess(guess, m.Net.Nodes[target].States))
		}
	}
	learned := table.Layout{Header: new(true)}
	if fitted := request.Model.Fitted; fitted != nil {
		own, err := e.prepare(ctx, fitted.Data)
		if err != nil {
			return Prediction{}, err
		}
		learned = own.table.Layout
		annotator.ReadLike(own.Columns)
	}
	annotated, notes, err := readText(ctx, e, request.Rows, func(source *io.SectionReader) (predict.Annotated, error) {
		rows, err := loadRows(ctx, source, request.Layout, learned)
		if err != nil {
			return predict.Annotated{}, err
		}
		return annotator.Annotate(ctx, rows, list)
	})
	if result.Rows, result.Notes = annotated.Rows, append([]string{}, slices.Concat(notes, cautions, annotated.Notes)...); !request.Listed {
		result.CSV = annotated.CSV
	}
	return result, err
}

func nameGuess(guess predict.Guess, states []string) Predicted {
	if guess.Probabilities == nil {
		return Predicted{Interval: (*Interval)(guess.Number)}
	}
	predicted := Predicted{State: states[guess.Likeliest()], Probabilities: map[string]float64{}}
	for state, p := range guess.Probabilities {
		predicted.Probabilities[states[state]] = p
	}
	return predicted
}

// maxPredictedBytes bounds a table to predict in, whose copy is built in memory.
const maxPredictedBytes = 100_000_000

// loadRows reads a table to predict in. Columns go by name, so it has a header if the learned table had one.
func loadRows(ctx context.Context, source *io.SectionReader, chosen Layout, learned table.Layout) (*prepare.Table, error) {
	if source.Size() > maxPredictedBytes {
		return nil, fmt.Errorf("the table is larger than %d MB, the limit for predictions. Split it", maxPredictedBytes/1_000_000)
	}
	layout := table.Layout(chosen)
	layout.Header, layout.Tidy = cmp.Or(layout.Header, learned.Header), cmp.Or(layout.Tidy, learned.Tidy)
	rows, err := prepare.Load(source, layout, ticker(ctx, "Reading the table"))
	if err != nil || statfile.Is(source) { // such a file keeps its empty rows
		return rows, err
	}
	empty, err := table.EmptyRows(io.NewSectionReader(source, 0, source.Size()), rows.Layout)
	if empty != nil {
		rows.Notes = append(rows.Notes, fmt.Sprintf("The predictions leave out %s with no cell filled, the first on line %d.", words.Counted(len(empty), "row"), empty[0]))
	}
	return rows, err
}

// Fold learns the structure and the tables from some of the rows, with
// and without the knowledge, and predicts the target in others.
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
	data, _ := e.dataset(ctx, request.Data) // kept from just now
	fold, err := predict.RunFold(ctx, whole, data, target, request.Index, request.Pseudocount)
	return Fold(fold), refusal(err)
}

// Validate sums up the folds. The knowledge helped or hurt if it moved the
// mean loss by more than twice the standard error of the paired difference.
func (*Engine) Validate(_ context.Context, request Folds) (Validation, error) {
	v, err := predict.Validate(lists.Map(request.Folds, func(f Fold) predict.Fold { return predict.Fold(f) }))
	return Validation{v.Rows, Performance(v.ByFrequency), Performance(v.DataAlone), Performance(v.WithBeliefs), v.Verdict, v.VerdictWords, v.IsNumber, v.Unsettled}, refusal(err)
}
