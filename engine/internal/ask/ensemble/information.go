package ensemble

import (
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/stat"

	"credence/engine/internal/base/information"
	"credence/engine/internal/model/mixed"
)

const (
	// A number is counted in so many ranges, each this wide in normal scores. They keep about 99% of a normal variable's variance.
	ranges, rangeWidth = 16, 0.3
	// batches is the number of parts into which the networks are split for the jackknife.
	batches = 10
)

// Information is what each variable of the present tells about a target, in nats.
type Information struct {
	// Entropy is the target's own, over its states or ranges.
	Entropy float64
	// Mutual and StandardErrors are 0 for the target and for whatever is set.
	Mutual, StandardErrors []float64
	Cases                  int
}

// Information counts pairs of values in the same cases as [Ensemble.Answer] simulates. The target must be free. It fails if ctx ends.
func (e *Ensemble) Information(ctx context.Context, conditions []Condition, target int) (Information, error) {
	coders, err := e.coders(ctx, conditions)
	if err != nil {
		return Information{}, err
	}
	tables := make([][]information.Table, len(coders)) // by variable and batch
	for v, c := range coders {
		for range batches {
			tables[v] = append(tables[v], information.NewTable(coders[target].size, c.size))
		}
	}
	err = e.eachCase(ctx, conditions, Size, func(member int, row []mixed.Point, weight float64) {
		own := coders[target].code(row[target])
		for v := range coders {
			tables[v][member%batches][own][coders[v].code(row[v])] += weight
		}
	})
	if err != nil {
		return Information{}, err
	}
	found := Information{Mutual: make([]float64, len(coders)), StandardErrors: make([]float64, len(coders)), Cases: 2 * casesPerRun * Size}
	for v := range coders {
		if v == target {
			found.Entropy = pooled(tables[v]).Entropy()
		} else if conditions[v].Mode == Free {
			found.Mutual[v], found.StandardErrors[v] = jackknife(tables[v])
		}
	}
	return found, nil
}

// eachCase visits the weighted cases of the first few networks.
func (e *Ensemble) eachCase(ctx context.Context, conditions []Condition, networks int, visit func(member int, row []mixed.Point, weight float64)) error {
	s, untallied := e.newSampler(casesPerRun), make([]*tally, e.Data.Present())
	s.set(conditions)
	for member := 0; member < networks && ctx.Err() == nil; member++ {
		p := e.plan(member, e.graph(member, conditions, anyForced(conditions)), conditions, func(int) bool { return true })
		for run := range 2 {
			s.condition(p, 2*member+run)
			s.complete(p, untallied)
			for i, c := range s.cases {
				visit(member, c.row, s.weights[i])
			}
		}
	}
	return ctx.Err()
}

// coder sorts a variable's values into its states or, if it has cuts, into ranges.
type coder struct {
	size int
	cuts []float64
}

// coders cuts each number where it lies under the conditions, which may be a small part of its column. One batch of networks shows where.
func (e *Ensemble) coders(ctx context.Context, conditions []Condition) ([]coder, error) {
	values := make([][]float64, e.Data.Present())
	var weights []float64
	err := e.eachCase(ctx, conditions, Size/batches, func(_ int, row []mixed.Point, weight float64) {
		weights = append(weights, weight)
		for v := range values {
			values[v] = append(values[v], row[v].Value)
		}
	})
	if err != nil {
		return nil, err
	}
	coders := make([]coder, len(values))
	for v := range coders {
		if coders[v].size = len(e.Scale(v).Bins); e.IsNumber(v) {
			coders[v] = inRanges(values[v], slices.Clone(weights))
		}
	}
	return coders, nil
}

// inRanges sorts the values and their weights.
func inRanges(values, weights []float64) coder {
	stat.SortWeighted(values, weights)
	c := coder{size: ranges}
	for i := 1; i < ranges; i++ {
		c.cuts = append(c.cuts, stat.Quantile(mixed.NormalCDF(rangeWidth*float64(i-ranges/2)), stat.Empirical, values, weights))
	}
	return c
}

// code gives a value that is common enough to make two cuts a range of its own.
func (c *coder) code(p mixed.Point) (code int) {
	if c.cuts == nil {
		return int(p.Code)
	}
	for code < len(c.cuts) && c.cuts[code] < p.Value {
		code++
	}
	if code+1 < len(c.cuts) && c.cuts[code+1] == p.Value {
		code++
	}
	return code
}

func pooled(tables []information.Table) information.Table {
	all := information.NewTable(len(tables[0]), len(tables[0][0]))
	for _, t := range tables {
		all.AddScaled(1, t)
	}
	return all
}

// jackknife leaves out each batch in turn. That removes the information that any finite sample shows by chance (Quenouille, 1956).
func jackknife(tables []information.Table) (mutual, standardError float64) {
	n, whole := float64(len(tables)), pooled(tables).Mutual()
	pseudovalues := make([]float64, len(tables))
	for i := range tables {
		pseudovalues[i] = n*whole - (n-1)*pooled(slices.Concat(tables[:i], tables[i+1:])).Mutual()
	}
	mean, variance := stat.MeanVariance(pseudovalues, nil)
	return mean, math.Sqrt(variance / n)
}
