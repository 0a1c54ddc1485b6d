package example

import (
	"math"
	"math/rand/v2"
	"slices"
	"sort"
	"strconv"

	"gonum.org/v1/gonum/stat/distuv"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/base/names"
	"credence/engine/internal/base/words"
	"credence/engine/internal/data/table"
	"credence/engine/internal/model/network"
)

const (
	heartRows = 800
	heartSeed = 1
)

// heart is the example with numbers. Its doctor wrongly blames coffee, which smokers drink more of.
func heart() Table {
	truth := []arc{
		{"Age", "Income"}, {"Income", "Exercise"}, {"Exercise", "BMI"}, {"Age", "Blood pressure"}, {"BMI", "Blood pressure"},
		{"Smoker", "Cups of coffee"}, {"Smoker", "Heart disease"}, {"Blood pressure", "Heart disease"},
	}
	random := network.Seeded(heartSeed)
	records := [][]string{{"Age", "Income", "Exercise", "BMI", "Blood pressure", "Smoker", "Cups of coffee", "Heart disease"}}
	for range heartRows {
		records = append(records, adult(random))
	}
	text := table.CSV(slices.Values(records))
	return Table{
		Title: "Heart health (made up)", Credit: words.Count(heartRows) + " simulated adults, from made-up equations, with a made-up doctor.", CSV: text,
		Beliefs: likelyTo("Doctor", arc{"Age", "Blood pressure"}, arc{"Exercise", "BMI"}, arc{"Smoker", "Heart disease"},
			arc{"Blood pressure", "Heart disease"}, arc{"Cups of coffee", "Heart disease"}),
		Truth: lists.Map(truth, func(a arc) names.Arc { return names.Arc{From: a.from, To: a.to} }),
	}
}

// adult draws one row. The equations come from no study.
func adult(random *rand.Rand) []string {
	noise := random.NormFloat64
	age := float64(20 + random.IntN(61))
	earning := 0.4 - (age-50)*(age-50)/900 + 0.4*noise()
	exercise := sort.SearchFloat64s([]float64{-0.8, 0.1, 1}, earning+noise())
	bmi := 29 * math.Exp(-0.06*float64(exercise)+0.12*noise())
	pressure := 128 + 0.5*(age-50) + 1.2*(bmi-27) + 9*noise()
	smoker := random.Float64() < 0.3
	cups, logOdds := 1.5, -1.8+0.08*(pressure-128)
	if smoker {
		cups, logOdds = 3.5, logOdds+1.6
	}
	ill := random.Float64() < 1/(1+math.Exp(-logOdds))
	spell := func(x float64, decimals int) string { return strconv.FormatFloat(x, 'f', decimals, 64) }
	answer := map[bool]string{false: "no", true: "yes"}
	return []string{
		spell(age, 0), spell(100*math.Round(320*math.Exp(earning)), 0), []string{"never", "rarely", "sometimes", "often"}[exercise],
		spell(bmi, 1), spell(pressure, 0), answer[smoker], spell(distuv.Poisson{Lambda: cups, Src: random}.Rand(), 0), answer[ill],
	}
}
