package api

import (
	"context"
	"slices"

	"credence/engine/internal/example"
	"credence/engine/internal/lists"
	"credence/engine/internal/words"
)

// story is the making of an example: a sample of a built-in network, and who believes what.
type story struct {
	network, title, source string
	rows                   int
	seed                   uint32
	beliefs                []Belief
}

const asiaSource = "patients, from the network of Lauritzen and Spiegelhalter (1988)"

// The seeds are chosen for samples that show what the lessons say they do.
var stories = map[string]story{
	"asia": {"asia", "Asia: a chest clinic", asiaSource, 500, 3, likelyTo("",
		Arc{"Smoking", "Lung cancer"}, Arc{"Visit to Asia", "Tuberculosis"}, Arc{"Bronchitis", "Breathless"})},
	"asia-small": {"asia", "Asia: a small clinic", asiaSource, 100, 3, nil},
	"asia-large": {"asia", "Asia: a large clinic", asiaSource, 2000, 29, nil},
	"field": {"field", "Maize plots (made up)", "plots, from a made-up network, with two made-up experts", 600, 3, slices.Concat(
		likelyTo("Agronomist", Arc{"Rainfall", "Soil moisture"}, Arc{"Soil moisture", "Yield"},
			Arc{"Stem borer", "Yield"}, Arc{"Fertiliser", "Leaf colour"}, Arc{"Soil moisture", "Weeds"}),
		likelyTo("Trader", Arc{"Yield", "Stem borer"}, Arc{"Leaf colour", "Yield"}, Arc{"Fertiliser", "Weeds"}, Arc{"Slope", "Rainfall"}),
	)},
}

func likelyTo(expert string, arcs ...Arc) []Belief {
	return lists.Map(arcs, func(arc Arc) Belief { return Belief{arc.From, arc.To, 0.8, 0.1, 0.1, expert} })
}

// example returns a built-in table, some beliefs about it, and the graph that it was drawn from.
func (*Engine) example(_ context.Context, request ExampleRequest) (Example, error) {
	s, known := stories[request.Name]
	if !known {
		return Example{}, refuse("There is no example “%s”.", request.Name)
	}
	net, err := example.Network(s.network)
	if err != nil {
		return Example{}, err
	}
	table, err := sampleText(net, s.rows, s.seed)
	knowledge := noKnowledge()
	knowledge.Beliefs = append(knowledge.Beliefs, s.beliefs...)
	return Example{
		Title: s.title, Credit: words.Count(float64(s.rows)) + " simulated " + s.source + ".", CSV: table.Text, Knowledge: knowledge,
		Truth: nameArcs(indexOf(net.Variables()), net.Graph().Arcs()),
	}, err
}
