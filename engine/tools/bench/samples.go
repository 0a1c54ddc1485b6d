package main

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"

	"credence/engine/internal/data/dataset"
	"credence/engine/internal/data/table"
	"credence/engine/internal/format/netfile"
	"credence/engine/internal/model/network"
	"credence/engine/internal/peer"
)

// network reads one of the reference networks.
func (b *bench) network(name string) (*network.Network, error) {
	text, err := os.ReadFile(filepath.Join(b.networks, name+".bif"))
	if err != nil {
		return nil, fmt.Errorf("%w; set NETWORKS to a folder that holds %s.bif", err, name)
	}
	return netfile.ReadBIF(string(text))
}

// sample draws rows from a reference network and returns the path of their CSV file.
func (b *bench) sample(name string, rows int, seed uint64) (string, error) {
	net, err := b.network(name)
	if err != nil {
		return "", err
	}
	return b.save(fmt.Sprintf("%s-%d-%d", name, rows, seed), net.Sample(rows, rand.New(rand.NewPCG(seed, 0))))
}

// save writes data as a CSV file that lasts for the run, and returns its path.
func (b *bench) save(name string, data *dataset.Dataset) (string, error) {
	path := filepath.Join(b.scratch, name+".csv")
	return path, os.WriteFile(path, []byte(table.CSV(data.Records())), 0o600)
}

// load reads a CSV file. Nothing is counted or indexed yet.
func load(path string) (*dataset.Dataset, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return peer.Read(bytes.NewReader(text))
}
