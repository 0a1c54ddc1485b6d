package api

import (
	"cmp"
	"context"
	"slices"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/base/names"
	"credence/engine/internal/data/dataset"
	"credence/engine/internal/model/strength"
)

// plot gathers the data behind an arc, which need not have been learned.
func (e *Engine) plot(ctx context.Context, request PlotRequest) (ArcPlot, error) {
	data, err := e.dataset(ctx, request.Data)
	if err != nil {
		return ArcPlot{}, err
	}
	lags := 0
	if data.Time != nil {
		lags = data.Time.Lags
	}
	arcs, err := findArcs(names.WithLags(dataset.Names(data.Variables()), lags), []Arc{request.Arc})
	if err != nil {
		return ArcPlot{}, err
	}
	from, to := data.Columns[arcs[0].From%data.Len()], data.Columns[arcs[0].To]
	ends, parent, child := data.With([]*dataset.Column{from, to}), 0, 1
	if lag := request.Arc.Lag; lag > 0 {
		ends = ends.Arranged()
		arc, _ := ends.Index().FindArc(names.Arc{From: from.Name, To: to.Name, Lag: lag}) // it was found above
		parent, child = arc.From, arc.To
	}
	plot := strength.NewGauge(ends).Plot(parent, child)
	point := func(p strength.Point) PlotPoint { return PlotPoint(p) }
	return ArcPlot{
		Kind: plot.Kind, Rows: plot.Rows, Points: lists.Map(plot.Points, point), Trend: lists.Map(plot.Trend, point),
		States: append([]string{}, plot.States...), Groups: lists.Map(plot.Groups, func(g strength.Group) PlotGroup { return PlotGroup(g) }),
		Series: seriesOf(data, from, to),
	}, nil
}

// mostStepsPlotted is as many as a small chart can tell apart.
const mostStepsPlotted = 100

// seriesOf follows some columns through the start of a table's longest series. A table without time has none.
func seriesOf(data *dataset.Dataset, columns ...*dataset.Column) []PlotSeries {
	if data.Time == nil || data.Rows == 0 {
		return nil
	}
	var rows []int
	if data.Groups != nil {
		rows = slices.MaxFunc(data.RowsOfGroups(), func(a, b []int) int { return cmp.Compare(len(a), len(b)) })
	} else {
		for row := range data.Rows {
			rows = append(rows, row)
		}
	}
	steps := data.Time.Step
	slices.SortFunc(rows, func(a, b int) int { return cmp.Compare(steps[a], steps[b]) })
	return lists.Map(columns, func(c *dataset.Column) PlotSeries {
		series := PlotSeries{Points: []PlotPoint{}, Rows: len(rows), Shown: min(len(rows), mostStepsPlotted)}
		if c.Scale != dataset.Numeric {
			series.States = c.States
		}
		for _, row := range rows[:series.Shown] {
			if c.Codes[row] == dataset.Missing {
				continue
			}
			point := PlotPoint{float64(1 + steps[row] - steps[rows[0]]), float64(c.Codes[row])}
			if c.Scale == dataset.Numeric {
				point.Y = c.Values[row]
			}
			series.Points = append(series.Points, point)
		}
		return series
	})
}
