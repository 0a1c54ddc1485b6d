package verdict

import (
	"fmt"
	"math"
	"slices"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/base/words"
	"credence/engine/internal/data/dataset"
	"credence/engine/internal/graph/dag"
	"credence/engine/internal/structure/belief"
	"credence/engine/internal/structure/posterior"
	"credence/engine/internal/structure/signs"
)

const (
	clearSlope    = 2.58 // standard errors, which noise passes in a given direction once in 200 times
	fewestToJudge = 15   // observations to spare
	settledWay    = 0.9  // the least probability of an arc's direction on which a verdict may rest
)

type judgedSign struct {
	belief.Sign
	verdict posterior.Verdict
	reason  string
}

func (a *Average) judgeSigns(g *dag.Graph) []judgedSign {
	return lists.Map(a.study.Knowledge.Signs, func(s belief.Sign) judgedSign {
		verdict, reason := a.judgeSign(s, g)
		return judgedSign{s, verdict, reason}
	})
}

// SignVerdict returns what the data say of an expert's sign for a pair, and why. Both are empty if there is no such sign.
func (a *Average) SignVerdict(pair dag.Arc, expert string) (posterior.Verdict, string) {
	for _, s := range a.signs {
		if s.Expert == expert && (s.Arc == pair || s.Arc == pair.Reversed()) {
			return s.verdict, s.reason
		}
	}
	return "", ""
}

func (a *Average) judgeSign(s belief.Sign, g *dag.Graph) (posterior.Verdict, string) {
	t := a.study
	if why := t.WhyUnused(s); why != "" {
		return posterior.Undecided, why
	}
	cause, effect, given := t.Knowledge.Names[s.Arc.From], t.Knowledge.Names[s.Arc.To], signs.Held(s, g)
	found, scope := t.Trend(s.Arc, given), ""
	if len(given) > 0 {
		scope = ", at the same " + words.List(t.Knowledge.Names.Of(given))
	}
	undecided := func(format string) (posterior.Verdict, string) {
		return posterior.Undecided, fmt.Sprintf(format, cause, effect) + scope + "."
	}
	switch {
	case a.evidence.Rough:
		return undecided("The run was stopped before the data could say which way %s moves %s")
	case found.Freedom < fewestToJudge:
		return undecided("There are too few rows to tell which way %s moves %s")
	case found.Turns:
		return undecided("In the data %[2]s rises with %[1]s in some rows and falls in others")
	case math.Abs(found.Errors) < clearSlope:
		return undecided("The data do not show clearly which way %s moves %s")
	case t.Trend(s.Arc, a.heldOtherwise(s, g)).Errors*math.Copysign(1, found.Errors) < -clearSlope:
		return posterior.Undecided, fmt.Sprintf("Which way %s moves %s depends on the direction of links beside them, which is not settled.", cause, effect)
	}
	verdict, moves := posterior.Supported, "rises"
	if found.Errors*s.Way < 0 {
		verdict = posterior.Contradicted
	}
	if found.Errors < 0 {
		moves = "falls"
	}
	return verdict, fmt.Sprintf("In the data %s %s as %s rises%s.", effect, moves, cause, scope) + t.higherStates(s.Arc)
}

// higherStates names the higher of two states, as their order may be only that of the alphabet.
func (t Study) higherStates(arc dag.Arc) (text string) {
	for _, v := range []int{arc.From, arc.To} {
		if c := t.Data.Columns[v]; len(c.States) == 2 && c.Scale != dataset.Numeric {
			text += fmt.Sprintf(" Of %s, “%s” counts as the higher.", c.Name, c.States[1])
		}
	}
	return text
}

// heldOtherwise is [signs.Held], had the arcs of unsettled direction run the other way: a child of
// the effect may then be a confounder, and a parent of a path's cause may lie on the path.
func (a *Average) heldOtherwise(s belief.Sign, g *dag.Graph) []int {
	mayTurn := func(from, to int) bool { return a.together.Pair(dag.Arc{From: from, To: to}).Leaning() < settledWay }
	given := signs.Held(s, g)
	if s.IsPath {
		return slices.DeleteFunc(given, func(p int) bool { return mayTurn(p, s.Arc.From) })
	}
	for v := range g.Len() {
		if v != s.Arc.From && g.Has(s.Arc.To, v) && mayTurn(s.Arc.To, v) {
			given = append(given, v)
		}
	}
	return given
}
