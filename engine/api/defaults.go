package api

import (
	_ "embed"
	"encoding/json"
)

//go:embed defaults.json
var defaultsJSON []byte

// Defaults are the values that a front end must state, because zero is a choice too or the user is shown them
// before the engine is asked. The page reads the same file. The engine itself fills in all other defaults.
var Defaults = func() (d struct {
	Seed        uint32
	SampleRows  int     // drawn from a network
	ArcStrength float64 // of the beliefs that are made of a network's arcs
	Level       float64 // of the interval of an effect
}) {
	if err := json.Unmarshal(defaultsJSON, &d); err != nil {
		panic(err) // the file is part of the source
	}
	return d
}()
