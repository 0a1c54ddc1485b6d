package ordinal

import (
	"slices"
	"strings"
)

// ladders are scales whose steps have names of their own. Commas part the steps, and bars their synonyms.
var ladders = []string{
	"never|no, almost never|hardly ever|very rarely, rarely|seldom, occasionally, sometimes, about half the time, often|frequently|regularly, " +
		"very often|very frequently, usually|most of the time|mostly, almost always|nearly always, always|all of the time|all the time",
	"none, very low, low, normal, high, very high",
	"none|no|absent|normal, trace|minimal|negligible, slight|minor, mild|light|low, moderate|medium|med, major|serious|marked|heavy|high, " +
		"severe, very severe|very high|vhigh, extreme|critical|profound, fatal",
	"terrible|awful, very poor|very bad, poor|bad, below average, fair, average|ok|okay|satisfactory, above average, good, very good|vgood, " +
		"great, excellent, outstanding",
	"not at all|none|nothing, very little, a little|a little bit|little|slightly|few|a few, somewhat|some, moderately|a moderate amount, " +
		"quite a bit|quite, a lot|very|much|many, very much|a great deal|most, extremely|completely|all",
	"definitely not|definitely no, probably not|probably no, maybe|possibly|might or might not, probably|probably yes, definitely|definitely yes",
	"none|no schooling, primary|primary school|elementary, less than high school|less than high school degree|some high school, " +
		"secondary|secondary school|high school|high school degree|high school graduate, some college|some college or associate degree, " +
		"associate|associate degree, tertiary|college|university|bachelor|bachelors|bachelor's|bachelor degree|bachelor's degree, " +
		"master|masters|master's|master's degree|graduate degree|postgraduate, doctorate|phd",
	"infant, child, teen|teenager|adolescent, young|youth|young adult, adult, middle aged|middle, old|senior|elderly",
	"freezing, cold, cool, mild, warm, hot",
	"underweight, normal|normal weight|healthy, overweight, obese",
	"beginner|novice, intermediate, advanced, expert",
	"xxs, xs, s, m, l, xl, xxl",
	"first, second, third, fourth, fifth",
	"0, i, ii, iii, iv, v",
}

func onLadder(phrases []string) []float64 {
	for _, ladder := range ladders {
		steps := strings.Split(ladder, ", ")
		var ranks []float64
		for _, phrase := range phrases {
			step := slices.IndexFunc(steps, func(names string) bool { return slices.Contains(strings.Split(names, "|"), phrase) })
			if step < 0 {
				break
			}
			ranks = append(ranks, float64(step))
		}
		if len(ranks) == len(phrases) {
			return ranks
		}
	}
	return nil
}

// degrees say how much of a quality there is. The bare quality is plainDegree.
var degrees = map[string]float64{
	"not at all": -8, "not": -4, "not very": -2, "not too": -2, "not so": -2,
	"slightly": 1, "a little": 1, "somewhat": 2, "tend to": 2, "moderately": 3, "fairly": 3, "quite": 5, "mostly": 5,
	"very": 6, "strongly": 6, "highly": 6, "much": 6, "extra": 6, "extremely": 7, "completely": 7, "totally": 7,
}

const plainDegree = 4

// opposites maps a quality to the one at the high end of its scale, where no prefix such as un- does.
var opposites = map[string]string{
	"low": "high", "lower": "higher", "small": "large|big", "short": "long|tall", "slow": "fast", "weak": "strong",
	"light": "heavy", "easy": "hard|difficult", "bad": "good", "poor": "good|rich", "worse": "better", "less": "more",
	"negative": "positive", "oppose": "support|favor|favour", "early": "late", "dry": "wet", "cold": "hot", "young": "old",
	"decreased": "increased", "below average": "above average", "liberal": "conservative",
}

var middles = []string{
	"neutral", "medium", "med", "mid", "middle", "moderate", "intermediate", "average", "avg", "normal", "undecided",
	"same", "the same", "about the same", "unchanged", "no change",
}

// byDegree ranks the degrees of one quality and of its opposite, around a middle: very unlikely, neutral, somewhat likely.
func byDegree(phrases []string) []float64 {
	ranks, qualities := make([]float64, len(phrases)), make([]string, len(phrases))
	var named []string
	for i, phrase := range phrases {
		if slices.Contains(middles, phrase) || strings.HasPrefix(phrase, "neither") {
			continue
		}
		if ranks[i], qualities[i] = degreeOf(phrase); !slices.Contains(named, qualities[i]) {
			named = append(named, qualities[i])
		}
	}
	var low string
	switch {
	case len(named) == 1 && opposites[named[0]] == "":
	case len(named) == 1, len(named) == 2 && isBelow(named[0], named[1]):
		low = named[0]
	case len(named) == 2 && isBelow(named[1], named[0]):
		low = named[1]
	default:
		return nil
	}
	for i, quality := range qualities {
		if quality == low {
			ranks[i] = -ranks[i]
		}
	}
	return ranks
}

// degreeOf splits off the longest word of degree, before or after the quality.
func degreeOf(phrase string) (degree float64, quality string) {
	degree, quality = plainDegree, phrase
	words := strings.Fields(phrase)
	for size := 1; size < len(words); size++ {
		rest := len(words) - size
		if d, ok := degrees[strings.Join(words[:size], " ")]; ok {
			degree, quality = d, strings.Join(words[size:], " ")
		} else if d, ok := degrees[strings.Join(words[rest:], " ")]; ok {
			degree, quality = d, strings.Join(words[:rest], " ")
		}
	}
	return degree, quality
}

func isBelow(low, high string) bool {
	prefix, negated := strings.CutSuffix(low, high)
	return negated && slices.Contains([]string{"un", "dis", "in", "im", "ir"}, prefix) || slices.Contains(strings.Split(opposites[low], "|"), high)
}
