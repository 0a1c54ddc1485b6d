package api

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"credence/engine/internal/experiment"
)

const (
	defaultRepetitions = 200
	defaultStrength    = 0.8
	defaultLabel       = "Default learner"
	// restartsSearch is the control for IS-HC. Only an experiment offers it.
	restartsSearch = "restarts"
)

var labNetworks = []option[struct{}]{
	{name: "asia", label: "Asia (8 variables)"},
	{name: "cancer", label: "Cancer (5 variables)"},
	{name: "earthquake", label: "Earthquake (5 variables)"},
	{name: "field", label: "Maize plots (made up)"},
}

var mistakes = []option[experiment.Mistake]{
	{name: "reversed", label: "Arcs the wrong way round", make: experiment.Reversed},
	{name: "absent", label: "True arcs denied", make: experiment.Absent},
	{name: "invented", label: "Arcs that do not exist", make: experiment.Invented},
}

// labMethod is a line that has yet to meet its expert.
type labMethod struct {
	Settings
	deaf bool // to the expert
}

// labMethods offers every search with its usual prior, IS-HC with every other prior, and some controls.
func labMethods() []option[labMethod] {
	methods := []option[labMethod]{
		{name: "default", label: defaultLabel},
		{name: "default-alone", label: defaultLabel + ", no beliefs", make: labMethod{deaf: true}},
		{name: "hc-alone", label: "Hill climbing, no beliefs", make: labMethod{Settings{Search: "hc"}, true}},
	}
	add := func(name, label string, s Settings) {
		methods = append(methods, option[labMethod]{name: name, label: label, make: labMethod{Settings: s}})
	}
	for _, s := range searches {
		if s.name != averageSearch {
			add(s.name, s.label, Settings{Search: s.name})
		}
	}
	add(restartsSearch, "Climb with random restarts", Settings{Search: restartsSearch})
	for _, p := range priors {
		if p.name != trustPrior && p.name != "entropy" {
			add("is-hc-"+p.name, "IS-HC: "+p.label, Settings{Search: "is-hc", Prior: p.name})
		}
	}
	return methods
}

// Lab lists the paper's figures and what a form may hold.
func (*Engine) Lab(context.Context, struct{}) (Lab, error) {
	figures, err := paperFigures()
	return Lab{
		Figures: figures, Networks: choicesOf(labNetworks), Methods: choicesOf(labMethods()), Errors: choicesOf(mistakes),
		Form: Form{
			Network: TrueNetwork{Name: "asia"}, Sizes: []int{100, 300, 1000}, Known: 0.75, Wrong: 0.25, Error: "reversed",
			Methods: []string{"hc-alone", "is-hc", "default"}, Repetitions: 50, Seed: 1,
		},
	}, err
}

// Design makes and checks a design.
func (e *Engine) Design(_ context.Context, request DesignRequest) (d Design, err error) {
	if request.Form != nil {
		d, err = request.Form.design()
	} else {
		d, err = figureDesign(request.Figure)
	}
	if err != nil {
		return d, err
	}
	if request.WithDefault && request.Form == nil {
		d.addDefault()
	}
	d.Repetitions = *cmp.Or(request.Repetitions, &d.Repetitions)
	d.Seed = *cmp.Or(request.Seed, &d.Seed)
	_, err = e.study(d)
	return d, err
}

func figureDesign(name string) (Design, error) {
	var known []string
	for _, f := range experimentFigures() {
		if f.Name == name {
			return *f.Design, nil
		}
		known = append(known, f.Name)
	}
	return Design{}, refuse("There is no experiment “%s”. Choose from %s.", name, strings.Join(known, ", "))
}

// addDefault sets the default learner against each variant of a figure's first line, the paper's method.
func (d *Design) addDefault() {
	for i, line := range d.Lines {
		if line.Label == d.Lines[0].Label {
			d.Lines = append(d.Lines, Line{Label: defaultLabel, Variant: line.Variant, Expert: line.Expert})
			text := withVariant("Beyond the paper: the default learner beats the paper’s method", line.Variant) + "."
			d.Claims = append(d.Claims, Claim{Text: text, Line: len(d.Lines) - 1, Rival: i})
		}
	}
}

func withVariant(text, variant string) string {
	if variant == "" {
		return text
	}
	return text + " (" + variant + ")"
}

func (f Form) design() (Design, error) {
	d := Design{
		Title: "Your own experiment", Network: f.Network, Sizes: slices.Compact(slices.Sorted(slices.Values(f.Sizes))),
		Claims: []Claim{}, Repetitions: f.Repetitions, Seed: f.Seed,
		Setup: fmt.Sprintf("The expert speaks of %.0f%% of the true arcs, and is wrong about %.0f%% of those.", 100*f.Known, 100*f.Wrong),
	}
	expert := SimulatedExpert{Known: f.Known, Wrong: f.Wrong, Error: f.Error}
	methods := labMethods()
	for i, name := range f.Methods {
		m, err := choose("method", name, methods)
		if err != nil {
			return d, err
		}
		line := Line{Settings: m.Settings}
		line.Label = methods[slices.IndexFunc(methods, func(o option[labMethod]) bool { return o.name == name })].label
		if !m.deaf {
			line.Expert = expert
		}
		d.Lines = append(d.Lines, line)
		if i > 0 {
			d.Claims = append(d.Claims, Claim{Text: fmt.Sprintf("“%s” beats “%s”.", line.Label, d.Lines[0].Label), Line: i})
		}
	}
	return d, expert.check()
}
