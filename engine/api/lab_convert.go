package api

import (
	"credence/engine/internal/base/lists"
	"credence/engine/internal/lab"
	"credence/engine/internal/lab/experiment"
	"credence/engine/internal/structure/registry"
)

func (f Form) internal() lab.Form {
	return lab.Form{
		Sizes: f.Sizes, Expert: lab.Expert{Known: f.Known, Wrong: f.Wrong, Error: f.Error},
		Methods: f.Methods, Repetitions: f.Repetitions, Seed: f.Seed,
	}
}

func (d Design) internal() lab.Design {
	return lab.Design{
		Network: d.Network.name(),
		Title:   d.Title, Setup: d.Setup, Sizes: d.Sizes, Strengths: d.Strengths, Repetitions: d.Repetitions, Seed: d.Seed,
		Lines: lists.Map(d.Lines, func(l Line) lab.Line {
			return lab.Line{Label: l.Label, Variant: l.Variant, Settings: registry.Settings(l.Settings), Expert: lab.Expert(l.Expert)}
		}),
		Claims: lists.Map(d.Claims, func(c Claim) lab.Claim { return lab.Claim(c) }),
	}
}

func (n TrueNetwork) name() string {
	if n.File != nil {
		return n.File.Name
	}
	return n.Name
}

func designFrom(d lab.Design, truth TrueNetwork) Design {
	return Design{
		Title: d.Title, Setup: d.Setup, Network: truth, Sizes: d.Sizes, Strengths: d.Strengths, Repetitions: d.Repetitions, Seed: d.Seed,
		Lines: lists.Map(d.Lines, func(l lab.Line) Line {
			return Line{l.Label, l.Variant, Settings(l.Settings), SimulatedExpert(l.Expert)}
		}),
		Claims: lists.Map(d.Claims, func(c lab.Claim) Claim { return Claim(c) }),
	}
}

func figureFrom(f lab.Figure) Figure {
	figure := Figure{Name: f.Name, Number: f.Number, Title: f.Title, Claim: f.Claim}
	if f.Design != nil {
		figure.Design = new(designFrom(*f.Design, TrueNetwork{Name: lab.PaperNetwork}))
	}
	if f.Report != nil {
		figure.Report = new(reportFrom(*f.Report))
	}
	return figure
}

func (r Repetition) internal() lab.Repetition {
	return lab.Repetition{Number: r.Number, Measures: lists.Map(r.Measures, func(line []Measures) []experiment.Measures {
		return lists.Map(line, func(m Measures) experiment.Measures { return experiment.Measures(m) })
	})}
}

func repetitionFrom(r lab.Repetition) Repetition {
	return Repetition{r.Number, lists.Map(r.Measures, func(line []experiment.Measures) []Measures {
		return lists.Map(line, func(m experiment.Measures) Measures { return Measures(m) })
	})}
}

func reportFrom(r lab.Report) Report {
	report := Report{Repetitions: r.Repetitions, Charts: lists.Map(r.Charts, chartFrom), Findings: lists.Map(r.Findings, findingFrom), CSV: r.CSV}
	if r.BICGain != nil {
		report.BICGain = new(chartFrom(*r.BICGain))
	}
	return report
}

func chartFrom(c lab.Chart) Chart {
	return Chart{c.Name, c.Title, c.Better, Axis(c.X), Axis(c.Y), lists.Map(c.Series, func(s lab.Series) Series {
		return Series{s.Label, s.Colour, s.Dashed, lists.Map(s.Points, func(p lab.Point) Point { return Point(p) })}
	})}
}

func findingFrom(f lab.Finding) Finding {
	return Finding{f.Claim, f.Verdict, lists.Map(f.Measures, func(m lab.MeasureFinding) MeasureFinding { return MeasureFinding(m) })}
}
