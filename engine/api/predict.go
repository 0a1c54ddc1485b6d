package api

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/gonum/floats"

	"credence/engine/internal/dataset"
	"credence/engine/internal/infer"
	"credence/engine/internal/lists"
	"credence/engine/internal/names"
	"credence/engine/internal/network"
	"credence/engine/internal/predict"
	"credence/engine/internal/prepare"
	"credence/engine/internal/progress"
	"credence/engine/internal/table"
	"credence/engine/internal/words"
)

// maxPredictBytes bounds the other table, whose copy is built in memory.
const maxPredictBytes = 100_000_000

// input is where one node's evidence comes from.
type input struct {
	names  []string // that its column may have
	read   prepare.CellReader
	column int    // in the other table, or −1
	stray  string // a cell that was not understood
	strays int
}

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
	inputs, layout, err := e.inputsOf(ctx, request.Model, net)
	if err != nil {
		return Prediction{}, err
	}
	return read(e, request.Rows, func(source *io.SectionReader) (Prediction, error) {
		if source.Size() > maxPredictBytes {
			return Prediction{}, fmt.Errorf("the file is larger than %d MB, the limit for predictions. Split it", maxPredictBytes/1_000_000)
		}
		reader, err := table.Open(source, layout)
		if err != nil {
			return Prediction{}, err
		}
		return (&prediction{net: net, target: target, inputs: inputs}).run(ctx, reader)
	})
}

// inputsOf also returns what carries over from the layout of the model's own table.
func (e *Engine) inputsOf(ctx context.Context, model Model, net *network.Network) ([]input, table.Layout, error) {
	inputs := lists.Map(net.Variables(), func(v dataset.Variable) input { return input{names: []string{v.Name}, read: prepare.ReaderOf(v)} })
	if model.Fitted == nil {
		return inputs, table.Layout{Header: new(true)}, nil
	}
	own, err := e.prepare(ctx, model.Fitted.Data)
	if err != nil {
		return nil, table.Layout{}, err
	}
	for _, column := range own.Columns {
		if v := slices.IndexFunc(net.Nodes, func(n network.Node) bool { return n.Name == column.Recipe.Name }); v >= 0 && *column.Recipe.Include {
			inputs[v] = input{names: []string{column.Recipe.Source, column.Recipe.Name}, read: column.Reader(net.Nodes[v].Variable)}
		}
	}
	return inputs, table.Layout{Encoding: own.table.Layout.Encoding, Header: own.table.Layout.Header}, nil
}

// prediction is one pass over the other table.
type prediction struct {
	net    *network.Network
	target int
	inputs []input

	rows, impossible, labelled, hits int
}

func (p *prediction) run(ctx context.Context, reader *table.Reader) (Prediction, error) {
	header := slices.Clone(reader.Header)
	for i, name := range header {
		if header[i] = table.Unguard(name); name == "" {
			header[i] = fmt.Sprint("Column ", i+1)
		}
	}
	if !p.match(names.NewIndex(header)) {
		return Prediction{}, fmt.Errorf("no column is named like a variable that could predict “%s”. Give it the header of the table that was learned from", p.net.Nodes[p.target].Name)
	}
	target, predictor := p.net.Nodes[p.target], predict.New(p.net, p.target)
	header = append(append(header, "Predicted "+target.Name), lists.Map(target.States, func(state string) string { return "P(" + target.Name + " = " + state + ")" })...)
	var failure error
	text, err := csvText(func(yield func([]string) bool) {
		yield(header)
		failure = reader.Rows(func(record table.Record) error {
			cells := lists.Map(record.Cells, table.Unguard)
			added, err := p.answer(predictor, cells)
			yield(append(cells, added...))
			progress.Tell(ctx, func() progress.Report {
				return progress.Report{Stage: "Predicting row " + words.Count(float64(p.rows))}
			})
			return errors.Join(err, ctx.Err())
		})
	})
	return Prediction{text.Text, p.rows, p.notes()}, errors.Join(failure, err)
}

// match finds each node's column, and reports whether any but the target has one.
func (p *prediction) match(header names.Index) (useful bool) {
	for v := range p.inputs {
		in := &p.inputs[v]
		in.column = -1
		for _, name := range slices.Backward(in.names) {
			if column, err := header.Find(name); err == nil {
				in.column, useful = column, useful || v != p.target
			}
		}
	}
	return useful
}

// answer returns the cells to add to a row, which are blank if the network rules the row out.
func (p *prediction) answer(predictor *predict.Predictor, cells []string) ([]string, error) {
	codes := slices.Repeat([]uint8{dataset.Missing}, len(p.inputs))
	for v := range p.inputs {
		if in := &p.inputs[v]; in.column >= 0 {
			var understood bool
			if codes[v], understood = in.read(cells[in.column]); !understood {
				in.stray, in.strays = cells[in.column], in.strays+1
			}
		}
	}
	p.rows++
	states := p.net.Nodes[p.target].States
	posterior, err := predictor.Row(codes)
	if errors.Is(err, infer.ErrImpossible) {
		p.impossible++
		return make([]string, 1+len(states)), nil
	} else if err != nil {
		return nil, err
	}
	best := floats.MaxIdx(posterior)
	if codes[p.target] != dataset.Missing {
		if p.labelled++; int(codes[p.target]) == best {
			p.hits++
		}
	}
	return append([]string{states[best]}, lists.Map(posterior, func(x float64) string { return strconv.FormatFloat(x, 'g', 6, 64) })...), nil
}

func (p *prediction) notes() []string {
	notes := []string{}
	var absent []string
	for v, in := range p.inputs {
		if name := p.net.Nodes[v].Name; in.column < 0 && v != p.target {
			absent = append(absent, "“"+name+"”")
		} else if in.strays > 0 {
			notes = append(notes, fmt.Sprintf("“%s” has %s that the network does not know, such as “%s”, read as missing.", name, words.Counted(in.strays, "cell"), in.stray))
		}
	}
	if absent != nil {
		notes = append(notes, "The table lacks "+strings.Join(absent, ", ")+", read as missing.")
	}
	if p.impossible > 0 {
		notes = append(notes, "The network rules out "+words.Counted(p.impossible, "row")+", left without a prediction.")
	}
	if p.labelled > 0 {
		notes = append(notes, fmt.Sprintf("Right in %.0f%% of the %s that had the answer.", 100*float64(p.hits)/float64(p.labelled), words.Counted(p.labelled, "row")))
	}
	return notes
}
