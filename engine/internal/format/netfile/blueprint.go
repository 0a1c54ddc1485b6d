package netfile

import (
	"encoding/json"
	"regexp"

	"credence/engine/internal/base/fault"
	"credence/engine/internal/base/words"
	"credence/engine/internal/format/blueprint"
)

// byHand is how the page hands over a network that is being built, so that it serves wherever a file does.
var byHand = &Format{Name: "blueprint", Tables: true, signature: regexp.MustCompile(`\A\{"blueprint":`)}

func readBlueprint(text string) (*Document, error) {
	var file struct {
		Blueprint struct{ Nodes []blueprint.Node }
		Name      string
	}
	if err := json.Unmarshal([]byte(text), &file); err != nil {
		return nil, err
	}
	if len(file.Blueprint.Nodes) == 0 {
		return nil, fault.New("there are no variables yet. Add some on the Network tab")
	}
	net, flaws, err := blueprint.Build(file.Blueprint.Nodes)
	if err != nil {
		return nil, err
	}
	net.Name = file.Name
	return &Document{Network: net, Positions: map[int]Point{}, Format: byHand, flaws: flaws}, nil
}

// CheckTables refuses a document whose tables are missing or unfinished. Its graph can still be used.
func (d *Document) CheckTables(file string) error {
	switch {
	case !d.Format.Tables:
		return fault.New("%s holds a graph without probabilities. Use it as beliefs, or choose a BIF, XMLBIF, NET or XDSL file.", file)
	case len(d.flaws) == 1:
		return fault.New("%s Mend it on the Network tab.", d.flaws[0].Text)
	case len(d.flaws) > 1:
		return fault.New("%s It is one of %s rows to mend on the Network tab.", d.flaws[0].Text, words.Count(float64(len(d.flaws))))
	}
	return nil
}
