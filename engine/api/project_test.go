package api_test

import (
	"encoding/json"
	"fmt"
	"hash/crc32"
	"os"
	"reflect"
	"strings"
	"testing"

	"credence/engine/api"
	"credence/engine/internal/base/lists"
	"credence/engine/internal/testkit"
)

func save(t *testing.T, p api.Project) string {
	t.Helper()
	header, err := newEngine().WriteProject(t.Context(), p)
	testkit.OK(t, err)
	return header.Text + p.Data.File.ID
}

func reopen(t *testing.T, content string) (api.Project, error) {
	opened, err := newEngine().ReadProject(t.Context(), file("work.credence", content))
	opened.Project.Data.File.ID = content[opened.TableStart:]
	return opened.Project, err
}

// sealed wraps any text as the content of an intact file, as docs/formats.md says to.
func sealed(project, table string) string {
	return fmt.Sprintf(`{"format":"credence-project","version":1,"table":{"bytes":%d,"crc32":%d},"crc32":%d,"project":%s}`+"\n%s",
		len(table), crc32.ChecksumIEEE([]byte(table)), crc32.ChecksumIEEE([]byte(project)), project, table)
}

// fieldWork is what testdata/version1.credence holds.
func fieldWork(t *testing.T) api.Project {
	belief := likely("rain", "mud")
	belief.Expert = "Surveyor"
	return api.Project{
		Title:     "Road delays",
		Data:      api.Data{File: testdata(t, "chain.csv"), Recipe: &api.Recipe{Missing: "drop", Condense: new(false), Layout: api.Layout{Tidy: new(false), OlderGuesses: true}}},
		Knowledge: api.Knowledge{Beliefs: []api.Belief{belief}, Tiers: [][]string{}},
		Aside:     api.Knowledge{Beliefs: []api.Belief{likely("snow", "delay")}, Tiers: [][]string{}},
		Experts:   []api.Person{{ID: 0}, {ID: 2, Name: "Surveyor"}},
		Positions: []api.Position{{Name: "rain"}, {Name: "mud", X: 200, Y: 90.5}, {Name: "delay", X: 400}},
		Settings:  api.Settings{Search: "hc", Score: "bdeu", ISS: 4, Seed: 7},
		Level:     0.9,
	}
}

