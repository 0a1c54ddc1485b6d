// Package example holds the built-in networks, and the tables drawn from them.
package example

import (
	"embed"
	"fmt"

	"credence/engine/internal/format/netfile"
	"credence/engine/internal/model/network"
)

//go:embed *.bif
var files embed.FS

// Network returns the built-in network of that name.
func Network(name string) (*network.Network, error) {
	text, err := files.ReadFile(name + ".bif")
	if err != nil {
		return nil, fmt.Errorf("there is no built-in network “%s”", name)
	}
	return netfile.ReadBIF(string(text))
}
