package predict

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/gonum/floats"

	"credence/engine/internal/ask/infer"
	"credence/engine/internal/base/lists"
	"credence/engine/internal/base/names"
	"credence/engine/internal/base/progress"
	"credence/engine/internal/base/words"
	"credence/engine/internal/data/dataset"
	"credence/engine/internal/data/prepare"
	"credence/engine/internal/data/table"
	"credence/engine/internal/model/network"
)

// input is where one node's evidence comes from.
type input struct {
	names   []string        // that its column may have
	learned *prepare.Column // that the node was made of, if it was fitted
	read    prepare.CellReader
	doubt   string // about how its cells are written
	column  int    // in the table, or −1
	stray   string // a cell that was not understood
	strays  int

	indicators []int // their columns, if the node was made of indicators and the table has them in its place
}

func (in *input) isPresent() bool { return in.column >= 0 || in.indicators != nil }

// findIndicators needs them all, since a row without one on may belong to any that is absent.
func (in *input) findIndicators(header names.Index) (columns []int) {
	for _, indicator := range in.learned.Indicators {
		column, err := header.Find(indicator.Source)
		if err != nil {
			return nil
		}
		columns = append(columns, column)
	}
	return columns
}

// code reads the node's state in a row.
func (in *input) code(cells []string) uint8 {
	var cell string
	if in.indicators == nil {
		cell = cells[in.column]
	} else if level, valid := in.learned.Level(func(i int) string { return cells[in.indicators[i]] }); valid {
		cell = level
	} else {
		in.stray, in.strays = strings.Join(lists.Map(in.indicators, func(column int) string { return cells[column] }), " "), in.strays+1
		return dataset.Missing
	}
	code, understood := in.read(cell)
	if !understood {
		in.stray, in.strays = cell, in.strays+1
	}
	return code
}

// Annotator adds the posterior of a target to each row of one table.
type Annotator struct {
	net    *network.Network
	target int
	inputs []input

	rows, impossible, labelled, hits int
}

// Annotated is a table with the likeliest state and each state's probability added.
type Annotated struct {
	CSV   string
	Rows  int
	Notes []string
}

// NewAnnotator expects a column for each node, with the node's own name and states.
func NewAnnotator(net *network.Network, target int) *Annotator {
	inputs := lists.Map(net.Variables(), func(v dataset.Variable) input { return input{names: []string{v.Name}} })
	return &Annotator{net: net, target: target, inputs: inputs}
}

// ReadLike has cells binned and merged as those were that the network was fitted to.
func (a *Annotator) ReadLike(columns []*prepare.Column) {
	for _, column := range columns {
		if v := slices.IndexFunc(a.net.Nodes, func(n network.Node) bool { return n.Name == column.Recipe.Name }); v >= 0 && *column.Recipe.Include {
			a.inputs[v] = input{names: []string{column.Recipe.Source, column.Recipe.Name}, learned: column}
		}
	}
}

// Annotate predicts in each row. Call it once.
func (a *Annotator) Annotate(ctx context.Context, rows *prepare.Table) (Annotated, error) {
	if !a.match(rows) {
		return Annotated{}, fmt.Errorf("no column is named like a variable that could predict “%s”. Give it the header of the table that was learned from", a.net.Nodes[a.target].Name)
	}
	target, predictor := a.net.Nodes[a.target], New(a.net, a.target)
	header := append(append(rows.Names(), "Predicted "+target.Name), lists.Map(target.States, func(state string) string { return "P(" + target.Name + " = " + state + ")" })...)
	var failure error
	text := table.CSV(func(yield func([]string) bool) {
		yield(header)
		for cells := range rows.InOrder {
			added, err := a.answer(ctx, predictor, cells)
			if failure = errors.Join(err, ctx.Err()); failure != nil || !yield(slices.Concat(cells, added)) {
				return
			}
			progress.Tell(ctx, func() progress.Report {
				return progress.Report{Stage: "Predicting", Fraction: float64(a.rows) / float64(rows.Rows)}
			})
		}
	})
	return Annotated{text, a.rows, append(slices.Clone(rows.Notes), a.notes()...)}, failure
}

// match finds each node's column, and reports whether any but the target has one.
func (a *Annotator) match(rows *prepare.Table) (useful bool) {
	header := names.NewIndex(rows.Names())
	for v := range a.inputs {
		in := &a.inputs[v]
		in.column = -1
		for _, name := range slices.Backward(in.names) {
			if column, err := header.Find(name); err == nil {
				in.column = column
			}
		}
		if variable := a.net.Nodes[v].Variable; in.column >= 0 {
			in.read, in.doubt = rows.ReaderAs(in.column, variable, in.learned)
		} else if in.learned != nil {
			in.indicators, in.read = in.findIndicators(header), in.learned.LevelReader(variable)
		}
		useful = useful || in.isPresent() && v != a.target
	}
	return useful
}

// answer returns the cells to add to a row, which are blank if the network rules the row out.
func (a *Annotator) answer(ctx context.Context, predictor *Predictor, cells []string) ([]string, error) {
	codes := slices.Repeat([]uint8{dataset.Missing}, len(a.inputs))
	for v := range a.inputs {
		if in := &a.inputs[v]; in.isPresent() {
			codes[v] = in.code(cells)
		}
	}
	a.rows++
	states := a.net.Nodes[a.target].States
	posterior, err := predictor.Row(ctx, codes)
	if errors.Is(err, infer.ErrImpossible) {
		a.impossible++
		return make([]string, 1+len(states)), nil
	} else if err != nil {
		return nil, err
	}
	best := floats.MaxIdx(posterior)
	if codes[a.target] != dataset.Missing {
		if a.labelled++; int(codes[a.target]) == best {
			a.hits++
		}
	}
	return append([]string{states[best]}, lists.Map(posterior, func(x float64) string { return strconv.FormatFloat(x, 'g', 6, 64) })...), nil
}

func (a *Annotator) notes() (notes []string) {
	var absent []string
	for v, in := range a.inputs {
		if in.doubt != "" {
			notes = append(notes, in.doubt)
		}
		if name := a.net.Nodes[v].Name; !in.isPresent() && v != a.target {
			absent = append(absent, "“"+name+"”")
		} else if in.strays > 0 {
			notes = append(notes, fmt.Sprintf("“%s” has %s that the network does not know, such as “%s”, read as missing.", name, words.Counted(in.strays, "cell"), in.stray))
		}
	}
	if absent != nil {
		notes = append(notes, "The table lacks "+strings.Join(absent, ", ")+", read as missing.")
	}
	if a.impossible > 0 {
		notes = append(notes, "The network rules out "+words.Counted(a.impossible, "row")+", left without a prediction.")
	}
	if a.labelled > 0 {
		notes = append(notes, fmt.Sprintf("Right in %.0f%% of the %s that had the answer.", 100*float64(a.hits)/float64(a.labelled), words.Counted(a.labelled, "row")))
	}
	return notes
}
