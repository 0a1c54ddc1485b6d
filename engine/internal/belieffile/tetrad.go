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

	"credence/engine/internal/dag"
	"credence/engine/internal/fault"
	"credence/engine/internal/names"
)

var (
	tetradStart = regexp.MustCompile(`(?i)\A\x{FEFF}?(?:\s|//.*\n)*/knowledge\s`)
	tetradTier  = regexp.MustCompile(`^(\d+)([*-]*)$`)
	tetradName  = regexp.MustCompile(`"[^"]*"|[^\s,]+`)
)

// tetrad is a knowledge file of Tetrad while it is read.
type tetrad struct {
	names               names.Index
	tiers               map[int][]int
	marks               map[int]string // * forbids arcs within a tier, and - those that skip the next tier
	forbidden, required *dag.Graph
	causes              []int // the first line of a group
}

// readTetrad reads the sections addtemporal, forbiddirect, requiredirect, forbiddengroup and requiredgroup.
func readTetrad(source io.Reader, n names.Index) (Knowledge, error) {
	text, err := io.ReadAll(source)
	if err != nil {
		return Knowledge{}, err
	}
	t := &tetrad{names: n, tiers: map[int][]int{}, marks: map[int]string{}, forbidden: dag.New(len(n.List)), required: dag.New(len(n.List))}
	section := ""
	for i, line := range strings.Split(strings.TrimPrefix(string(text), "\ufeff"), "\n") {
		line = strings.TrimSpace(line)
		switch keyword := strings.ToLower(line); {
		case line == "" || keyword == "/knowledge" || strings.HasPrefix(line, "//"):
		case slices.Contains([]string{"addtemporal", "forbiddirect", "requiredirect", "forbiddengroup", "requiredgroup"}, keyword):
			section, t.causes = keyword, nil
		default:
			if err := t.statement(section, tetradName.FindAllString(line, -1)); err != nil {
				return Knowledge{}, fault.OnLine(i+1, err)
			}
		}
	}
	return t.knowledge()
}

func (t *tetrad) statement(section string, words []string) error {
	if section == "" || len(words) == 0 {
		return fmt.Errorf("expected addtemporal, forbiddirect or requiredirect but found “%.40s”", strings.Join(words, " "))
	}
	if section == "addtemporal" {
		return t.tier(words[0], words[1:])
	}
	variables, err := t.find(words)
	if err != nil {
		return err
	}
	arcs := t.forbidden
	if strings.HasPrefix(section, "require") {
		arcs = t.required
	}
	switch group := strings.HasSuffix(section, "group"); {
	case group && t.causes == nil:
		t.causes = variables
	case group:
		connect(arcs, t.causes, variables)
		t.causes = nil
	case len(variables) != 2 || variables[0] == variables[1]:
		return fmt.Errorf("a line under %s needs two different variables", section)
	default:
		arcs.Add(variables[0], variables[1])
	}
	return nil
}

func (t *tetrad) tier(head string, words []string) error {
	match := tetradTier.FindStringSubmatch(head)
	if match == nil {
		return fmt.Errorf("a tier starts with its number, not “%.40s”", head)
	}
	number, err1 := strconv.Atoi(match[1])
	variables, err2 := t.find(words)
	t.tiers[number], t.marks[number] = append(t.tiers[number], variables...), t.marks[number]+match[2]
	return cmp.Or(err1, err2)
}

func (t *tetrad) find(words []string) (variables []int, err error) {
	variables = make([]int, len(words))
	for i, word := range words {
		if variables[i], err = t.names.Find(strings.Trim(word, `"`)); err != nil {
			return nil, err
		}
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
		if t.forbidden.Has(a.From, a.To) || t.required.Has(a.To, a.From) {
			return k, fmt.Errorf("%s → %s is required, but also forbidden or required in reverse. Keep one", arc.From, arc.To)
		}
		k.Beliefs = append(k.Beliefs, Belief{From: arc.From, To: arc.To, Forward: 1})
	}
	for _, a := range t.forbidden.Arcs() {
		switch arc := t.names.Arc(a); {
		case t.required.Has(a.To, a.From):
		case !t.forbidden.Has(a.To, a.From):
			k.Beliefs = append(k.Beliefs, Belief{From: arc.From, To: arc.To, Reverse: 0.5, None: 0.5})
		case a.From < a.To:
			k.Beliefs = append(k.Beliefs, Belief{From: arc.From, To: arc.To, None: 1})
		}
	}
	return k, nil
}
