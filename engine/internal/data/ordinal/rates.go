package ordinal

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// namedRates are times a year. Rarely is more than never, and less than any stated rate.
var namedRates = map[string]float64{
	"never": 0, "not at all": 0, "almost never": 0.001, "hardly ever": 0.001, "rarely": 0.01, "seldom": 0.01, "less often": 0.01,
	"yearly": 1, "annually": 1, "quarterly": 4, "monthly": 12, "fortnightly": 365.0 / 14, "weekly": 365.0 / 7,
	"most days": 250, "daily": 365, "everyday": 365, "hourly": 365 * 24,
}

// periods are how many of each a year has.
var periods = map[string]float64{"year": 1, "quarter": 4, "month": 12, "fortnight": 365.0 / 14, "week": 365.0 / 7, "day": 365, "night": 365, "hour": 365 * 24}

var amounts = map[string]float64{
	"once": 1, "one": 1, "twice": 2, "two": 2, "other": 2, "couple": 2, "three": 3, "few": 3, "several": 3.5, "multiple": 3.5,
	"four": 4, "five": 5, "six": 6, "seven": 7,
}

// hedges put a rate just above or below the one that they name.
var hedges = []struct {
	words  *regexp.Regexp
	factor float64
}{
	{regexp.MustCompile(`^(less (often )?than|fewer than|almost|nearly) | or (less|fewer)( often)?\b`), 0.99},
	{regexp.MustCompile(`^(more (often )?than|at least) | or more( often)?\b`), 1.01},
	{regexp.MustCompile(`^(about|around|roughly) `), 1},
}

// timesInPeriods matches "twice a week", "2 3 times per month", "every other day" and "once every few weeks".
var timesInPeriods = regexp.MustCompile(`^(?:(.+) )?(?:an?|per|each|every|in) (?:(.+) )?(\pL+?)s?$`)

// byRate ranks answers that say how often something happens.
func byRate(phrases []string) (ranks []float64) {
	for _, phrase := range phrases {
		rate, ok := rateOf(phrase)
		if !ok {
			return nil
		}
		ranks = append(ranks, rate)
	}
	return ranks
}

func rateOf(phrase string) (timesAYear float64, ok bool) {
	if rate, named := namedRates[phrase]; named {
		return rate, true
	}
	for _, hedge := range hedges {
		if plain := hedge.words.ReplaceAllString(phrase, ""); plain != phrase {
			rate, ok := rateOf(plain)
			return hedge.factor * rate, ok
		}
	}
	parts := timesInPeriods.FindStringSubmatch(phrase)
	if parts == nil {
		return 0, false
	}
	times, length, period := amountOf(parts[1]), amountOf(parts[2]), periods[parts[3]]
	return times / length * period, times > 0 && length > 0 && period > 0
}

// amountOf gives the middle of a range such as "once or twice", 1 for no words, and 0 for words that are no amount.
func amountOf(text string) float64 {
	var sum, count float64
	for word := range strings.FieldsSeq(strings.NewReplacer("–", " ", "+", " ").Replace(text)) {
		switch number, err := strconv.Atoi(word); {
		case err == nil:
			sum, count = sum+float64(number), count+1
		case amounts[word] > 0:
			sum, count = sum+amounts[word], count+1
		case !slices.Contains([]string{"a", "of", "or", "to", "time", "times", "day", "days"}, word):
			return 0
		}
	}
	if count == 0 {
		return 1
	}
	return sum / count
}
