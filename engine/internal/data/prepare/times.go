package prepare

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"credence/engine/internal/data/table"
)

const (
	secondsPerDay = 24 * 60 * 60
	daysPerYear   = 365.25
	daysPerMonth  = daysPerYear / 12
)

// unitDays holds the length of each unit of time, in days.
var unitDays = map[string]float64{
	"second": 1.0 / secondsPerDay, "minute": 60.0 / secondsPerDay, "hour": 1.0 / 24, "day": 1, "week": 7,
	"month": daysPerMonth, "quarter": 3 * daysPerMonth, "year": daysPerYear,
}

var (
	timeName = regexp.MustCompile(`(^|[^\pL])(?i:(second|minute|hour|day|week|month|quarter|year)s?|date|datetime|time|timestamp|timepoint|yr|wk|doy|` +
		`visit|wave|period|session|instance)($|[^\p{Ll}])|\p{Ll}(Day|Week|Month|Quarter|Year|Date|Time)$|^[tT]$|日期|时间|年份`)
	calendarName = regexp.MustCompile(`(?i)^(hour|day|weekday|weekend|week|month|quarter|season|year|visit|wave|redcap_.*)$`)
	// periodCell matches 2024-03, 2024M03, 2024 Q1 and 2024-W09.
	periodCell = regexp.MustCompile(`^([12]\d{3})(?:[-/]|[-/ ]?([MQWmqw]))(\d\d?)$`)
	// labelCell matches week 3 and T1.
	labelCell    = regexp.MustCompile(`^\pL+[ _.]?(\d+)$`)
	clockLayouts = []string{"15:04:05", "15:04", "15:04:05Z07:00", "15:04:05 Z07:00", "15:04:05Z0700", "15:04:05 Z0700", "15:04Z07:00", "15:04:05 MST", "3:04:05 PM", "3:04 PM", "3:04PM"}
)

// timeline is a column read as times.
type timeline struct {
	by         *source
	recipe     [2]string // the decimal mark and the order of dates that were asked for
	at         []float64 // of each row; NaN where it cannot be read
	isCalendar bool      // then at is in days since 1970
	unitDays   float64   // the length of one unit of at, or 0 if that is not known
	series     map[*grouping]seriesOrFlaw
}

// times reads the column as dates or as numbers, whichever fits more of its first values, and keeps the latest result.
func (s *source) times(recipe ColumnRecipe) *timeline {
	asked := [2]string{recipe.Decimal, recipe.DateOrder}
	if s.timeline != nil && s.timeline.recipe == asked {
		return s.timeline
	}
	p, order := &profile{source: s, isMissing: isBlank}, recipe.DateOrder
	p.chooseDecimal(recipe.Decimal)
	if order == "" {
		order = p.orderOfTimes()
	}
	asNumber := func(cell string) (float64, bool) {
		if n, ok := table.ParseNumber(cell, p.decimal); ok {
			return n.Value, n.Unit == ""
		} else if label := labelCell.FindStringSubmatch(cell); label != nil {
			cell = label[1]
		}
		n, err := strconv.Atoi(cell) // as 03 is
		return float64(n), err == nil
	}
	line, read := &timeline{by: s, recipe: asked, isCalendar: true, unitDays: 1, series: map[*grouping]seriesOrFlaw{}}, newMomentParser(order).parse
	if s.wordsThatFit(asNumber) > s.wordsThatFit(read) {
		line.isCalendar, line.unitDays, read = false, 0, asNumber
		if named := timeName.FindStringSubmatch(s.name); named != nil {
			line.unitDays = unitDays[strings.ToLower(named[2]+named[4])]
		}
		if s.declared.clocks != nil {
			line.unitDays = unitDays[strings.TrimSuffix(string(s.declared.Kind), "s")]
		}
	}
	for cell := range s.inOrder {
		x, ok := read(cell)
		if !ok {
			x = math.NaN()
		}
		line.at = append(line.at, x)
	}
	s.timeline = line
	return line
}

// orderOfTimes settles whether the day or the month comes first. Where both orders fit and the first number never changes,
// as in 1/2/2024 and 1/3/2024, it is the day of a monthly series.
func (p *profile) orderOfTimes() string {
	order, doubtful := p.dateOrder()
	if doubtful == "" {
		return order
	}
	parser, days, months := newDateParser("dmy"), map[int]bool{}, map[time.Month]bool{}
	for _, word := range p.words {
		if date, ok := parser.parse(word.Text); ok {
			days[date.Day()], months[date.Month()] = true, true
		}
	}
	if len(months) < len(days) {
		return "mdy"
	}
	return order
}

func (s *source) wordsThatFit(read func(string) (float64, bool)) (count int) {
	for _, word := range s.words {
		if _, ok := read(word.Text); ok {
			count++
		}
	}
	return count
}

// momentParser reads a date, a time of day, both, or a month, quarter or week of some year.
type momentParser struct {
	dates  *dateParser
	clocks []string // the layout that last fitted comes first
}

func newMomentParser(order string) *momentParser {
	return &momentParser{newDateParser(order), slices.Clone(clockLayouts)}
}

func daysOf(t time.Time) float64 {
	return (float64(t.Unix()) + float64(t.Nanosecond())/1e9) / secondsPerDay
}

// parse returns the days since 1970.
func (m *momentParser) parse(cell string) (days float64, ok bool) {
	if start, ok := parsePeriod(cell); ok {
		return daysOf(start), true
	}
	date, ok := m.dates.parse(cell)
	colon := strings.IndexByte(cell, ':')
	if colon < 0 {
		return daysOf(date), ok
	}
	start := 1 + strings.LastIndexAny(cell[:colon], " T")
	if start == 0 {
		date, ok = time.Unix(0, 0), true
	}
	for i, layout := range m.clocks {
		if clock, err := time.Parse(layout, strings.ToUpper(cell[start:])); err == nil {
			m.clocks[0], m.clocks[i] = layout, m.clocks[0]
			return daysOf(date.Add(clock.Sub(time.Date(0, 1, 1, 0, 0, 0, 0, time.UTC)))), ok
		}
	}
	return 0, false
}

// parsePeriod returns the first day of a month, quarter or ISO week. It also reads the digits of 202403 and 20240331.
func parsePeriod(cell string) (start time.Time, ok bool) {
	const compact = "20060102"
	if len(cell) > len(compact) {
		return start, false
	}
	match := periodCell.FindStringSubmatch(cell)
	if match == nil {
		start, err := time.Parse(compact[:max(len(cell), len("200601"))], cell)
		return start, err == nil && start.Year() >= 1800 && start.Year() < 2200
	}
	year, _ := strconv.Atoi(match[1]) // both are digits
	n, _ := strconv.Atoi(match[3])
	switch strings.ToUpper(match[2]) {
	case "W":
		inFirstWeek := time.Date(year, 1, 4, 0, 0, 0, 0, time.UTC)
		return inFirstWeek.AddDate(0, 0, 7*(n-1)-(int(inFirstWeek.Weekday())+6)%7), n >= 1 && n <= 53
	case "Q":
		n = 3*n - 2
	}
	return time.Date(year, time.Month(n), 1, 0, 0, 0, 0, time.UTC), n >= 1 && n <= 12
}

// mayHoldTimes goes by the name, or by cells that are all dates or periods.
func (s *source) mayHoldTimes(c *Column) bool {
	return timeName.MatchString(s.name) || slices.Contains(c.Kinds, date) ||
		all(s.words, func(word Spelling) bool { return periodCell.MatchString(word.Text) })
}
