package score_test

import (
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/data/dataset"
	"credence/engine/internal/model/score"
	"credence/engine/internal/peer"
	"credence/engine/internal/testkit"
)

// experiments reads the table of testdata/experiments.R.
func experiments(t *testing.T) *dataset.Dataset {
	text, err := os.ReadFile("testdata/experiments.csv")
	testkit.OK(t, err)
	data, err := peer.Read(strings.NewReader(strings.ReplaceAll(string(text), ",\n", ",-\n")))
	testkit.OK(t, err)
	set := data.Columns[4]
	for _, column := range data.Columns[:3] {
		column.Set = lists.Map(set.Codes, func(code uint8) bool { return strings.Contains(set.States[code], column.Name) })
	}
	return dataset.New(data.Columns[:4])
}

func TestScoresWithExperimentsMatchMBDe(t *testing.T) {
	reference, err := os.ReadFile("testdata/experiments.txt")
	testkit.OK(t, err)
	data, compared := experiments(t), 0
	for line := range strings.Lines(string(reference)) {
		fields := strings.Fields(line)
		numbers := lists.Map(fields[1:], func(text string) float64 { x, _ := strconv.ParseFloat(text, 64); return x })
		for family := range strings.SplitSeq(strings.Trim(fields[0], "[]"), "][") {
			members := lists.Map(strings.FieldsFunc(family, func(r rune) bool { return r == '|' || r == ':' }), func(name string) int { return int(name[0] - 'a') })
			child, parents := members[0], members[1:]
			got := []float64{score.New(data, score.BDeu(numbers[0])).Family(child, parents)}
			if len(parents) > 0 {
				got = append(got, score.New(data, score.BDeu(numbers[0])).Extensions(child, parents[1:])[parents[0]])
			}
			if compared++; !testkit.Near(got[0], numbers[1+child], 1e-10) || got[0] != got[len(got)-1] {
				t.Errorf("%s with %g imaginary rows: got %v, want %v", family, numbers[0], got, numbers[1+child])
			}
		}
	}
	if compared != 24 {
		t.Errorf("compared %d families", compared)
	}
}

func TestAVariableSetInEveryRowFavoursNoParent(t *testing.T) {
	data := experiments(t)
	data.Columns[0].Set = slices.Repeat([]bool{true}, data.Rows)
	if s := score.New(data, score.Adaptive); s.Family(0, nil) != 0 || s.Extensions(0, nil)[1] != 0 {
		t.Errorf("got %v and %v", s.Family(0, nil), s.Extensions(0, nil))
	}
}

func TestCountsScoreExactlyAsTheirLongForm(t *testing.T) {
	data, random := experiments(t), testkit.Seeded(1)
	cases, rows := make([]int32, data.Rows), []int{}
	for row := range cases {
		cases[row] = random.Int32N(4) * random.Int32N(1000)
		rows = append(rows, slices.Repeat([]int{row}, int(cases[row]))...)
	}
	for name, kind := range kinds {
		short, long := score.New(data.Recounted(cases), kind), score.New(data.Pick(rows), kind)
		for child := range data.Len() {
			parents := []int{(child + 1) % data.Len()}
			if short.Family(child, parents) != long.Family(child, parents) || !slices.Equal(short.Extensions(child, parents), long.Extensions(child, parents)) {
				t.Errorf("%s of %d: got %v, want %v", name, child, short.Extensions(child, parents), long.Extensions(child, parents))
			}
		}
	}
}
