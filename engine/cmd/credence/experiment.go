package main

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync"
	"text/tabwriter"

	"github.com/spf13/pflag"

	"credence/engine/api"
)

func defineExperiment(flags *pflag.FlagSet) action {
	request := api.DesignRequest{
		Repetitions: flags.Int("repetitions", 200, "how many samples of each size"),
		Seed:        flags.Uint32("seed", api.Defaults.Seed, "seed of every random choice"),
	}
	flags.BoolVar(&request.WithDefault, "with-default", false, "add the default learner as a line")
	asJSON := flags.Bool("json", false, "print the figure, with its design and report, as JSON")
	return func(ctx context.Context, c *console, operands []string) error {
		figure, err := c.findFigure(ctx, operands[0])
		if err != nil {
			return err
		}
		if figure.Design != nil {
			request.Figure = figure.Name
			if *figure.Design, err = c.Design(ctx, request); err != nil {
				return err
			}
			report, err := c.runDesign(ctx, *figure.Design, runtime.GOMAXPROCS(0))
			if err != nil {
				return err
			}
			figure.Report = &report
		}
		if *asJSON {
			return c.printJSON(figure)
		}
		return c.printFigure(figure)
	}
}

// findFigure takes "figure-6" or just "6".
func (c *console) findFigure(ctx context.Context, name string) (api.Figure, error) {
	lab, err := c.Lab(ctx, struct{}{})
	if err != nil {
		return api.Figure{}, err
	}
	var known []string
	for _, figure := range lab.Figures {
		if name == figure.Name || name == fmt.Sprint(figure.Number) {
			return figure, nil
		}
		known = append(known, figure.Name)
	}
	return api.Figure{}, fmt.Errorf("there is no experiment “%s”; choose from %s", name, strings.Join(known, ", "))
}

// runDesign shares the repetitions among some engines. A figure's design names no file for them to open.
func (c *console) runDesign(ctx context.Context, design api.Design, engines int) (api.Report, error) {
	engines = min(engines, design.Repetitions)
	shares, faults := make([][]api.Repetition, engines), make([]error, engines)
	var group sync.WaitGroup
	for i := range engines {
		group.Go(func() {
			first, end := design.Repetitions*i/engines, design.Repetitions*(i+1)/engines
			result, err := api.New(nil).Repeat(ctx, api.RepeatRequest{Design: design, First: first, Count: end - first})
			shares[i], faults[i] = result.Repetitions, err
		})
	}
	group.Wait()
	if err := cmp.Or(faults...); err != nil {
		return api.Report{}, err
	}
	return c.Summarise(ctx, api.SummaryRequest{Design: design, Repetitions: slices.Concat(shares...)})
}

func (c *console) printFigure(figure api.Figure) error {
	if figure.Design == nil {
		c.printData(figure.Report.CSV)
		return nil
	}
	c.printf("Figure %d. %s\n%s\nThe paper’s claim: %s\nMeans of %d repetitions, seed %d.\n",
		figure.Number, figure.Title, figure.Design.Setup, figure.Claim, figure.Report.Repetitions, figure.Design.Seed)
	for _, chart := range figure.Report.Charts {
		c.printf("\n%s; %s is better\n", chart.Y.Label, chart.Better)
		if err := c.printChart(chart); err != nil {
			return err
		}
	}
	for _, finding := range figure.Report.Findings {
		c.printf("\n%s [%s]\n", finding.Claim, finding.Verdict)
		for _, m := range finding.Measures {
			c.printf("  %-8s %-8s %s\n", m.Measure, m.Verdict, m.Text)
		}
	}
	return nil
}

func (c *console) printChart(chart api.Chart) error {
	text := "  " + chart.X.Label
	for _, x := range chart.X.Ticks {
		text += "\t" + api.Number(x, 6)
	}
	decimals := map[string]int{"bic": 1, "kl": 4, "hamming": 2}[chart.Name]
	for _, series := range chart.Series {
		text += "\n  " + series.Label
		for _, p := range series.Points {
			text += "\t" + api.Fixed(p.Y, decimals)
		}
	}
	table := tabwriter.NewWriter(c.out, 0, 0, 2, ' ', 0)
	_, err := fmt.Fprintln(table, text)
	return cmp.Or(err, table.Flush())
}