func TestVersion1StillOpens(t *testing.T) {
	got, err := reopen(t, testdata(t, "version1.credence").ID)
	testkit.OK(t, err)
	if want := fieldWork(t); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestEachVersionKeepsTheMeaningOfItsRecipe(t *testing.T) {
	table := "'a','b'\n" + strings.Repeat("x,x\ny,y\nz,z\n", 150)
	for _, c := range []struct{ version, data, want string }{
		{"1", `{}`, "'a' 'b'"}, {"3", `{"recipe":{"tidy":true}}`, "a b"}, {"2", `{"recipe":{"condense":true}}`, "'a'"},
		{"4", `{}`, "a"}, {"4", `{"recipe":{"tidy":false,"condense":false}}`, "'a' 'b'"},
	} {
		content := strings.Replace(sealed(`{"experts":[{}],"data":`+c.data+`}`, table), `"version":1`, `"version":`+c.version, 1)
		opened, err := reopen(t, content)
		testkit.OK(t, err)
		savedAgain, err := reopen(t, save(t, opened))
		testkit.OK(t, err)
		header, _, _ := strings.Cut(content, "\n")
		stored, err := call[api.Project](t.Context(), newEngine(), "upgradeProject", json.RawMessage(header))
		testkit.OK(t, err)
		for _, p := range []api.Project{opened, savedAgain, stored} {
			described, err := newEngine().Describe(t.Context(), api.Data{File: file("a.csv", table), Recipe: p.Data.Recipe})
			testkit.OK(t, err)
			if got := strings.Join(lists.Map(described.Variables, func(v api.Variable) string { return v.Name }), " "); got != c.want {
				t.Errorf("version %s with %s has the variables %s, want %s", c.version, c.data, got, c.want)
			}
		}
	}
}

func TestAProjectKeepsTheLevelOfItsIntervals(t *testing.T) {
	inVersion := func(version, fields string) string {
		return strings.Replace(sealed(`{"experts":[{}]`+fields+`}`, ""), `"version":1`, `"version":`+version, 1)
	}
	for content, want := range map[string]float64{inVersion("3", ""): 0.9, inVersion("4", `,"level":0.99`): 0.99} {
		opened, err := reopen(t, content)
		testkit.OK(t, err)
		if opened.Level != want {
			t.Errorf("%s has the level %g, want %g", content, opened.Level, want)
		}
	}
	_, err := reopen(t, inVersion("4", `,"level":95`))
	testkit.Refused(t, err, "The level of an interval")
}

func TestAProjectReadsBackUnchanged(t *testing.T) {
	for _, text := range []string{"", "<img src=x onerror=a>", "=1+1", "__proto__", "two\nlines\u2028", `"\`} {
		want := fieldWork(t)
		want.Title, want.Positions[0].Name = text, text
		want.Data.File.ID += "\xff\x00\r\n" + text
		got, err := reopen(t, save(t, want))
		testkit.OK(t, err)
		if !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
}

func TestNoCutOrChangedByteAltersAProject(t *testing.T) {
	want := fieldWork(t)
	whole := save(t, want)
	for i := range len(whole) {
		if _, err := reopen(t, whole[:i]); err == nil || !strings.Contains(err.Error(), "cut short") {
			t.Fatalf("cut at byte %d: got %v", i, err)
		}
		if _, err := reopen(t, whole[:i]+string(whole[i]^1)+whole[i+1:]); err == nil {
			t.Fatalf("a change to byte %d went unnoticed", i)
		}
	}
}

func TestProjectsAreRefusedWithTheReason(t *testing.T) {
	whole := save(t, fieldWork(t))
	for content, want := range map[string]string{
		`{"format":"credence-project","version":5,"table":[]}` + "\n": "newer Credence",
		"a,b\n1,2\n":                                     "first line",
		whole + "1,1,1":                                  "table has changed",
		strings.Replace(whole, "0.8", "0.7", 1):          "beliefs or settings have changed",
		sealed(`{"title":3}`, ""):                        "not that of a project",
		sealed(`{}`, ""):                                 "no one",
		sealed(`{"experts":[{},{"id":1}]}`, ""):          "name or the number of another",
		sealed(`{"settings":{"search":"guessing"}}`, ""): "no search “guessing”",
		sealed(`{"experts":[{}],"knowledge":{"beliefs":[{"expert":"Vet"}]}}`, ""): "“Vet” is missing",
	} {
		if _, err := reopen(t, content); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestUnknownFieldsNeedNoNewVersion(t *testing.T) {
	_, err := reopen(t, sealed(`{"experts":[{}],"notebook":{}}`, ""))
	testkit.OK(t, err)
}

// FuzzReadProject tries each input as a file and, to get past the checksums, as the content of one.
func FuzzReadProject(f *testing.F) {
	fixture, err := os.ReadFile("testdata/version1.credence")
	if err != nil {
		f.Fatal(err)
	}
	line, table, _ := strings.Cut(string(fixture), "\n")
	_, content, _ := strings.Cut(line, `"project":`)
	f.Add(string(fixture))
	f.Add(strings.TrimSuffix(content, "}"))
	f.Add(`{"experts":[{}],"knowledge":{"tiers":[null,["mud"]]}}`)
	f.Fuzz(func(t *testing.T, input string) {
		for _, content := range []string{input, sealed(input, table)} {
			p, err := reopen(t, content)
			if err != nil {
				continue
			}
			_, _ = newEngine().Describe(t.Context(), p.Data)
			_, _ = newEngine().Check(t.Context(), api.CheckRequest{Variables: []string{"rain", "mud", "delay"}, Knowledge: p.Knowledge})
			saved := save(t, p)
			again, err := reopen(t, saved)
			testkit.OK(t, err)
			if save(t, again) != saved {
				t.Errorf("saving again changed %q", saved)
			}
		}
	})
}
