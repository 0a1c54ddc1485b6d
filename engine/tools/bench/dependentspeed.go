package main

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"credence/engine/api"
)

func init() { suites["dependent-speed"] = benchDependentSpeed }

// benchDependentSpeed times learning in WebAssembly: a table with its first column in its role, the same table without that column, and ten times its rows.
func benchDependentSpeed(ctx context.Context, b *bench) error {
	printHeader("table", "without the role", "with it", "ratio", "ten times the rows", "its memory")
	for _, c := range []struct {
		sample string
		target float64
	}{{"groups-plain-480-01", 2}, {"groups-plain-480-02", 2}, {"series-plain-480-01", 3}, {"series-seasons-480-01", 3}} {
		text, err := os.ReadFile(b.studyPath(c.sample))
		if err != nil {
			return err
		}
		var costs []cost
		for _, table := range [][]byte{withoutFirstColumn(text), text, tenfold(text)} {
			path := filepath.Join(b.scratch, "dependent.csv")
			if err := os.WriteFile(path, table, 0o600); err != nil {
				return err
			}
			measured, err := costJob.run(ctx, b, costInput{Request: api.LearnRequest{Data: api.Data{File: api.File{ID: path}}, Settings: defaults}})
			if err != nil {
				return err
			}
			costs = append(costs, measured)
		}
		withTarget := func(ratio, target float64) string { return fmt.Sprintf("%.1f× (%s)", ratio, atMost(ratio, target)) }
		printRow(c.sample, milliseconds(costs[0].Seconds), milliseconds(costs[1].Seconds), withTarget(costs[1].Seconds/costs[0].Seconds, c.target),
			withTarget(costs[2].Seconds/costs[1].Seconds, growthTarget), withTarget(costs[2].Megabytes/costs[1].Megabytes, growthTarget))
	}
	fmt.Println()
	return nil
}

func withoutFirstColumn(text []byte) (rest []byte) {
	for line := range bytes.Lines(text) {
		_, after, _ := bytes.Cut(line, []byte(","))
		rest = append(rest, after...)
	}
	return rest
}

// tenfold repeats the rows, as further plots or as later weeks.
func tenfold(text []byte) []byte {
	header, rows, _ := bytes.Cut(text, []byte("\n"))
	if bytes.HasPrefix(header, []byte("plot_id")) {
		larger := fmt.Appendf(nil, "%s\n", header)
		for repeat := range 10 {
			for row := range bytes.Lines(rows) {
				larger = fmt.Appendf(larger, "%d0%s", 11+repeat, row)
			}
		}
		return larger
	}
	longer, day := fmt.Appendf(nil, "%s\n", header), time.Date(1930, 1, 1, 0, 0, 0, 0, time.UTC)
	for row := range bytes.Lines(bytes.Repeat(withoutFirstColumn(rows), 10)) {
		longer, day = fmt.Appendf(longer, "%s,%s", day.Format(time.DateOnly), row), day.AddDate(0, 0, 7)
	}
	return longer
}
