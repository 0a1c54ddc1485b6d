package engine_test

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"

	"credence/engine/internal/testkit"
)

// layers lists the wings. Each may import only itself and those before it.
var layers = []string{
	"internal/graph",
	"internal/base",
	"internal/data",
	"internal/model",
	"internal/structure",
	"internal/ask",
	"internal/format",
	"internal/lab",
	"api",
	"cmd",
	// These come last, so that the product cannot depend on them.
	"internal/peer",
	"tools",
	"internal/testkit",
}

func layerOf(folder string) int {
	return slices.IndexFunc(layers, func(layer string) bool { return strings.HasPrefix(folder+"/", layer+"/") })
}

func TestImportsPointUpTheLayers(t *testing.T) {
	for file, imports := range sourceImports(t) {
		layer := layerOf(path.Dir(file))
		if layer < 0 {
			t.Errorf("%s is in no layer; move it into a wing", file)
			continue
		}
		for _, imported := range imports {
			folder, ours := strings.CutPrefix(imported, "credence/engine/")
			switch {
			case imported == "syscall/js":
				t.Errorf("%s imports syscall/js; the engine is pure Go", file)
			case ours && layerOf(folder) > layer:
				t.Errorf("%s imports %s, a later layer", file, folder)
			case ours && layers[layer] == "cmd" && strings.HasPrefix(folder, "internal/"):
				t.Errorf("%s imports %s; a front end goes through api", file, folder)
			}
		}
	}
}

// sourceImports returns the imports of every file but tests, whatever its build tags.
func sourceImports(t *testing.T) map[string][]string {
	imports := map[string][]string{}
	testkit.OK(t, fs.WalkDir(os.DirFS("."), ".", func(file string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(file) != ".go" || strings.HasSuffix(file, "_test.go") {
			return err
		}
		parsed, err := parser.ParseFile(token.NewFileSet(), file, nil, parser.ImportsOnly)
		testkit.OK(t, err)
		imports[file] = nil
		for _, spec := range parsed.Imports {
			imported, err := strconv.Unquote(spec.Path.Value)
			testkit.OK(t, err)
			imports[file] = append(imports[file], imported)
		}
		return nil
	}))
	if len(imports) == 0 {
		t.Fatal("found no source files")
	}
	return imports
}
