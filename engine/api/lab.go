package api

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"credence/engine/internal/experiment"
	"credence/engine/internal/learn"
	"credence/engine/internal/option"
)

const (
	defaultRepetitions = 200
	defaultStrength    = 0.8
	defaultLabel       = "Default learner"
	// restartsSearch is the control for IS-HC. Only an experiment offers it.
	restartsSearch = "restarts"
)

var labNetworks = []option.Option[struct{}]{
	{Name: "asia", Label: "Asia (8 variables)"},
	{Name: "cancer", Label: "Cancer (5 variables)"},
	{Name: "earthquake", Label: "Earthquake (5 variables)"},
	{Name: "field", Label: "Maize plots (made up)"},
}

var mistakes = []option.Option[experiment.Mistake]{
	{Name: "reversed", Label: "Arcs the wrong way round", Value: experiment.Reversed},
	{Name: "absent", Label: "True arcs denied", Value: experiment.Absent},
	{Name: "invented", Label: "Arcs that do not exist", Value: experiment.Invented},
}

// labMethod is a line that has yet to meet its expert.
type labMethod struct {
	Settings
	deaf bool // to the expert
}

// labMethods offers every search with its usual prior, IS-HC with every other prior, and some controls.
func labMethods() []option.Option[labMethod] {
	methods := []option.Option[labMethod]{
		{Name: "default", Label: defaultLabel},
		{Name: "default-alone", Label: defaultLabel + ", no beliefs", Value: labMethod{deaf: true}},
		{Name: "hc-alone", Label: "Hill climbing, no beliefs", Value: labMethod{Settings{Search: "hc"}, true}},
	}
	add := func(name, label string, s Settings) {
		methods = append(methods, option.Option[labMethod]{Name: name, Label: label, Value: labMethod{Settings: s}})
	}
	for _, s := range learn.Methods {
		if !s.Value.Averages {
			add(s.Name, s.Label, Settings{Search: s.Name})
		}
	}
	add(restartsSearch, "Climb with random restarts", Settings{Search: restartsSearch})
	for _, p := range learn.Priors {
		if !p.Value.Trusting && p.Name != "entropy" {
			add("is-hc-"+p.Name, "IS-HC: "+p.Label, Settings{Search: "is-hc", Prior: p.Name})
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
		line.Label = methods[slices.IndexFunc(methods, func(o option.Option[labMethod]) bool { return o.Name == name })].Label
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
