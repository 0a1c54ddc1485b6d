package learn_test

import (
	"context"
	"testing"

	"credence/engine/internal/data/dataset"
	"credence/engine/internal/structure/belief"
	"credence/engine/internal/structure/learn"
	"credence/engine/internal/structure/registry"
	"credence/engine/internal/testkit"
)

func TestExactRefusesWhatIsTooLarge(t *testing.T) {
	stopped, stop := context.WithCancel(t.Context())
	stop()
	try := func(data *dataset.Dataset, maxParents int) error {
		plan, err := registry.Settings{Search: "exact", Score: "bdeu", MaxParents: maxParents}.Plan()
		testkit.OK(t, err)
		table, err := learn.NewTable(plan, data)
		testkit.OK(t, err)
		task, err := learn.NewTask(plan, table, belief.Ignorance(table.Names.List))
		testkit.OK(t, err)
		_, err = task.Learn(stopped)
		return err
	}
	random := testkit.Seeded(1)
	testkit.Refused(t, try(random.Dataset(23, 10), 0), "at most 22 variables")
	data := random.Dataset(22, 5000)
	testkit.Refused(t, try(data, 0), "Limit the parents to 6")
	testkit.OK(t, try(data, 6))
}
