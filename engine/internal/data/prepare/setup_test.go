package prepare

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"credence/engine/internal/testkit"
)

func applied(t testing.TB, text string, columns ...ColumnRecipe) *Result {
	t.Helper()
	loaded, err := loadText(text)
	testkit.OK(t, err)
	result, err := loaded.Apply(Recipe{Missing: "model", Columns: columns}, func(float64) error { return nil })
	testkit.OK(t, err)
	return result
}

func testdata(t *testing.T, name string) string {
	t.Helper()
	content, err := os.ReadFile(filepath.Join("testdata", name))
	testkit.OK(t, err)
	return string(content)
}

// drawn writes a table whose rows come from a seeded generator.
func drawn(seed uint64, header string, rows int, row func(r *rand.Rand) string) string {
	r := rand.New(rand.NewPCG(seed, 1))
	var text strings.Builder
	fmt.Fprintln(&text, header)
	for range rows {
		fmt.Fprintln(&text, row(r))
	}
	return text.String()
}
