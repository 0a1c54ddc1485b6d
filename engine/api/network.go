package api

import (
	"context"
	"errors"
	"io"
	"math/rand/v2"
	"path"
	"strings"

	"credence/engine/internal/dataset"
	"credence/engine/internal/netfile"
	"credence/engine/internal/network"
)

// maxSampleCells bounds rows × variables in a sample.
const maxSampleCells = 100_000_000

func (e *Engine) network(file File) (*network.Network, error) {
	return read(e, file, func(source *io.SectionReader) (*network.Network, error) {
		text, err := io.ReadAll(source)
		if err != nil {
			return nil, err
		}
		return netfile.ReadBIF(string(text))
	})
}

// ReadArcs returns the arcs of a network file, or of a CSV file with the header from,to.
func (e *Engine) ReadArcs(_ context.Context, file File) ([]Arc, error) {
	if strings.EqualFold(path.Ext(file.Name), ".bif") {
		net, err := e.network(file)
		if err != nil {
			return nil, err
		}
		return newNames(dataset.Names(net.Variables())).arcs(net.Graph().Arcs()), nil
	}
	return read(e, file, func(source *io.SectionReader) ([]Arc, error) {
		s, err := readSheet(source, "")
		if err == nil && !s.has("from", "to") {
			err = errors.New("a list of arcs needs the header from,to")
		}
		if err != nil {
			return nil, err
		}
		return mapped(s.rows, s.arc), nil
	})
}

// Sample draws rows from a network, as CSV.
func (e *Engine) Sample(_ context.Context, request SampleRequest) (Text, error) {
	net, err := e.network(request.Network)
	if err != nil {
		return Text{}, err
	}
	if most := maxSampleCells / max(1, len(net.Nodes)); request.Rows < 1 || request.Rows > most {
		return Text{}, refuse("Ask for 1 to %s rows, not %d.", spellCount(float64(most)), request.Rows)
	}
	return sampleText(net, request.Rows, request.Seed)
}

func sampleText(net *network.Network, rows int, seed uint32) (Text, error) {
	return tableText(net.Sample(rows, rand.New(rand.NewPCG(uint64(seed), 0))))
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
