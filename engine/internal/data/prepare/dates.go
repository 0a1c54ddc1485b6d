package prepare

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"credence/engine/internal/data/dataset"
	"credence/engine/internal/data/table"
)

// Layouts are written with one space for any punctuation.
var (
	plainLayouts = []string{
		"2006 1 2", "2 Jan 2006", "2 January 2006", "Jan 2 2006", "January 2 2006", "2 Jan 06",
		"Mon 2 Jan 2006", "Mon Jan 2 2006", "Monday 2 January 2006", "Monday January 2 2006", "Jan 2006", "January 2006",
	}
	orderedLayouts = map[string][]string{
		"":    plainLayouts,
		"dmy": slices.Concat([]string{"2 1 2006", "2 1 06"}, plainLayouts),
		"mdy": slices.Concat([]string{"1 2 2006", "1 2 06"}, plainLayouts),
	}
)

// dateParser reads dates in the common spellings, and ignores the time of day.
// It remembers the last date, since a log repeats it, and the layout that fitted.
type dateParser struct {
	layouts []string
	text    string
	date    time.Time
	ok      bool
}

func newDateParser(order string) *dateParser {
	return &dateParser{layouts: slices.Clone(orderedLayouts[order])}
}

func (d *dateParser) parse(cell string) (time.Time, bool) {
	const longest = 40
	cell = table.FoldWidth(cell)
	if colon := strings.IndexByte(cell, ':'); colon >= 0 {
		cell = cell[:max(0, strings.LastIndexAny(cell[:colon], " T"))]
	}
	if cell == d.text {
		return d.date, d.ok
	}
	d.text, d.ok = cell, false
	if len(cell) > longest || !strings.ContainsAny(cell, "0123456789") {
		return d.date, false
	}
	words := strings.Join(strings.FieldsFunc(cell, func(r rune) bool { return strings.ContainsRune(" -/.,年月日", r) }), " ")
	for i, layout := range d.layouts {
		if date, err := time.Parse(layout, words); err == nil {
			d.layouts[0], d.layouts[i] = layout, d.layouts[0]
			d.date, d.ok = date, true
			break
		}
	}
	return d.date, d.ok
}

func mostlyDates(spellings tally) bool {
	dmy, mdy := newDateParser("dmy"), newDateParser("mdy")
	others, total := 0, spellings.total()
	for cell, count := range spellings {
		if _, ok := dmy.parse(cell); ok {
			continue
		}
		if _, ok := mdy.parse(cell); !ok {
			if others += count; 10*others > total {
				return false
			}
		}
	}
	return total > 0
}

var dateName = regexp.MustCompile(`(?i:(^|[^\pL])(date|datetime|timestamp|dob))s?($|[^\pL])|\p{Ll}Date`)

// noteSerialDates names a column that is called a date, and whose numbers are days from 1927 to 2064 as a spreadsheet counts them.
func (c *Column) noteSerialDates(p *profile) {
	const first, last = 10_000, 60_000
	if dateName.MatchString(p.name) && p.low >= first && p.high <= last {
		c.notef("is read as numbers, but may hold dates that a spreadsheet wrote as counts of days. If so, format them as dates and save the file again.")
	}
}

// groupDates makes a state of each period that occurs.
func (c *Column) groupDates(p *profile) coder {
	r := &c.Recipe
	if r.DateOrder == "" {
		var doubtful string
		if r.DateOrder, doubtful = p.dateOrder(); doubtful != "" {
			c.notef("does not show whether the day or the month comes first: “%s” was read day first. Choose the other order if that is wrong.", doubtful)
		}
	}
	parser, days := newDateParser(r.DateOrder), map[time.Time]bool{}
	for cell := range p.counted {
		if day, ok := parser.parse(cell); ok && !p.isMissing(cell) {
			days[day] = true
		}
	}
	periods := func(period string) map[int]string {
		names := map[int]string{}
		for day := range days {
			rank, name := periodOf(day, period)
			names[rank] = name
		}
		return names
	}
	switch years := len(periods("year")); {
	case years == 0:
		r.Include = new(false)
		c.notef("has no date in that order of day and month.")
	case years > dataset.MaxStates && cmp.Or(r.Period, "year") == "year":
		r.Period = "month"
		c.notef("spans more than %d years, too many for a state each.", dataset.MaxStates)
	case years > 1:
		r.Period = cmp.Or(r.Period, "year")
	}
	r.Period = cmp.Or(r.Period, "month")
	names := periods(r.Period)
	ranks := slices.Sorted(maps.Keys(names))
	for _, rank := range ranks {
		c.States = append(c.States, State{Name: names[rank]})
	}
	c.notef("is grouped by %s.", r.Period)
	return func(cell string) uint8 {
		day, ok := parser.parse(cell)
		if !ok {
			return dataset.Missing
		}
		rank, _ := periodOf(day, r.Period)
		return uint8(slices.Index(ranks, rank))
	}
}

// dateOrder returns the order under which more cells are dates, and none if no cell depends on it.
// If they do not settle it, the day comes first, and doubtful is a cell that the other order reads differently.
func (p *profile) dateOrder() (order, doubtful string) {
	const decisive = 100 // cells that fit one order alone
	dmy, mdy, lead := newDateParser("dmy"), newDateParser("mdy"), 0
	plain, matters := newDateParser(""), false
	for cell := range p.counted {
		if _, ok := plain.parse(cell); ok {
			continue
		}
		dayFirst, ok1 := dmy.parse(cell)
		monthFirst, ok2 := mdy.parse(cell)
		matters = matters || ok1 || ok2
		switch {
		case ok1 && !ok2:
			lead++
		case ok2 && !ok1:
			lead--
		case ok1 && !dayFirst.Equal(monthFirst):
			doubtful = max(doubtful, cell)
		}
		if max(lead, -lead) == decisive {
			break
		}
	}
	switch {
	case !matters:
		return "", ""
	case lead < 0:
		return "mdy", ""
	case lead > 0:
		return "dmy", ""
	default:
		return "dmy", doubtful
	}
}

func periodOf(day time.Time, period string) (rank int, name string) {
	switch period {
	case "year":
		return day.Year(), strconv.Itoa(day.Year())
	case "quarter":
		quarter := (int(day.Month()) + 2) / 3
		return quarter, "Q" + strconv.Itoa(quarter)
	case "month":
		return int(day.Month()), day.Month().String()
	default:
		return (int(day.Weekday()) + 6) % 7, day.Weekday().String()
	}
}
