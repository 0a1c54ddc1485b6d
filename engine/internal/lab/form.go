package lab

import (
	"fmt"
	"slices"

	"credence/engine/internal/base/option"
	"credence/engine/internal/lab/experiment"
	"credence/engine/internal/structure/registry"
)

const (
	defaultRepetitions = 200
	defaultStrength    = 0.8
	defaultLabel       = "Default learner"
)

// Networks lists the built-in networks that an experiment may take as true.
var Networks = []option.Option[struct{}]{
	{Name: "asia", Label: "Asia (8 variables)"},
	{Name: "cancer", Label: "Cancer (5 variables)"},
	{Name: "earthquake", Label: "Earthquake (5 variables)"},
	{Name: "field", Label: "Maize plots (made up)"},
}

// Mistakes lists the values of Expert.Error.
var Mistakes = []option.Option[experiment.Mistake]{
	{Name: "reversed", Label: "Arcs the wrong way round", Value: experiment.Reversed},
	{Name: "absent", Label: "True arcs denied", Value: experiment.Absent},
	{Name: "invented", Label: "Arcs that do not exist", Value: experiment.Invented},
}

// Method is a learner that a form can choose.
type Method struct {
	settings      registry.Settings
	ignoresExpert bool
}

// Methods offers every search with its usual prior, IS-HC with every other prior, and two that hear no expert.
func Methods() []option.Option[Method] {
	methods := []option.Option[Method]{
		{Name: "default", Label: defaultLabel},
		{Name: "default-alone", Label: defaultLabel + ", no beliefs", Value: Method{ignoresExpert: true}},
		{Name: "hc-alone", Label: "Hill climbing, no beliefs", Value: Method{registry.Settings{Search: "hc"}, true}},
	}
	add := func(name, label string, s registry.Settings) {
		methods = append(methods, option.Option[Method]{Name: name, Label: label, Value: Method{settings: s}})
	}
	for _, s := range registry.Methods {
		if !s.Value.Averages {
			add(s.Name, s.Label, registry.Settings{Search: s.Name})
		}
	}
	for _, p := range registry.Priors {
		if !p.Value.Trusting && p.Name != "entropy" {
			add("is-hc-"+p.Name, "IS-HC: "+p.Label, registry.Settings{Search: "is-hc", Prior: p.Name})
		}
	}
	return methods
}

func withVariant(text, variant string) string {
	if variant == "" {
		return text
	}
	return text + " (" + variant + ")"
}

// Form is the short way to an experiment of one's own.
type Form struct {
	Sizes       []int
	Expert      Expert
	Methods     []string
	Repetitions int
	Seed        uint32
}

// Design compares each method with the first.
func (f Form) Design() (Design, error) {
	d := Design{
		Title: "Your own experiment", Sizes: slices.Compact(slices.Sorted(slices.Values(f.Sizes))),
		Repetitions: f.Repetitions, Seed: f.Seed,
	}
	d.Setup = "The expert " + d.describe(f.Expert) + "."
	if f.Expert.Known == 0 {
		d.Setup = "There is no expert."
	}
	methods := Methods()
	for i, name := range f.Methods {
		m, err := option.Choose("method", name, methods)
		if err != nil {
			return d, err
		}
		line := Line{Label: m.Label, Settings: m.Value.settings}
		if !m.Value.ignoresExpert {
			line.Expert = f.Expert
		}
		d.Lines = append(d.Lines, line)
		if i > 0 {
			d.Claims = append(d.Claims, Claim{Text: fmt.Sprintf("“%s” beats “%s”.", line.Label, d.Lines[0].Label), Line: i})
		}
	}
	if slices.Contains(f.Methods, "pc") || slices.Contains(f.Methods, "ges") {
		d.Setup += " PC and GES give the expert no weight. A link that they leave open is counted as it runs in a graph drawn at random " +
			"from their class, so even the true class has some wrong arcs."
	}
	return d, f.Expert.check()
}
