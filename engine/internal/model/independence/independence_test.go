package independence_test

import (
	"testing"

	"credence/engine/internal/base/names"
	"credence/engine/internal/data/dataset"
	"credence/engine/internal/model/independence"
	"credence/engine/internal/testkit"
)

// Tests that mix numbers and categories have no peer to match, so they must keep their level.
func TestMixedTestsAndAuditsKeepTheirLevel(t *testing.T) {
	const trials, rows = 1000, 60
	rejected, failedAudits := map[[3]int]int{}, 0
	for seed := range trials {
		random, columns := testkit.Seeded(seed), []*dataset.Column{}
		for v, name := range testkit.Names(4) {
			column := &dataset.Column{Variable: dataset.Variable{Name: name, States: []string{"a", "b", "c"}}}
			for range rows {
				if column.Codes = append(column.Codes, uint8(random.IntN(3))); v < 2 {
					column.Scale, column.Values = dataset.Numeric, append(column.Values, random.NormFloat64())
				}
			}
			columns = append(columns, column)
		}
		data := dataset.New(columns)
		for _, v := range [][3]int{{0, 1, 2}, {0, 2, 1}, {2, 0, 3}, {2, 3, 0}} {
			if independence.New(data).Test(v[0], v[1], v[2:]).P <= 0.05 {
				rejected[v]++
			}
		}
		audit, err := independence.Check(t.Context(), data, independence.Diagram{Variables: testkit.Names(4), Arcs: []names.Arc{}})
		testkit.OK(t, err)
		failedAudits += min(audit.Rejected, 1)
	}
	for v, count := range rejected {
		if count < 30 || count > 72 {
			t.Errorf("%v is rejected %d times in %d", v, count, trials)
		}
	}
	if len(rejected) != 4 || failedAudits > 72 {
		t.Errorf("the true graph fails %d audits in %d", failedAudits, trials)
	}
}
