package main

import (
	"context"

	"github.com/spf13/pflag"

	"credence/engine/api"
)

func defineSample(flags *pflag.FlagSet) action {
	var request api.SampleRequest
	flags.IntVar(&request.Rows, "rows", api.Defaults.SampleRows, "how many rows to draw")
	flags.Uint32Var(&request.Seed, "seed", api.Defaults.Seed, "seed of the draw")
	return func(ctx context.Context, c *console, operands []string) error {
		request.Network = fileAt(operands[0])
		sample, err := c.Sample(ctx, request)
		c.printData(sample.Text)
		return err
	}
}
