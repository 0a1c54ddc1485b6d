package names

import (
	"fmt"

	"credence/engine/internal/base/words"
	"credence/engine/internal/graph/dag"
)

// NewSeriesIndex takes the names of so many present variables, then those of their copies at each lag, and then any others.
// Only the present ones can be found by name.
func NewSeriesIndex(list []string, present, lags int) Index {
	index := NewIndex(list[:present])
	index.List, index.lags = list, lags
	return index
}

// WithLags returns the index of some variables and their past, for which there is no table.
func WithLags(variables []string, lags int) Index {
	list := append([]string{}, variables...)
	for lag := 1; lag <= lags; lag++ {
		for _, name := range variables {
			list = append(list, Lagged(name, lag, "step"))
		}
	}
	return NewSeriesIndex(list, len(variables), lags)
}

// Lagged names a variable's past.
func Lagged(name string, lag int, unit string) string {
	return fmt.Sprintf("%s (%s earlier)", name, words.Counted(lag, unit))
}

// Present lists the variables, without the background of a series.
func (x Index) Present() List { return x.List[:x.present] }

// Lags is how many steps back an arc may start.
func (x Index) Lags() int { return x.lags }

// Shows reports whether a link is one for people to see: not from the calendar, and not from a variable's own past.
func (x Index) Shows(link dag.Arc) bool {
	from, to := max(link.From, link.To), min(link.From, link.To)
	return from < x.present || to < x.present && from < x.present*(1+x.lags) && from%x.present != to
}

// Arc names a link that the index [Index.Shows]. One with a lag must run from the past.
func (x Index) Arc(arc dag.Arc) Arc {
	return Arc{x.List[arc.From%x.present], x.List[arc.To], arc.From / x.present}
}
