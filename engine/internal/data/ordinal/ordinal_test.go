package ordinal_test

import (
	"slices"
	"strings"
	"testing"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/data/ordinal"
	"credence/engine/internal/testkit"
)

func TestScalesArePutInOrder(t *testing.T) {
	for seed, scale := range []string{
		"low|medium|high", "LOW|Med|High|vhigh", "very_low|low|normal|high|very_high", "none|mild|moderate|severe",
		"LOW|NORMAL|HIGH", "normal|mild|severe",
		"Never|Rarely|Sometimes|Often|Always", "never|monthly|weekly|daily", "Poor|Fair|Good|Very good|Excellent",
		"Strongly disagree|Disagree|Neither agree nor disagree|Agree|Strongly agree",
		"Disagree strongly|Disagree somewhat|Agree somewhat|Agree strongly", "very unlikely|unlikely|likely",
		"Not at all important|Not very important|Somewhat important|Very important", "much worse|worse|about the same|better",
		"Never|Once every few weeks|Weekly|Daily", "never|rarely|once a year|a few times a year|quarterly|monthly|several times a month|weekly",
		"Less than once a month|1-3 times a month|Once or twice a week|3–4 days per week|Almost every day|Every day|2 or more times a day",
		"Never|Monthly or less|2 to 4 times a month|2-3 times a week|4+ times a week", "every 6 months|every other week|twice a week|every couple of hours",
		"small|medium|large|extra large", "S|M|L|XL", "I|II|III|IV", "1st|2nd|3rd",
		"18-29|30-44|45-60|> 60", "Under 18|18 to 24 years|25–64 years|65 or older", "0|1|2|3+", "none|1-2 times|3 or more times",
		"$0 - $24,999|$25,000 - $49,999|$100,000 - $149,999|$150,000+", "<10k|10-20k|20k-100k|over 100k",
		"(-Inf,-5]|(-5,100]|(100,200]", "< -2|-2 to < 0.5|≥ 0.5", "less than 1 hour|1-2 hours|more than 2 hours",
	} {
		want, answers := strings.Split(scale, "|"), strings.Split(scale, "|")
		testkit.Seeded(seed).Shuffle(len(answers), func(i, j int) { answers[i], answers[j] = answers[j], answers[i] })
		if got := lists.Map(ordinal.Order(answers), func(i int) string { return answers[i] }); !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestOtherWordsHaveNoOrder(t *testing.T) {
	for _, words := range []string{
		"red|green|blue", "low|high|unknown", "site 1|site 2|site 3", "1-0|2-1|0-3", "1-5|2-8|3-4", "2020-01|2020-02|2020-03",
		"1-2 days|3-4 weeks|5-6 days", "high|High!|low", "agree|likely|neutral", "a|b|c", "medium|med|low", "A1|B2|C3",
		"daily|every day|never", "once a week|once a king|never", "paid per day|paid per week|paid per month",
	} {
		if order := ordinal.Order(strings.Split(words, "|")); order != nil {
			t.Errorf("%s got the order %v", words, order)
		}
	}
}
