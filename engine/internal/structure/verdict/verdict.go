package verdict

import (
	"fmt"

	"credence/engine/internal/base/names"
	"credence/engine/internal/graph/dag"
	"credence/engine/internal/model/strength"
	"credence/engine/internal/structure/belief"
	"credence/engine/internal/structure/posterior"
)

// Judge holds a belief against the data, and gives the reason in a sentence that spells the pair as told.
func (a *Average) Judge(b belief.Belief, spelt names.Arc) (posterior.Verdict, string) {
	verdict, reason := a.judge(b)
	return verdict, fmt.Sprintf(reason, spelt.From, spelt.To)
}

// judge returns the reason as a format for the pair's two names.
func (a *Average) judge(b belief.Belief) (posterior.Verdict, string) {
	if b.IsPath {
		return a.judgePath(b)
	}
	found := a.evidence.Find(b.Pair)
	verdict := posterior.Judge(b.P, found)
	if verdict == posterior.Undecided && !b.P.Claimed()[belief.None] && !a.evidence.Rough {
		switch bound := a.strengthAtMost(b); {
		case bound < strength.LeastModerate && a.study.Table.CouldShow(b.Pair):
			return posterior.Slight, "The data show that any direct link between %s and %s is slight: " + fmt.Sprintf("its strength is at most %.2f.", bound)
		case bound < strength.LeastStrong && a.evidence.Pair(b.Pair).Link() < 0.5:
			return verdict, "The data alone show no direct link between %s and %s, " + fmt.Sprintf("but one with a strength of up to %.2f could go unseen.", bound)
		}
	}
	switch {
	case !a.outweighed(b, found, verdict):
		return verdict, a.finding(b, found) + "."
	case found == posterior.Unlinked:
		return posterior.Undecided, "The data alone show no link between %s and %s, but a weak one could go unseen, and others believe in it."
	default:
		return posterior.Undecided, a.finding(b, found) + ", but not so strongly as to outweigh what is believed."
	}
}

// strengthAtMost bounds a link in its believed direction, given the other parents that the network gives its effect.
func (a *Average) strengthAtMost(b belief.Belief) float64 {
	arc := b.Pair
	if b.P.Leaning() < 0.5 {
		arc = arc.Reversed()
	}
	parents := append(dag.Without(nil, a.Network.Parents(arc.To), arc.From), arc.From)
	return a.study.Gauge.Family(arc.To, parents).Influence(arc.From).AtMost
}

// outweighed reports whether the result goes against a verdict, for the sake of soft beliefs.
// The data have then not decided. That a hard rule prevails says nothing.
func (a *Average) outweighed(b belief.Belief, found posterior.Finding, verdict posterior.Verdict) bool {
	k, from, to := a.study.Knowledge, b.Pair.From, b.Pair.To
	if ruledOut := map[posterior.Finding]bool{
		posterior.Unlinked: k.MustLink(from, to),
		posterior.Linked:   !k.Allows(from, to) && !k.Allows(to, from),
		posterior.Forward:  !k.Allows(from, to),
		posterior.Reverse:  !k.Allows(to, from),
	}; ruledOut[found] {
		return false
	}
	result := a.together.Pair(b.Pair)
	isDrawnOpen := found == posterior.Forward && result.Leaning() < fairlySure || found == posterior.Reverse && result.Leaning() > 1-fairlySure
	claimed := b.P.Claimed()
	return goesAgainst(result, claimed, verdict) || isDrawnOpen && claimed[belief.Forward] != claimed[belief.Reverse]
}

// goesAgainst reports whether the result gives the claimed states too much, or too little, for a verdict.
func goesAgainst(result belief.Distribution, claimed [3]bool, verdict posterior.Verdict) bool {
	borneOut := 0.0
	for state, p := range result {
		if claimed[state] {
			borneOut += p
		}
	}
	return verdict == posterior.Contradicted && borneOut > 0.5 || verdict == posterior.Supported && borneOut < 0.5
}

func (a *Average) finding(b belief.Belief, found posterior.Finding) string {
	arc, spelt := b.Pair, "%[1]s → %[2]s"
	if found == posterior.Reverse {
		arc, spelt = arc.Reversed(), "%[2]s → %[1]s"
	}
	switch {
	case a.evidence.Rough:
		return "The run was stopped before the data could say anything of %s and %s"
	case found == posterior.Unclear && a.evidence.Pair(arc).Link() > 0.5:
		return "The data alone hint at a direct link between %s and %s, but are not sure of it"
	case found == posterior.Unclear && !b.P.AssertsLink():
		return "The data alone show no direct link between %s and %s, but cannot rule out a weak one"
	case found == posterior.Unclear, found == posterior.Unlinked && !b.P.Claimed()[belief.None]:
		return "The data alone do not show a direct link between %s and %s, but a weak one could go unseen in them"
	case found == posterior.Unlinked:
		return "The data alone speak against a direct link between %s and %s"
	case found == posterior.Linked:
		return "The data alone show a link between %s and %s, but do not settle which way it runs"
	case arc.From >= a.study.Knowledge.Present:
		return "The data alone show " + spelt
	case a.study.Knowledge.IsComputedFrom(arc.To, arc.From):
		return "The data alone show a link, and a computed column comes after its source: " + spelt
	case !a.study.Knowledge.TiersAllow(arc.To, arc.From):
		return "The data alone show a link, and the tiers allow only " + spelt
	case !a.evidence.Orients(arc):
		return "The data alone show a link, and with the tiers they point to " + spelt
	default:
		return "The data alone point to " + spelt
	}
}

// Expert is the trust in someone, and the word for it.
type Expert struct {
	posterior.Expert
	// Standing is "trusted", "doubted" or "unproven".
	Standing string
}

// appraise lets the verdicts have the last word: nobody is doubted with nothing contradicted, and everybody is with
// most of what could be tested. Links that prove slight lower the trust in links, but that is no reason for doubt.
func (a *Average) appraise(e posterior.Expert) Expert {
	const high, low = 0.6, 0.4
	count := map[posterior.Verdict]int{}
	for _, b := range a.study.Knowledge.All() {
		if b.Expert == e.Name {
			verdict, _ := a.judge(b)
			if ofSign, _ := a.SignVerdict(b.Pair, b.Expert); ofSign == posterior.Contradicted {
				verdict = ofSign
			}
			count[verdict]++
		}
	}
	wrong, borneOut := count[posterior.Contradicted], count[posterior.Supported]+count[posterior.DirectionUntestable]
	switch {
	case wrong > borneOut, wrong > 0 && e.Direction < low, wrong > count[posterior.Slight] && e.Link < low:
		return Expert{e, "doubted"}
	case e.Link >= high && e.Direction >= low && borneOut >= max(1, 3*wrong):
		return Expert{e, "trusted"}
	default:
		return Expert{e, "unproven"}
	}
}
