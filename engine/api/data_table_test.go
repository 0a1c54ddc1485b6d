package api_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/htmlindex"

	"credence/engine/api"
	"credence/engine/internal/testkit"
)

func inspect(t *testing.T, text string, recipe api.Recipe) api.Inspection {
	t.Helper()
	got, err := newEngine().Inspect(t.Context(), api.Data{File: file("data.csv", text), Recipe: &recipe})
	testkit.OK(t, err)
	return got
}

// summary writes each column's states with their counts, or why it is set aside.
func summary(table api.Inspection) string {
	var columns []string
	for _, c := range table.Columns {
		var parts []string
		for _, state := range c.States {
			parts = append(parts, fmt.Sprintf("%s ×%d", state.Name, state.Count))
		}
		if c.Missing > 0 {
			parts = append(parts, fmt.Sprint(c.Missing, " missing"))
		}
		if !*c.Recipe.Include {
			parts = []string{"aside " + c.SetAside}
		}
		columns = append(columns, c.Recipe.Name+": "+strings.Join(parts, ", "))
	}
	return strings.Join(columns, "; ")
}

func encoded(t *testing.T, label, text string) string {
	t.Helper()
	encoding, err := htmlindex.Get(label)
	testkit.OK(t, err)
	text, err = encoding.NewEncoder().String(text)
	testkit.OK(t, err)
	return text
}

func TestLayoutsReadLikeTheCleanFile(t *testing.T) {
	const header, rows = "soil,café,dose\n", "wet,oui,1.5\nwet,non,2\ndry,oui,1.5\ndry,non,2\nwet,oui,2\n"
	const clean, want = header + rows, "soil: dry ×2, wet ×3; café: non ×2, oui ×3; dose: 1.5 ×2, 2 ×3"
	swap := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }
	for name, c := range map[string]struct{ text, encoding, note string }{
		"clean":                {text: clean},
		"tabs":                 {text: swap(",", "\t")},
		"bars":                 {text: swap(",", "|")},
		"blanks":               {text: swap(",", "   "), note: "Blanks"},
		"decimal commas":       {text: swap(",", ";", ".", ",")},
		"CRLF":                 {text: swap("\n", "\r\n")},
		"CR":                   {text: swap("\n", "\r")},
		"padding":              {text: swap(",", " , ", "\n", " \n\n,,\n")},
		"space before a quote": {text: swap("oui", ` "oui"`)},
		"trailing separator":   {text: swap("\n", ",\n")},
		"trailing in the rows": {text: header + strings.ReplaceAll(rows, "\n", ",\n")},
		"leading separator":    {text: "," + swap("\n", "\n,")},
		"sep line":             {text: "sep=:\r\n" + swap(",", ":")},
		"title":                {text: "Field trial\n" + clean, note: "title"},
		"padded titles":        {text: "Field trial,,\n,,\nMay 2024,,\n" + clean, note: "line 4"},
		"title with a comma":   {text: "Trial, north\n\n" + clean, note: "title"},
		"comment":              {text: "# a, b, c, d\n" + clean, note: "title"},
		"groups above":         {text: "Plot,,Care\n" + clean, note: "title"},
		"units below":          {text: header + ",,mg\n" + rows, note: "part of the header"},
		"joined files":         {text: strings.Replace(clean, "dry", header+"dry", 1), note: "comes again"},
		"total":                {text: clean + "Total,,9\n", note: "total"},
		"letter case":          {text: strings.Replace(clean, "wet", "WET", 1), note: "wet = WET"},
		"full-width letters":   {text: header + strings.Replace(rows, "oui", "ｏｕｉ", 1), note: "one state"},
		"UTF-8 mark":           {text: "\ufeff" + clean},
		"UTF-16 mark":          {text: encoded(t, "utf-16le", "\ufeff"+clean)},
		"windows-1252":         {text: encoded(t, "latin1", clean), encoding: "latin1"},
	} {
		t.Run(name, func(t *testing.T) {
			got := inspect(t, c.text, api.Recipe{Layout: api.Layout{Encoding: c.encoding}})
			if notes := strings.Join(got.Notes, " "); summary(got) != want || !strings.Contains(notes, c.note) {
				t.Errorf("got %s with the notes %q", summary(got), notes)
			}
			if again := inspect(t, c.text, api.Recipe{Layout: got.Layout}); summary(again) != want {
				t.Errorf("the reported layout gives %s", summary(again))
			}
		})
	}
}

