package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/spf13/pflag"

	"credence/engine/api"
	"credence/engine/internal/testkit"
)

// rolesUnder reads a table as learn does, and returns its roles and notes.
func rolesUnder(t *testing.T, args ...string) (api.Roles, string, error) {
	t.Helper()
	flags, notes := pflag.NewFlagSet("learn", pflag.ContinueOnError), &strings.Builder{}
	r, c := defineRequest(flags), newConsole(&strings.Builder{}, notes)
	testkit.OK(t, flags.Parse(args))
	request, err := r.request(t.Context(), c, flags.Arg(0))
	if err != nil {
		return api.Roles{}, "", err
	}
	request.Settings.Search = "hc"
	_, err = c.Learn(t.Context(), request)
	table, _ := c.Describe(t.Context(), request.Data) // as in the request
	c.printTableNotes(table)
	return table.Roles, notes.String(), err
}

func TestFlagsTiersAndBeliefsMeetTheRoles(t *testing.T) {
	random, table, height := testkit.Seeded(1), "plot_id,week,height,rain,w\n", 0.0
	for row := range 240 {
		height = 0.8*height + random.NormFloat64()
		table += fmt.Sprintf("%d,%d,%.2f,%.2f,%d\n", 100+row/8, row%8, height+float64(row%8+row/8%5*2), random.NormFloat64(), random.IntN(3))
	}
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{
		"a.csv": table, "tiers.csv": "variable,tier\nplot_id,1\nweek,1\nrain,2\nheight,3\n",
		"week.csv": "from,to,forward,reverse,none\nweek,height,0.8,0.1,0.1\n", "plot.csv": "from,to,forward,reverse,none\nplot_id,height,0.8,0.1,0.1\n",
	} {
		testkit.OK(t, os.WriteFile(name, []byte(text), 0o600))
	}
	for flags, want := range map[string]string{
		"":                               "{plot_id 30 week week 2 }",
		"--tiers tiers.csv":              "Add --time= if this guess is wrong",
		"--tiers tiers.csv --time week":  "{plot_id 30 week week 2 }",
		"--lags 3 --weights w":           "{plot_id 30 week week 3 w}",
		"--beliefs week.csv":             "{plot_id 30   0 }",
		"--time= --groups= --lags 3":     "--lags has no effect",
		"--beliefs plot.csv":             "line 2: “plot_id” is set aside",
		"--time week --groups=":          "line 10 has “0” in “week”, as line 2 has",
		"--lags 13":                      "from 1 to 12",
		"--groups field":                 "no column “field”",
		"--groups week --weights week":   "both the groups and the weights",
		"--beliefs week.csv --time week": "line 2: “week” is set aside",
	} {
		roles, notes, err := rolesUnder(t, append(strings.Fields(flags), "a.csv")...)
		if got := fmt.Sprint(roles, " ", notes, err); !strings.Contains(got, want) {
			t.Errorf("%s: got %s, want %s", flags, got, want)
		}
	}
}

func TestRealStudiesGetTheirRolesBesideTheirTiers(t *testing.T) {
	for name, want := range map[string]string{"beer-tax": "state year", "chicks": "Chick Time", "seat-belts": " month", "colon": " "} {
		path := filepath.Join(testkit.Shared(t, "real/studies"), name)
		roles, _, err := rolesUnder(t, path+".csv", "--tiers", path+".tiers.csv")
		if got := roles.Groups + " " + roles.Time; err != nil || got != want {
			t.Errorf("%s: got %q and %v, want %q", name, got, err, want)
		}
	}
}
