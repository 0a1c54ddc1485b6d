package predict

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"credence/engine/internal/ask/infer"
	"credence/engine/internal/base/lists"
	"credence/engine/internal/base/names"
	"credence/engine/internal/base/progress"
	"credence/engine/internal/base/words"
	"credence/engine/internal/data/dataset"
	"credence/engine/internal/data/prepare"
	"credence/engine/internal/data/table"
)

// input is where one node's evidence comes from.
type input struct {
	names   []string        // the names that the node's column may have
	learned *prepare.Column // the column that the node was made from, if it was fitted
	read    prepare.CellReader
	doubt   string // what is ambiguous in how its cells are written
	column  int    // its index in the table to predict in, or −1 if it is absent
	stray   string // a cell that was not understood
	strays  int
	far     string // a number far outside the learned range
	fars    int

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

// cell reads the node's state in a row, and its value if it is a number.
func (in *input) cell(cells []string) (uint8, float64) {
	var cell string
	if in.indicators == nil {
		cell = cells[in.column]
	} else if level, valid := in.learned.Level(func(i int) string { return cells[in.indicators[i]] }); valid {
		cell = level
	} else {
		in.stray, in.strays = strings.Join(lists.Map(in.indicators, func(column int) string { return cells[column] }), " "), in.strays+1
		return dataset.Missing, math.NaN()
	}
	code, value, understood := in.read(cell)
	if !understood {
		in.stray, in.strays = cell, in.strays+1
	}
	return code, value
}

// Annotator adds a prediction to each row of one table.
type Annotator struct {
	Guesser
	inputs []input

	rows, impossible, labelled, hits int
	loss                             float64
}

// Annotated is a table with its predictions added.
type Annotated struct {
	CSV   string
	Rows  int
	Notes []string
}

// NewAnnotator expects a column for each node, with the node's own name and states.
func NewAnnotator(g Guesser) *Annotator {
	return &Annotator{Guesser: g, inputs: lists.Map(g.Variables, func(v dataset.Variable) input { return input{names: []string{v.Name}} })}
}

// ReadLike has cells binned and merged as those were that the network was fitted to.
func (a *Annotator) ReadLike(columns []*prepare.Column) {
	for _, column := range columns {
		if v := slices.IndexFunc(a.Variables, func(n dataset.Variable) bool { return n.Name == column.Recipe.Name }); v >= 0 && *column.Recipe.Include {
			a.inputs[v] = input{names: []string{column.Recipe.Source, column.Recipe.Name}, learned: column}
		}
	}
}

// Annotate predicts in each row, and tells each guess, which is empty where the network rules the row out. Call it once.
func (a *Annotator) Annotate(ctx context.Context, rows *prepare.Table, tell func(Guess)) (Annotated, error) {
	if !a.match(rows) {
		return Annotated{}, fmt.Errorf("no column is named like a variable that could predict “%s”. Give it the header of the table that was learned from", a.Variables[a.Target].Name)
	}
	header := append(rows.Names(), a.titles()...)
	var failure error
	text := table.CSV(func(yield func([]string) bool) {
		yield(header)
		for cells := range rows.InOrder {
			guess, err := a.answer(ctx, cells)
			tell(guess)
			if failure = errors.Join(err, ctx.Err()); failure != nil || !yield(slices.Concat(cells, a.spell(guess))) {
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
		if variable := a.Variables[v]; in.column >= 0 {
			in.read, in.doubt = rows.ReaderAs(in.column, variable, in.learned)
		} else if in.learned != nil {
			in.indicators, in.read = in.findIndicators(header), in.learned.LevelReader(variable)
		}
		useful = useful || in.isPresent() && v != a.Target
	}
	return useful
}

// titles head the columns that are added.
func (a *Annotator) titles() []string {
	target := a.Variables[a.Target]
	if a.IsNumber {
		return []string{"Predicted " + target.Name, target.Name + " low (90%)", target.Name + " high (90%)"}
	}
	return append([]string{"Predicted " + target.Name}, lists.Map(target.States, func(state string) string { return "P(" + target.Name + " = " + state + ")" })...)
}

// spell returns the cells to add to a row, which are blank for an empty guess.
func (a *Annotator) spell(guess Guess) []string {
	if n := guess.Number; n != nil {
		return lists.Map([]float64{n.Estimate, n.Low, n.High}, func(x float64) string { return words.Number(x, 10) })
	} else if guess.Probabilities == nil {
		return make([]string, len(a.titles()))
	}
	return append([]string{a.Variables[a.Target].States[guess.Likeliest()]}, lists.Map(guess.Probabilities, func(x float64) string { return strconv.FormatFloat(x, 'g', 6, 64) })...)
}

func (a *Annotator) answer(ctx context.Context, cells []string) (Guess, error) {
	row := newRow(len(a.inputs))
	for v := range a.inputs {
		in := &a.inputs[v]
		if row.Codes[v], row.Values[v] = dataset.Missing, math.NaN(); in.isPresent() {
			row.Codes[v], row.Values[v] = in.cell(cells)
		}
		if v != a.Target && a.isFar(v, row.Values[v]) {
			in.far, in.fars = cells[in.column], in.fars+1
		}
	}
	a.rows++
	guess, err := a.Guess(ctx, row)
	if errors.Is(err, infer.ErrImpossible) {
		a.impossible++
		return Guess{}, nil
	} else if err != nil {
		return Guess{}, err
	}
	if fared, hasAnswer := a.judge(guess, row); hasAnswer {
		if a.labelled, a.loss = a.labelled+1, a.loss+fared.loss; fared.isHit {
			a.hits++
		}
	}
	return guess, nil
}

func (a *Annotator) notes() (notes []string) {
	var absent []string
	for v, in := range a.inputs {
		if in.doubt != "" {
			notes = append(notes, in.doubt)
		}
		if name := a.Variables[v].Name; !in.isPresent() && v != a.Target {
			absent = append(absent, "“"+name+"”")
		} else if in.strays > 0 {
			notes = append(notes, fmt.Sprintf("“%s” has %s that the network does not know, such as “%s”, read as missing.", name, words.Counted(in.strays, "cell"), in.stray))
		}
		if in.fars > 0 {
			notes = append(notes, fmt.Sprintf("“%s” has %s far outside the range that was learned from, such as “%s”, read as lying just beyond that range. Such predictions are unsafe.",
				a.Variables[v].Name, words.Counted(in.fars, "cell"), in.far))
		}
	}
	if absent != nil {
		notes = append(notes, "The table lacks "+strings.Join(absent, ", ")+", read as missing.")
	}
	if a.impossible > 0 {
		notes = append(notes, "The network rules out "+words.Counted(a.impossible, "row")+", left without a prediction.")
	}
	if a.labelled > 0 && a.IsNumber {
		notes = append(notes, fmt.Sprintf("In the %s that had the answer, the error was %s (root mean square), and %.0f%% of the intervals held it.",
			words.Counted(a.labelled, "row"), words.Number(math.Sqrt(a.loss/float64(a.labelled)), 4), 100*float64(a.hits)/float64(a.labelled)))
	} else if a.labelled > 0 {
		notes = append(notes, fmt.Sprintf("Right in %.0f%% of the %s that had the answer.", 100*float64(a.hits)/float64(a.labelled), words.Counted(a.labelled, "row")))
	}
	return notes
}
