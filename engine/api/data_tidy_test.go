package api_test

import (
	"fmt"
	"strings"
	"testing"

	"credence/engine/api"
	"credence/engine/internal/testkit"
)

var tidy api.Recipe // as by default

func TestOtherProgramsQuotesAndRowNamesAreRead(t *testing.T) {
	const plain = "top soil: dry ×1, wet ×2; crop: a ×2, b ×1"
	const named = "Column 1: aside row-number; " + plain
	for text, want := range map[string]string{
		"'top soil'\t'crop'\nwet\ta\nwet\tb\ndry\ta\n":                      plain,
		"Trial\r\n'top soil','crop'\r\n'wet','a'\r\n'wet','b'\r\n'dry','a'": plain,
		"'top soil' 'crop'\n'wet' 'a'\n'wet' 'b'\n'dry' 'a'\n":              plain,
		"'a, b','it''s'\n'5\" bore',O'Neil\n":                               "a, b: 5\" bore ×1; it's: O'Neil ×1",
		"a,b\n'tis,girls'\n":                                                "a: 'tis ×1; b: girls' ×1",
		"\"top soil\" \"crop\"\n\"1\" wet a\n\"2\" wet b\n\"3\" dry a\n":    named,
		"top soil,crop\n1,wet,a\n2,wet,b\n3,dry,a\n":                        named,
		"top soil\tcrop\n1\twet\ta\n2\twet\tb\n3\tdry\ta\n":                 named,
	} {
		got := inspect(t, text, tidy)
		if again := inspect(t, text, api.Recipe{Layout: got.Layout}); summary(got) != want || summary(again) != want {
			t.Errorf("%q gave %s, and under its reported layout %s", text, summary(got), summary(again))
		}
	}
	_, err := newEngine().Describe(t.Context(), api.Data{File: file("commas.csv", "dose,crop\n7,5,a\n2,5,b\n4,5,a\n")})
	testkit.Refused(t, err, "line 2 has 3 cells")
}

func TestTickBoxesAreNamedByQuestionAndOption(t *testing.T) {
	const boxes = "Eats?: Beef: no ×2, yes ×2; Eats?: Pork: no ×3, yes ×1; Eats?: Fish: no ×1, yes ×3"
	const survey = "Sex,Eats?,,\nResponse,Beef,Pork,Fish\nf,Beef,,Fish\nm,,Pork,Fish\nf,Beef,,\nm,,,Fish\n"
	const want = "Sex: f ×2, m ×2; " + boxes
	for text, want := range map[string]string{
		survey:                  want,
		"Our survey\n" + survey: want,
		strings.Replace(survey, ",,\n", ",Unnamed: 2,Unnamed: 3\n", 1):           want,
		"Sex,Eats?,,\nResponse,Beef,Pork,Fish\nf,x,,x\nm,,x,x\nf,x,,\nm,,,x\n":   want,
		"Eats?,,\nBeef,Pork,Fish\nBeef,,Fish\n,Pork,Fish\nBeef,,\n,,Fish\n":      boxes,
		"Our trial,,\nsex,old,ill\nf,yes,\nm,,yes\nf,yes,\nm,,\n":                "sex: f ×2, m ×2; old: yes ×2, 2 missing; ill: yes ×1, 3 missing",
		"Age,Rate,\n,Tea,Milk\n1,good,bad\n2,bad,bad\n1,good,good\n2,good,bad\n": "",
	} {
		recipe := tidy
		if want == "" { // a grid of answers, whose second header is too like data to be guessed
			recipe.SecondHeader, want = new(true), "Age: 1 ×2, 2 ×2; Rate: Tea: bad ×1, good ×3; Rate: Milk: bad ×3, good ×1"
		}
		got := inspect(t, text, recipe)
		if again := inspect(t, text, api.Recipe{Layout: got.Layout}); summary(got) != want || summary(again) != want {
			t.Errorf("%q gave %s, and under its reported layout %s", text, summary(got), summary(again))
		}
	}
	if got := inspect(t, survey, api.Recipe{Layout: api.Layout{Skip: new(0), Tidy: new(false)}}); got.Columns[2].Recipe.Source != "Column 3" {
		t.Errorf("a recipe that is not tidy gave %s", summary(got))
	}
}

// wide writes a table of 24 columns after its labels, which are set apart by blanks.
func wide(corner, stem, labels string, cell func(row, column int) any) string {
	text := corner
	for column := range 24 {
		text += fmt.Sprint(",", stem, column+1)
	}
	for row, label := range strings.Fields(labels) {
		text += "\n" + label
		for column := range 24 {
			text += fmt.Sprint(",", cell(row, column))
		}
	}
	return text
}

func TestShapesThatHoldNoCasesAreNamed(t *testing.T) {
	digit := func(row, column int) any { return (row + 1) * column % 5 }
	mixed := func(row, column int) any { return []any{column, "wet", column % 2}[row] }
	noise := make([]byte, 2000)
	for random, i := testkit.Seeded(1), 0; i < len(noise); i++ {
		noise[i] = byte(random.IntN(256))
	}
	for text, phrase := range map[string]string{
		",a,b,c\na,1,0.5,-0.2\nb,0.5,1,0.1\nc,-0.2,0.1,1\n": "matrix of correlations",
		"a;b;c\n1;0,5;0,2\n;1;0,1\n;;1\n":                   "matrix of correlations",
		"50\na\tb\tc\n4.2\n1.5\t9\n-0.3\t2\t1.1\n":          "matrix of covariances",
		wide("variable", "", "rain mud delay", digit):       "transposed",
		wide("", "V", "rain mud delay", digit):              "transposed",
		wide("name", "Sample ", "rain mud delay", digit):    "transposed",
		wide("field", "f", "size soil crop", mixed):         "transposed",
		"\xff\xd8\xff\xe0\x00\x10JFIF":                      "a picture, not a table",
		string(noise):                                       "a binary file, not a table",
		"a,b,,\nx,y,,\nx,y,z,z\nx,y,,\nz,y,,\nx,z,,\nz,z,,": "",
		"a,b,c\n1,0,1\n0,1,0\n1,0,1\n":                      "",
		"a,b,c\n1,0.5,0.2\n0.4,1,0.1\n0.2,0.1,1\n":          "",
		wide("pupil", "q", "Ann Bo Cy", digit):              "",
		wide("", "V", "s1 s2 s3", digit):                    "",
		wide("sample", "gene", "s1 s2 s3", digit):           "",
	} {
		got, err := newEngine().Inspect(t.Context(), api.Data{File: file("data.csv", text), Recipe: &tidy})
		if phrase != "" {
			testkit.Refused(t, err, phrase)
		} else if err != nil || *got.Layout.Skip > 0 {
			t.Errorf("%q gave %v and the notes %q", text, err, got.FileNotes)
		}
	}
}

func TestTidyingLeavesRealTablesAlone(t *testing.T) {
	for _, name := range strings.Fields("titanic.csv heart-cleveland.data student-mat.csv penguins_raw.csv steak-risk-survey.csv sachs-continuous.txt forest-fires.txt") {
		text := testkit.SharedText(t, "real/"+name)
		got := inspect(t, text, tidy)
		if want := summary(inspect(t, text, api.Recipe{Layout: api.Layout{Tidy: new(false)}})); summary(got) != want {
			t.Errorf("%s gave %s, want %s", name, summary(got), want)
		}
		if notes := strings.Join(got.Notes, " "); strings.Contains(notes, "no answer") {
			t.Errorf("%s has no sentinels, but the notes say %s", name, notes)
		}
	}
}
