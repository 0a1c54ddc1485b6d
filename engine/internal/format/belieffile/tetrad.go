package belieffile

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"credence/engine/internal/base/fault"
	"credence/engine/internal/base/names"
	"credence/engine/internal/graph/dag"
)

var (
	tetradSections = []string{"addtemporal", "forbiddirect", "requiredirect", "forbiddengroup", "requiredgroup"}

	tetradStart = regexp.MustCompile(`(?i)\A\x{FEFF}?(?:\s|//.*\n)*(?:/knowledge\s|(?:` + strings.Join(tetradSections, "|") + `)[ \t]*[\r\n])`)
	tetradTier  = regexp.MustCompile(`^(\d+)([*-]*)(?:[\s,]|$)`)
	tetradName  = regexp.MustCompile(`"[^"]*"|[^\s,]+`)
	// Under "/knowledge comma" only commas part the names, which may then hold spaces.
	tetradCommaName = regexp.MustCompile(`"[^"]*"|[^\s,](?:[^,]*[^\s,])?`)
)

// tetrad is a knowledge file of Tetrad while it is read.
type tetrad struct {
	names               names.Index
	word                *regexp.Regexp // matches one name
	tiers               map[int][]int
	marks               map[int]string // * forbids arcs within a tier, and - those that skip the next tier
	forbidden, required *dag.Graph
	causes              []int // the first line of a group
}

// readTetrad follows Tetrad's SimpleDataLoader.loadKnowledge, but refuses a name that the table lacks.
func readTetrad(source io.Reader, n names.Index) (Knowledge, error) {
	text, err := io.ReadAll(source)
	if err != nil {
		return Knowledge{}, err
	}
	t := &tetrad{
		names: n, word: tetradName, tiers: map[int][]int{}, marks: map[int]string{},
		forbidden: dag.New(len(n.List)), required: dag.New(len(n.List)),
	}
	section := ""
	for i, line := range strings.Split(strings.TrimPrefix(string(text), "\ufeff"), "\n") {
		line = strings.TrimSpace(line)
		switch keyword := strings.ToLower(line); {
		case line == "" || strings.HasPrefix(line, "//"):
		case strings.HasPrefix(keyword, "/knowledge"):
			if strings.Contains(keyword, "comma") {
				t.word = tetradCommaName
			}
		case strings.HasPrefix(keyword, "tierstructure"):
			return Knowledge{}, fault.OfLine(i+1, "starts a second order of tiers, and there can be only one. State it under forbiddengroup")
		case slices.Contains(tetradSections, keyword):
			section, t.causes = keyword, nil
		default:
			if err := t.statement(section, line); err != nil {
				return Knowledge{}, fault.OnLine(i+1, err)
			}
		}
	}
	return t.knowledge()
}

func (t *tetrad) statement(section, line string) error {
	if section == "" {
		return fmt.Errorf("expected addtemporal, forbiddirect or requiredirect but found “%.40s”", line)
	}
	if section == "addtemporal" {
		return t.tier(line)
	}
	named, err := t.findAll(line)
	if err != nil {
		return err
	}
	arcs := t.forbidden
	if strings.HasPrefix(section, "require") {
		arcs = t.required
	}
	switch group := strings.HasSuffix(section, "group"); {
	case group && t.causes == nil:
		t.causes = slices.Concat(named...)
	case group:
		connect(arcs, t.causes, slices.Concat(named...))
		t.causes = nil
	case len(named) != 2 || len(named[0]) == 1 && slices.Equal(named[0], named[1]):
		return fmt.Errorf("a line under %s needs two different variables", section)
	default:
		connect(arcs, named[0], named[1])
	}
	return nil
}

// tier reads one tier. A variable that is in another already moves to it.
func (t *tetrad) tier(line string) error {
	match := tetradTier.FindStringSubmatch(line)
	if match == nil {
		return fmt.Errorf("a tier starts with its number, not “%.40s”", strings.Fields(line)[0])
	}
	number, err1 := strconv.Atoi(match[1])
	named, err2 := t.findAll(line[len(match[0]):])
	for _, v := range slices.Concat(named...) {
		for other, members := range t.tiers {
			t.tiers[other] = slices.DeleteFunc(members, func(member int) bool { return member == v })
		}
		t.tiers[number] = append(t.tiers[number], v)
	}
	t.marks[number] += match[2]
	return cmp.Or(err1, err2)
}

// findAll returns the variables that each word stands for.
func (t *tetrad) findAll(text string) (named [][]int, err error) {
	for _, word := range t.word.FindAllString(text, -1) {
		variables, err := t.find(strings.Trim(word, `"`))
		if err != nil {
			return nil, err
		}
		named = append(named, variables)
	}
	return named, nil
}

// find reads a word in which a period may stand for a space, and * for any letters.
func (t *tetrad) find(word string) (variables []int, err error) {
	if v, found := t.names.Exactly(word); found {
		return []int{v}, nil
	}
	if !strings.Contains(word, "*") {
		v, err := t.names.Find(cmp.Or(names.Match([]string{word}, slices.Concat(t.names.List, t.names.Aside))[0], word))
		return []int{v}, err
	}
	wildcard, err := regexp.Compile("^" + strings.NewReplacer(`\*`, ".*", `\.`, "[. ]").Replace(regexp.QuoteMeta(word)) + "$")
	for v, name := range t.names.List {
		if err == nil && wildcard.MatchString(name) {
			variables = append(variables, v)
		}
	}
	if variables == nil {
		return nil, fmt.Errorf("no variable fits “%s”", word)
	}
	return variables, nil
}

func connect(g *dag.Graph, causes, effects []int) {
	for _, from := range causes {
		for _, to := range effects {
			if from != to {
				g.Add(from, to)
			}
		}
	}
}

// knowledge states each constraint as a belief that is even among what is still allowed.
// A required arc overrides a forbidden one.
func (t *tetrad) knowledge() (Knowledge, error) {
	k, numbers := Knowledge{}, slices.Sorted(maps.Keys(t.tiers))
	for _, number := range numbers {
		members := t.tiers[number]
		if len(members) > 0 {
			k.Tiers = append(k.Tiers, t.names.Of(members))
		}
		for _, other := range numbers {
			if other == number && strings.Contains(t.marks[number], "*") || other > number+1 && strings.Contains(t.marks[number], "-") {
				connect(t.forbidden, members, t.tiers[other])
			}
		}
	}
	for _, a := range t.required.Arcs() {
		arc := t.names.Arc(a)
		if t.required.Has(a.To, a.From) {
			return k, fmt.Errorf("%s → %s is required, and so is its reverse. Keep one", arc.From, arc.To)
		}
		k.Beliefs = append(k.Beliefs, Belief{From: arc.From, To: arc.To, Forward: 1})
	}
	for _, a := range t.forbidden.Arcs() {
		both := t.forbidden.Has(a.To, a.From)
		if !t.required.Has(a.From, a.To) && !t.required.Has(a.To, a.From) && (!both || a.From < a.To) {
			k.Beliefs = append(k.Beliefs, forbidding(claim{Arc: t.names.Arc(a)}, both))
		}
	}
	return k, nil
}