func TestHeadersAreGuessedAndMadeUnique(t *testing.T) {
	for text, want := range map[string]string{
		"1,x\n2,x\n1,y\n":          "Column 1: 1 ×2, 2 ×1; Column 2: x ×2, y ×1",
		"a,,a,a (2)\nw,x,y,z\n":    "a: w ×1; Column 2: x ×1; a (3): y ×1; a (2): z ×1",
		"0,1,2,3\n1,1,1,1\n":       "0: 1 ×1; 1: 1 ×1; 2: 1 ×1; 3: 1 ×1",
		"pipe\tuse\n5\" bore\tx\n": "pipe: 5\" bore ×1; use: x ×1",
	} {
		if got := summary(inspect(t, text, api.Recipe{})); got != want {
			t.Errorf("%q gave %s, want %s", text, got, want)
		}
	}
}

func TestUnreadableTablesNameTheCause(t *testing.T) {
	for _, c := range []struct{ text, cause, phrase string }{
		{encoded(t, "gbk", "天气,路况\n晴,好\n"), "encoding", "line 1 is not UTF-8"},
		{encoded(t, "utf-16le", "a,b\nx,y\n"), "encoding", "line 1"},
		{"a,b\n" + strings.Repeat("x,y\n", 300_000) + "x,\xe9\n", "encoding", "line 300002"},
		{"PK\x03\x04\x14\x00", "", "workbook is damaged"},
		{"dose\n1,5\n2,5\n", "layout", "line 2"},
		{"a,b\nx,5\"\nx,\"y\nx,y\n", "", "line 3 has a stray quote"},
		{strings.Repeat("a,", 1_000_000), "", "more than 2000 columns"},
		{"id\n1\n2\n3\n", "columns", "numbers the rows"},
	} {
		_, err := newEngine().Describe(t.Context(), api.Data{File: file("data.csv", c.text)})
		testkit.Refused(t, err, "data.csv", c.phrase)
		if refusal, ok := errors.AsType[*api.Error](err); !ok || refusal.Cause != c.cause {
			t.Errorf("got %#v, want the cause %q", err, c.cause)
		}
	}
	vast := api.New(func(api.File) (*io.SectionReader, error) {
		return io.NewSectionReader(strings.NewReader(""), 0, 501e6), nil
	})
	_, err := vast.Describe(t.Context(), api.Data{})
	testkit.Refused(t, err, "500 MB")
}

func TestPreviewShowsWhatAnEncodingMakesOfAFile(t *testing.T) {
	text := encoded(t, "gbk", strings.Repeat("a,b\n", 50)+"晴,好\n")
	e := api.New(func(api.File) (*io.SectionReader, error) { // JSON could not carry these bytes as an ID
		return io.NewSectionReader(strings.NewReader(text), 0, int64(len(text))), nil
	})
	for encoding, valid := range map[string]bool{"gbk": true, "utf-8": false} {
		got, err := call[api.Preview](t.Context(), e, "preview", api.Data{Recipe: &api.Recipe{Layout: api.Layout{Encoding: encoding}}})
		testkit.OK(t, err)
		if got.Valid != valid || slices.Contains(got.Lines, "晴,好") != valid {
			t.Errorf("%s gave %+v", encoding, got)
		}
	}
}

func TestANewRecipeDoesNotReadTheFileAgain(t *testing.T) {
	opened := 0
	e := api.New(func(f api.File) (*io.SectionReader, error) {
		opened++
		return io.NewSectionReader(strings.NewReader(f.ID), 0, int64(len(f.ID))), nil
	})
	for _, name := range []string{"first", "second"} {
		got, err := e.Describe(t.Context(), api.Data{File: file("data.csv", "a\nx\n"), Recipe: &api.Recipe{Columns: []api.ColumnRecipe{{Source: "a", Name: name}}}})
		testkit.OK(t, err)
		if got.Variables[0].Name != name || opened != 1 {
			t.Errorf("got %v after opening the file %d times", got.Variables, opened)
		}
	}
}

func TestReadingStopsWhenAsked(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	stop()
	_, err := newEngine().Inspect(ctx, api.Data{File: file("data.csv", "a,b\n"+strings.Repeat("x,y\n", 50_000))})
	testkit.Refused(t, err, "stopped")
}

func TestAwkwardNamesSurviveABeliefsFile(t *testing.T) {
	names := []string{"=1+1", "__proto__", "<img src=x onerror=alert(1)>", `a;b;"c",d`, "Total", "'@x"}
	want := api.Knowledge{Tiers: [][]string{}}
	for i, name := range names[1:] {
		b := likely(names[i], name)
		b.Expert = name
		want.Beliefs = append(want.Beliefs, b)
	}
	text, err := newEngine().WriteBeliefs(t.Context(), want)
	testkit.OK(t, err)
	for _, saved := range []string{text.Text, "\ufeffOur beliefs\r" + strings.ReplaceAll(text.Text, "\n", ",\r")} {
		got, err := newEngine().ReadKnowledge(t.Context(), api.KnowledgeFile{File: file("beliefs.csv", saved), Variables: names})
		testkit.OK(t, err)
		if !reflect.DeepEqual(got, want) {
			t.Errorf("got %v from %q", got, saved)
		}
	}
}
