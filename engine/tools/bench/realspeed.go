package main

import (
	"context"
	_ "embed"
	"fmt"
	"path/filepath"

	"credence/engine/api"
	"credence/engine/internal/base/lists"
)

func init() { suites["real-speed"] = benchRealSpeed }

//go:embed realspeed.R
var realSpeedScript string

const (
	overBootstrapTarget = 2   // times as fast as boot.strength
	overNativeTarget    = 1.5 // times the native time
)

var smallRealTables = []string{"titanic.csv", "heart.csv", "penguins_raw.csv", "steak-risk-survey.csv", "student-mat.csv"}

// twiceJob learns a table with two engines in turn, so that the second has warm code and no cache.
var twiceJob = newJob("twice", func(r api.LearnRequest) (seconds []float64, err error) {
	for range 2 {
		taken, err := timeInTurns([]api.LearnRequest{r})
		if err != nil {
			return nil, err
		}
		seconds = append(seconds, taken[0])
	}
	return seconds, nil
})

// benchRealSpeed times the default learner on small real tables: natively, in WebAssembly, and beside bnlearn's bootstrap.
func benchRealSpeed(ctx context.Context, b *bench) error {
	version := b.bnlearn(ctx)
	printHeader("table", "native", "cold", "warm", "cold ÷ native", "warm ÷ native", "boot.strength "+version, "faster, cold")
	for _, name := range smallRealTables {
		r := request(filepath.Join(b.real, name), defaults, nil)
		var native, cold, warm []float64
		for range averageRepetitions {
			own, err := timeEach(ctx, []api.LearnRequest{r})
			if err != nil {
				return err
			}
			both, err := twiceJob.run(ctx, b, r)
			if err != nil {
				return err
			}
			native, cold, warm = append(native, own[0]), append(cold, both[0]), append(warm, both[1])
		}
		overNative := func(seconds []float64) string {
			return fmt.Sprintf("%.1f (%s)", median(seconds)/median(native), atMost(median(seconds)/median(native), overNativeTarget))
		}
		cells := []string{name, milliseconds(median(native)), milliseconds(median(cold)), milliseconds(median(warm)), overNative(cold), overNative(warm)}
		if version != "" {
			peer, err := b.timeBootstrap(ctx, r.Data)
			if err != nil {
				return err
			}
			cells = append(cells, milliseconds(peer), fmt.Sprintf("%.1f× (%s)", peer/median(cold), atLeast(peer/median(cold), overBootstrapTarget)))
		}
		printRow(cells...)
	}
	fmt.Println()
	return nil
}

// timeBootstrap gives bnlearn the columns that we learn from.
func (b *bench) timeBootstrap(ctx context.Context, data api.Data) (float64, error) {
	table, err := newEngine().Describe(ctx, data)
	if err != nil {
		return 0, err
	}
	return runR[float64](ctx, b, realSpeedScript, append([]string{data.File.ID}, lists.Map(table.Variables, func(v api.Variable) string { return v.Name })...)...)
}
