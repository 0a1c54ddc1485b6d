package api

import (
	"context"
	"errors"
	"io"
	"math/rand/v2"

	"credence/engine/internal/dataset"
	"credence/engine/internal/lists"
	"credence/engine/internal/network"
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

// ReadArcs returns the arcs of a network file, or of a CSV file with the header from,to.
func (e *Engine) ReadArcs(ctx context.Context, file File) ([]Arc, error) {
	if kind, _ := e.Identify(ctx, file); kind.Kind == "network" {
		net, err := e.ReadNetwork(ctx, file)
		return net.Arcs, err
	}
	return read(e, file, func(source *io.SectionReader) ([]Arc, error) {
		s, err := readSheet(source, "")
		if err == nil && !s.has("from", "to") {
			err = errors.New("a list of arcs needs the header from,to")
		}
		if err != nil {
			return nil, err
		}
		return lists.Map(s.rows, s.arc), nil
	})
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
	return sampleText(net, request.Rows, request.Seed)
}

func seeded(seed uint32) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 0)) }

func sampleText(net *network.Network, rows int, seed uint32) (Text, error) {
	return tableText(net.Sample(rows, seeded(seed)))
}

func tableText(data *dataset.Dataset) (Text, error) {
	return csvText(func(yield func([]string) bool) {
		cells := dataset.Names(data.Variables())
		for row := 0; yield(cells) && row < data.Rows; row++ {
			for v, column := range data.Columns {
				cells[v] = column.States[column.Codes[row]]
			}
		}
	})
}
