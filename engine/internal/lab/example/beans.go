package example

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/base/names"
	"credence/engine/internal/data/table"
	"credence/engine/internal/format/belieffile"
	"credence/engine/internal/model/network"
)

const (
	beanPlots = 16
	beanWeeks = 20
	beanSeed  = 1
)

// beans is the example with plots and weeks. Aphids and ladybirds form a loop. Weeds and crop both grow
// all season, and neither acts on the other. Its grower wrongly thinks that watering washes aphids off.
func beans() Table {
	var (
		wets  = names.Arc{From: "Watering", To: "Soil moisture"}
		grows = names.Arc{From: "Soil moisture", To: "New leaves", Lag: 1}
		draws = names.Arc{From: "New leaves", To: "Aphids", Lag: 2}
		feeds = names.Arc{From: "Aphids", To: "Ladybirds", Lag: 1}
		eats  = names.Arc{From: "Ladybirds", To: "Aphids", Lag: 1}
		lifts = names.Arc{From: "New leaves", To: "Crop height", Lag: 1}
	)
	believed := func(expert string, arcs ...names.Arc) []belieffile.Belief {
		return lists.Map(arcs, func(a names.Arc) belieffile.Belief {
			if a.Lag == 0 {
				return likelyTo(expert, arc{a.From, a.To})[0]
			}
			return belieffile.Belief{From: a.From, To: a.To, Lag: a.Lag, Forward: 0.8, None: 0.2, Expert: expert}
		})
	}
	random := network.Seeded(beanSeed)
	records := [][]string{{"Plot", "Week", "Watering", "Soil moisture", "New leaves", "Aphids", "Ladybirds", "Crop height", "Weed cover"}}
	for plot := range beanPlots {
		records = append(records, beanSeason(fmt.Sprintf("P%02d", plot+1), random)...)
	}
	return Table{
		Title:   "Bean plots by the week (made up)",
		Credit:  fmt.Sprintf("%d simulated plots over %d weeks, from made-up equations, with two made-up experts.", beanPlots, beanWeeks),
		CSV:     table.CSV(slices.Values(records)),
		Beliefs: slices.Concat(believed("Ecologist", feeds, eats), believed("Grower", wets, grows, names.Arc{From: "Watering", To: "Aphids", Lag: 1})),
		Truth:   []names.Arc{wets, grows, draws, feeds, eats, lifts},
	}
}

// beanSeason draws the rows of one plot. The equations come from no study, and are about departures from a steady course.
func beanSeason(plot string, random *rand.Rand) (rows [][]string) {
	const settling = 10 // weeks that are drawn before the first is recorded
	type state struct{ water, soil, leaves, aphids, ladybirds, height, weeds float64 }
	noise := random.NormFloat64
	clay, shelter := 2*noise(), 2*noise()
	spell := func(x float64, decimals int) string { return strconv.FormatFloat(max(0, x), 'f', decimals, 64) }
	var last, before state
	for week := 1 - settling; week <= beanWeeks; week++ {
		now := state{water: noise()}
		now.soil = 0.4*last.soil + 0.7*now.water + 0.6*noise()
		now.leaves = 0.3*last.leaves + 0.6*last.soil + 0.6*noise()
		now.aphids = 0.5*last.aphids + 0.4*before.leaves - 0.5*last.ladybirds + 0.6*noise()
		now.ladybirds = 0.4*last.ladybirds + 0.7*last.aphids + 0.4*noise()
		now.height = 0.7*last.height + 0.4*last.leaves + 0.6*noise()
		now.weeds = 0.6*last.weeds + 0.8*noise()
		last, before = now, last
		if age := float64(week); week > 0 {
			rows = append(rows, []string{
				plot, strconv.Itoa(week), spell(20+5*now.water, 1), spell(28+clay+4*now.soil, 1), spell(24+5*now.leaves, 0), spell(120+25*now.aphids, 0),
				spell(30+shelter+6*now.ladybirds, 0), spell(8+4*age+1.5*now.height, 1), spell(6+2*age+2*now.weeds, 1),
			})
		}
	}
	return rows
}
