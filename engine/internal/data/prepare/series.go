package prepare

import (
	"cmp"
	"math"
	"slices"
	"time"

	"gonum.org/v1/gonum/floats"

	"credence/engine/internal/base/fault"
	"credence/engine/internal/base/lists"
	"credence/engine/internal/base/words"
)

const (
	// RowOrder stands for the column of time where each row simply follows the one above.
	RowOrder = "(row order)"
	// usualLags is the default, where the series are long enough.
	usualLags = 2
	// jitter is the share by which a spacing may be off and still count as the usual one.
	jitter = 0.1
	// yearsForSeason is the least span in which a yearly wave can be told from a drift.
	yearsForSeason = 1.5
)

// series places the rows of each group in time.
type series struct {
	groups *grouping
	order  []int32 // the rows, by group and time
	steps  []int32
	unit   string
	season float64
	// isRegular says that most rows are evenly spaced. If not, the steps are ranks.
	isRegular bool
	hasGaps   bool
}

type seriesOrFlaw struct {
	series *series
	flaw   error
}

// inRowOrder makes a step of each row.
func inRowOrder(g *grouping) *series {
	s := &series{groups: g, order: g.order(), unit: "step", steps: make([]int32, len(g.of)), isRegular: true}
	for before, row := range s.neighbours {
		s.steps[row] = s.steps[before] + 1
	}
	return s
}

// within returns a series for each group, or a refusal with its line. It keeps either.
func (line *timeline) within(g *grouping) (*series, error) {
	made, isMade := line.series[g]
	if !isMade {
		made.series, made.flaw = line.arrange(g)
		line.series[g] = made
	}
	return made.series, made.flaw
}

func (line *timeline) arrange(g *grouping) (*series, error) {
	by := line.by
	for row, x := range line.at {
		// A subject with only a row of fixed facts needs no time.
		if math.IsNaN(x) && (g.sizes[g.of[row]] > 1 || !isBlank(by.cellAt(row))) {
			return nil, fault.OfLine(by.lineOf(row), "has %s in “%s”, which cannot be read as a time. Write a date or a number, as in the other rows", written(by.cellAt(row)), by.name)
		}
	}
	s := &series{groups: g, order: g.order(), unit: "step", steps: make([]int32, len(g.of))}
	slices.SortFunc(s.order, func(a, b int32) int {
		return cmp.Or(cmp.Compare(g.of[a], g.of[b]), cmp.Compare(line.at[a], line.at[b]), cmp.Compare(a, b))
	})
	for before, row := range s.neighbours {
		if line.at[before] != line.at[row] {
			continue
		}
		place, wayOut := "", "Keep one row for each time, or name the column of groups"
		if g.by != nil {
			place, wayOut = " for “"+g.by.cellAt(row)+"” of “"+g.by.name+"”", "Keep one row for each time and group"
		}
		return nil, fault.OfLine(by.lineOf(row), "has “%s” in “%s”%s, as line %d has. %s", by.cellAt(row), by.name, place, by.lineOf(before), wayOut)
	}
	at, days := line.at, line.unitDays
	spacing, share := s.spacingOf(at)
	if line.isCalendar && spacing >= 28 { // months and years differ in length
		months := lists.Map(at, monthOf)
		if inMonths, shareInMonths := s.spacingOf(months); shareInMonths >= share && math.Abs(inMonths*daysPerMonth-spacing) < 2*(1+jitter*inMonths) {
			at, days, spacing, share = months, daysPerMonth, inMonths, shareInMonths
		}
	}
	s.count(at, spacing, share)
	s.name(spacing * days)
	return s, nil
}

func monthOf(days float64) float64 {
	if math.IsNaN(days) {
		return days
	}
	year, month, _ := time.Unix(int64(math.Round(days*secondsPerDay)), 0).UTC().Date()
	return float64(12*year + int(month))
}

// neighbours yields each row that has one before it in its series, after that one.
func (s *series) neighbours(yield func(before, row int) bool) {
	for i, row := range s.order[1:] {
		if before := s.order[i]; s.groups.of[before] == s.groups.of[row] && !yield(int(before), int(row)) {
			return
		}
	}
}

// spacingOf returns the median time between neighbours, and the share that are about so far apart. If most are, it is also the commonest.
func (s *series) spacingOf(at []float64) (spacing, share float64) {
	var gaps []float64
	for before, row := range s.neighbours {
		gaps = append(gaps, at[row]-at[before])
	}
	if gaps == nil {
		return 0, 0
	}
	slices.Sort(gaps)
	spacing = gaps[(len(gaps)-1)/2]
	return spacing, float64(floats.Count(func(gap float64) bool { return math.Abs(gap-spacing) < jitter*spacing }, gaps)) / float64(len(gaps))
}

// count rounds each gap to whole steps, and to at least one. Where no spacing is usual, each is one step.
func (s *series) count(at []float64, spacing, share float64) {
	first, last := floats.Min(at), floats.Max(at) // which pass over NaN
	if s.isRegular = share > 0.5 && (last-first)/spacing < math.MaxInt32/2; s.isRegular {
		for row, x := range at {
			if !math.IsNaN(x) {
				s.steps[row] = int32(math.Round((x - first) / spacing))
			}
		}
	}
	for before, row := range s.neighbours {
		steps := int32(1)
		if s.isRegular {
			steps = max(1, int32(math.Round((at[row]-at[before])/spacing)))
		}
		s.steps[row], s.hasGaps = s.steps[before]+steps, s.hasGaps || steps > 1
	}
}

// name finds the unit and the season of a step that is so many days long.
func (s *series) name(days float64) {
	if !s.isRegular || days == 0 {
		return
	}
	for unit, length := range unitDays {
		if math.Abs(days/length-1) < 0.02 {
			s.unit, days = unit, length
		}
	}
	// With two steps a year or fewer, no wave shows.
	if perYear := daysPerYear / days; perYear > 2 && float64(slices.Max(s.steps)) >= yearsForSeason*perYear {
		s.season = perYear
	}
}

// mostRowsHave reports whether most rows follow so many others with no gap.
func (s *series) mostRowsHave(lags int) bool {
	rows := 0
	for i, row := range s.order[min(lags, len(s.order)):] {
		if earlier := s.order[i]; s.groups.of[earlier] == s.groups.of[row] && int(s.steps[row]-s.steps[earlier]) == lags {
			rows++
		}
	}
	return 2*rows > len(s.order)
}

func (s *series) usualLags() int {
	if s.mostRowsHave(usualLags) {
		return usualLags
	}
	return 1
}

// describe completes a sentence about the column.
func (s *series) describe(lags int) string {
	text := "puts the rows in time, and a cause may lie up to " + words.Counted(lags, s.unit) + " back"
	if !s.isRegular {
		text += ". The times are uneven, so each row counts as one step after the last"
	}
	if s.season > 0 {
		text += ". Drift and season are allowed for"
	}
	if s.hasGaps || s.groups.by != nil {
		text += ". A row that starts a series, or follows a gap, serves only as the past of others"
	}
	return text
}
