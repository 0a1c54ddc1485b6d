package main

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"credence/engine/api"
)

func defineCheck(flags *pflag.FlagSet) action {
	network := flags.String("network", "", "network `FILE`, or CSV of arcs with the header from,to")
	r := defineRequest(flags)
	return func(ctx context.Context, c *console, operands []string) error {
		if *network == "" {
			return errors.New("say which graph to check with --network FILE")
		}
		var graph api.NetworkFile
		request, err := r.requestWithGraph(ctx, c, operands[0], func(columns []string) (_ []api.Arc, err error) {
			graph, err = c.ReadNetwork(ctx, api.GraphFile{File: fileAt(*network), Columns: columns})
			return graph.Arcs, err
		})
		if err != nil {
			return err
		}
		asked := api.AuditRequest{Data: request.Data, Arcs: graph.Arcs, Confounded: graph.Confounded}
		asked.SelectedBy = slices.Concat(graph.SelectedBy, request.Knowledge.SelectedBy)
		for _, variable := range graph.Variables {
			asked.Variables = append(asked.Variables, variable.Name)
		}
		audit, err := c.Audit(ctx, asked)
		return show(c, audit, err, r.json, c.printAudit)
	}
}

func (c *console) printAudit(audit api.Audit) {
	c.printf("%s\n\n", audit.Text)
	for _, i := range audit.Implications {
		verdict, given := "", ""
		if i.Rejected {
			verdict = "rejected"
		}
		if len(i.Given) > 0 {
			given = " given " + strings.Join(i.Given, ", ")
		}
		c.printf("%-9s p = %-9.2g %s and %s%s\n", verdict, i.P, i.From, i.To, given)
	}
}
