package api

import (
	"context"

	"credence/engine/internal/network"
	"credence/engine/internal/table"
	"credence/engine/internal/words"
)

// maxSampleCells bounds rows × variables in a sample.
const maxSampleCells = 100_000_000

// network reads a network file that has tables.
func (e *Engine) network(file File) (*network.Network, error) {
	doc, err := e.document(file)
	if err != nil {
		return nil, err
	}
	if !doc.Format.Tables {
		return nil, noTables(file)
	}
	return doc.Network, nil
}

// Sample draws rows from a network, as CSV.
func (e *Engine) Sample(_ context.Context, request SampleRequest) (Text, error) {
	net, err := e.network(request.Network)
	if err != nil {
		return Text{}, err
	}
	if most := maxSampleCells / max(1, len(net.Nodes)); request.Rows < 1 || request.Rows > most {
		return Text{}, refuse("Ask for 1 to %s rows, not %d.", words.Count(float64(most)), request.Rows)
	}
	text, err := table.CSV(net.Sample(request.Rows, network.Seeded(request.Seed)).Records())
	return Text{text}, err
}
