package example

import (
	"slices"

	"credence/engine/internal/base/fault"
	"credence/engine/internal/base/lists"
	"credence/engine/internal/base/names"
	"credence/engine/internal/base/words"
	"credence/engine/internal/data/dataset"
	"credence/engine/internal/data/table"
	"credence/engine/internal/format/belieffile"
	"credence/engine/internal/model/network"
)

// story is the making of an example: a sample of a built-in network, and who believes what.
type story struct {
	network, title, source string
	rows                   int
	seed                   uint32
	beliefs                []belieffile.Belief
}

const (
	asiaSource   = "patients, from the network of Lauritzen and Spiegelhalter (1988)"
	gardenSource = "days, from made-up probabilities on a graph of Pearl (2000)"
)

// The seeds are chosen for samples that show what the lessons say they do.
var stories = map[string]story{
	"asia": {"asia", "Asia: a chest clinic", asiaSource, 500, 3, likelyTo("",
		arc{"Smoking", "Lung cancer"}, arc{"Visit to Asia", "Tuberculosis"}, arc{"Bronchitis", "Breathless"})},
	"asia-small": {"asia", "Asia: a small clinic", asiaSource, 100, 3, nil},
	"asia-large": {"asia", "Asia: a large clinic", asiaSource, 2000, 29, nil},
	"garden":     {"garden", "A garden (made up)", gardenSource, 2000, 1, nil},
	"garden-known": {"garden", "A garden (made up)", gardenSource, 2000, 1, []belieffile.Belief{
		{From: "Season", To: "Sprinkler", Forward: 1}, {From: "Season", To: "Rain", Forward: 1},
		{From: "Sprinkler", To: "Wet grass", Forward: 1}, {From: "Rain", To: "Wet grass", Forward: 1},
		{From: "Wet grass", To: "Slippery", Forward: 1},
	}},
	"field": {"field", "Maize plots (made up)", "plots, from a made-up network, with two made-up experts", 600, 3, slices.Concat(
		likelyTo("Agronomist", arc{"Rainfall", "Soil moisture"}, arc{"Soil moisture", "Yield"},
			arc{"Stem borer", "Yield"}, arc{"Fertiliser", "Leaf colour"}, arc{"Soil moisture", "Weeds"}),
		likelyTo("Trader", arc{"Yield", "Stem borer"}, arc{"Leaf colour", "Yield"}, arc{"Fertiliser", "Weeds"}, arc{"Slope", "Rainfall"}),
	)},
}

type arc struct{ from, to string }

func likelyTo(expert string, arcs ...arc) []belieffile.Belief {
	return lists.Map(arcs, func(a arc) belieffile.Belief {
		return belieffile.Belief{From: a.from, To: a.to, Forward: 0.8, Reverse: 0.1, None: 0.1, Expert: expert}
	})
}

// Table is a built-in table, some beliefs about it, and the graph that it was drawn from.
type Table struct {
	Title, Credit, CSV string
	Beliefs            []belieffile.Belief
	Truth              []names.Arc
}

// Open returns the built-in table of that name.
func Open(name string) (Table, error) {
	switch name {
	case "heart":
		return heart(), nil
	case "beans":
		return beans(), nil
	}
	s, known := stories[name]
	if !known {
		return Table{}, fault.New("There is no example “%s”.", name)
	}
	net, err := Network(s.network)
	if err != nil {
		return Table{}, err
	}
	text := table.CSV(net.Sample(s.rows, network.Seeded(s.seed)).Records())
	return Table{
		Title: s.title, Credit: words.Count(float64(s.rows)) + " simulated " + s.source + ".", CSV: text, Beliefs: s.beliefs,
		Truth: names.List(dataset.Names(net.Variables())).Arcs(net.Graph().Arcs()...),
	}, nil
}
