package ordinal

import (
	"math"
	"regexp"
	"strconv"
	"strings"
)

var (
	amount   = regexp.MustCompile(`((?:^-|\B-)?(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?)(k\b)?`)
	interval = regexp.MustCompile(`^[(\[]([^,]+),([^,]+)[)\]]$`) // as R and pandas write bins
	upTo     = regexp.MustCompile(`[<≤]|\b(under|below|less|fewer|younger|up to|at most)\b`)
	onwards  = regexp.MustCompile(`[>≥+]|\b(over|above|more|older|up|plus|at least)\b`)
	place    = regexp.MustCompile(`^\d+(st|nd|rd|th)\b`)
	filler   = regexp.MustCompile(`\b(to|and|or|than|between|from|st|nd|rd|th)\b|s\b|\PL`)
)

// span is the numbers that an answer covers, and the words that are left, which name their unit.
type span struct {
	low, high float64
	unit      string
}

// byRange ranks ranges in one unit that do not overlap: under 18, 18-29, 30+. Numbers alone may be labels, as in "site 2".
func byRange(answers []string) []float64 {
	spans, ranks := make([]span, len(answers)), make([]float64, len(answers))
	unit, telling := "", false
	for i, answer := range answers {
		s, ok := spanOf(answer)
		if !ok || s.unit != "" && unit != "" && s.unit != unit {
			return nil
		}
		if s.unit != "" {
			unit = s.unit
		}
		telling = telling || s.low < s.high || place.MatchString(answer)
		spans[i] = s
	}
	for i, s := range spans {
		for _, other := range spans {
			if s.low < other.high && other.low < s.high && s != other {
				return nil
			}
			if other.low < s.low || other.low == s.low && other.high < s.high {
				ranks[i]++
			}
		}
	}
	if !telling {
		return nil
	}
	return ranks
}

func spanOf(answer string) (span, bool) {
	if answer == "none" || answer == "never" {
		return span{low: math.Inf(-1), high: math.Inf(-1)}, true
	}
	if ends := interval.FindStringSubmatch(answer); ends != nil {
		low, lowErr := strconv.ParseFloat(strings.TrimSpace(ends[1]), 64)
		high, highErr := strconv.ParseFloat(strings.TrimSpace(ends[2]), 64)
		return span{low: low, high: high}, lowErr == nil && highErr == nil && low < high
	}
	var numbers []float64
	for _, match := range amount.FindAllStringSubmatch(answer, -1) {
		x, _ := strconv.ParseFloat(strings.ReplaceAll(match[1], ",", ""), 64) // the pattern admits only numbers
		if match[2] != "" {
			if x *= 1000; len(numbers) == 1 && 1000*numbers[0] < x { // 10-20k
				numbers[0] *= 1000
			}
		}
		numbers = append(numbers, x)
	}
	s := span{unit: answer}
	for _, known := range []*regexp.Regexp{amount, upTo, onwards} {
		s.unit = known.ReplaceAllString(s.unit, " ")
	}
	s.unit = filler.ReplaceAllString(s.unit, "")
	switch {
	case len(numbers) == 2 && numbers[0] < numbers[1]:
		s.low, s.high = numbers[0], numbers[1]
	case len(numbers) != 1:
		return s, false
	case upTo.MatchString(answer):
		s.low, s.high = math.Inf(-1), numbers[0]
	case onwards.MatchString(answer):
		s.low, s.high = numbers[0], math.Inf(1)
	default:
		s.low, s.high = numbers[0], numbers[0]
	}
	return s, true
}
