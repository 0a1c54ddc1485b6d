package impute

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/data/dataset"
	"credence/engine/internal/graph/dag"
	"credence/engine/internal/model/mixed"
	"credence/engine/internal/model/score"
	"credence/engine/internal/structure/prior"
)

// Pool is several imputations of a [mixed.View] in one table, which can be scored as if it were complete.
// Each incomplete row comes once for each imputation, at that share of its weight.
type Pool struct {
	Data *dataset.Dataset
	in   *Incomplete
	// rows holds, for each imputation, the place in Data of each row of the table.
	rows   [][]int
	random *rand.Rand
}

// Pool imputes by chained equations. It depends on the table alone, so it serves every seed and belief. If ctx ends, the cells stay as they last were.
func (in *Incomplete) Pool(ctx context.Context, report func()) *Pool {
	const passes = 6
	p := in.startPool()
	predictors := make([][]int, len(in.gaps))
	for pass := range passes {
		for _, v := range in.gapped {
			if ctx.Err() == nil && len(in.donors[v].rows) > 0 {
				predictors[v] = p.impute(v, predictors[v], p.rows[pass%len(p.rows)])
				report()
			}
		}
	}
	return p
}

// startPool fills each gap with one of its column's observed cells. The imputations add at most as many rows as the table has, or three thousand.
func (in *Incomplete) startPool() *Pool {
	const mostImputations, fewRows = 16, 3000
	data := in.asRead
	incomplete := slices.Compact(slices.Sorted(slices.Values(slices.Concat(in.gaps...))))
	count := min(mostImputations, 1+max(data.Rows, fewRows)/len(incomplete), math.MaxInt32/data.Total())
	p := &Pool{in: in, random: rand.New(rand.NewPCG(0, 0))}
	source, cases := make([]int, data.Rows), make([]int32, data.Rows)
	for row := range source {
		source[row], cases[row] = row, data.CasesIn(row)*int32(count)
	}
	for p.rows = [][]int{slices.Clone(source)}; len(p.rows) < count; {
		places := slices.Clone(p.rows[0])
		for _, row := range incomplete {
			cases[row] = data.CasesIn(row)
			places[row], source, cases = len(source), append(source, row), append(cases, cases[row])
		}
		p.rows = append(p.rows, places)
	}
	if p.Data = data.Pick(source); count > 1 {
		p.Data.Cases, p.Data.Copies = cases, count
	}
	for _, v := range in.gapped {
		for _, places := range p.rows {
			for _, row := range in.gaps[v] {
				in.donors[v].any(p.random).put(p.Data.Columns[v], places[row])
			}
		}
	}
	return p
}

// impute draws one variable's cells in every imputation, each from predictors and coefficients of its own, and returns the last predictors.
// These are learned from the rows that show the variable, so that drawn cells never bear themselves out.
func (p *Pool) impute(v int, predictors, fittedTo []int) []int {
	rows := slices.DeleteFunc(slices.Clone(p.in.donors[v].rows), p.in.asRead.Columns[v].WasSet)
	if len(rows) == 0 {
		return nil
	}
	observed := p.Data.Pick(lists.Map(rows, func(row int) int { return fittedTo[row] }))
	observed.Cases, observed.Copies = p.casesOf(rows), 1
	// The draws of one cell are spread over its distribution, which makes a few of them as good as many.
	strata := lists.Map(p.in.gaps[v], func(int) []int { return p.random.Perm(len(p.rows)) })
	imputer := mixed.NewImputer(observed, v)
	for i, places := range p.rows {
		predictors = p.redrawPredictors(imputer.Scorer, v, predictors)
		draw := imputer.Draw(predictors, p.random)
		for gap, row := range p.in.gaps[v] {
			if u := (float64(strata[gap][i]) + p.random.Float64()) / float64(len(p.rows)); !p.in.asRead.Columns[v].WasSet(row) {
				cellAt(observed.Columns[v], draw(p.Data.Columns, places[row], u)).put(p.Data.Columns[v], places[row])
			}
		}
	}
	return predictors
}

// redrawPredictors is one Gibbs sweep over which variables predict v. A link at even odds is thus in half
// of the imputations, and the pool leaves it near even odds. Any neighbour or spouse predicts, so the prior is four times an arc's.
func (p *Pool) redrawPredictors(scorer *score.Scorer, v int, predictors []int) []int {
	logOdds := math.Log(4 * prior.BaseRate(scorer.Data.Len()))
	for u := range scorer.Data.Len() {
		if u == v || scorer.Data.States(u) < 2 {
			continue
		}
		without := dag.Without(nil, predictors, u)
		with := append(slices.Clip(without), u)
		if predictors = without; p.random.Float64() < 1/(1+math.Exp(scorer.Family(v, without)-scorer.Family(v, with)-logOdds)) {
			predictors = with
		}
	}
	return predictors
}

// Stack returns as many of the imputations as are worth their time, each a whole copy of the table.
func (p *Pool) Stack() *dataset.Dataset {
	copies := min(copiesFor(p.in.asRead), len(p.rows))
	stack := p.Data.Pick(slices.Concat(p.rows[:copies]...))
	stack.Cases, stack.Copies = p.casesOf(slices.Repeat(p.rows[0], copies)), copies
	return stack
}

// casesOf returns nil unless the table is one of counts.
func (p *Pool) casesOf(rows []int) []int32 {
	if p.in.asRead.Cases == nil {
		return nil
	}
	return lists.Map(rows, p.in.asRead.CasesIn)
}
