package effect

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// Nothing in the cells shows that a time was cut short, so the columns are known by the words of their names.
var (
	durationWords = strings.Fields("time futime survtime survival duration followup follow tenure")
	unitWords     = strings.Fields("days weeks months years os pfs dfs")
	censorWords   = strings.Fields("cens censor censored censoring")
	eventWords    = strings.Fields("status fustat event vital dead died death relapse failed failure churn churned observed os pfs dfs")
)

func wordsOf(name string) []string {
	return strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) })
}

func (x *variable) hasWord(among []string) bool {
	return slices.ContainsFunc(wordsOf(x.Name), func(word string) bool { return slices.Contains(among, word) })
}

func (x *variable) hasOnlyWords(among []string) bool {
	return x.hasWord(among) && !slices.ContainsFunc(wordsOf(x.Name), func(word string) bool { return !slices.Contains(among, word) })
}

// isCensoredBy reports whether a variable looks like a time to an event, and the other like who had it.
func (x *variable) isCensoredBy(status *variable) bool {
	const mostStates = 3 // censored, the event, and one that competes with it
	if !x.IsNumber() || x.least() < 0 || !status.Varies() || len(status.Levels) > mostStates {
		return false
	}
	if status.hasWord(censorWords) {
		return x.hasWord(durationWords) || x.hasWord(unitWords)
	}
	return status.hasOnlyWords(eventWords) && (x.hasWord(durationWords) || x.hasOnlyWords(unitWords))
}

func (a *analysis) censoringCautions() []Caution {
	y := a.outcome.variable
	for v := range a.data.Present() {
		var text string
		switch other := a.variable(v); {
		case !other.Varies() || other == a.cause:
			continue
		case y.isCensoredBy(other):
			text = fmt.Sprintf("%s looks like a time to an event, with %s saying who was censored. Censoring is not modelled: this is the effect on the time "+
				"as it was recorded, not on survival. A survival model is needed for that.", y.Name, other.Name)
		case other.isCensoredBy(y):
			text = fmt.Sprintf("%s looks like an event that was followed for as long as %s says. Censoring is not modelled: this is the effect on having had the event "+
				"by the end of each row's follow-up, which is fair only if both sides were followed alike.", y.Name, other.Name)
		default:
			continue
		}
		return []Caution{{"censoring", text, a.task.Names.Of([]int{y.Index, v})}}
	}
	return nil
}
