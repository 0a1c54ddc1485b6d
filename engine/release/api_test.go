package release_test

import (
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"credence/engine/internal/testkit"
)

func TestGoAPI(t *testing.T) {
	hold(t, "api.txt", exportsOf(compiled(t, "credence/engine/api")), offer.has)
}

// compiled returns a package's types as the compiler hands them to its importers.
func compiled(t *testing.T, path string) *types.Package {
	pkg, err := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) {
		file, err := exec.Command("go", "list", "-export", "-f", "{{.Export}}", path).Output()
		if err != nil {
			return nil, err
		}
		return os.Open(strings.TrimSpace(string(file)))
	}).Import(path)
	testkit.OK(t, err)
	return pkg
}

// exports lists what an importer can rely on, in the manner of the api folder of Go itself.
type exports struct {
	offer
	names map[string]string // from a type's full name to the one that the package exports
}

// exportsOf does not tell a type that is declared in the package from an alias of one that has moved out.
func exportsOf(pkg *types.Package) offer {
	e := exports{offer{}, map[string]string{}}
	var objects []types.Object
	for _, name := range slices.DeleteFunc(pkg.Scope().Names(), func(name string) bool { return !token.IsExported(name) }) {
		object := pkg.Scope().Lookup(name)
		objects = append(objects, object)
		if _, isType := object.(*types.TypeName); isType {
			e.names[object.Type().String()], e.names[types.Unalias(object.Type()).String()] = name, name
		}
	}
	for _, object := range objects {
		switch object := object.(type) {
		case *types.TypeName:
			e.addType(object.Name(), object.Type())
		case *types.Const:
			e.add("const", object.Name(), e.spell(object.Type()), "=", object.Val().ExactString())
		case *types.Var:
			e.add("var", object.Name(), e.spell(object.Type()))
		case *types.Func:
			e.add("func", object.Name(), e.spell(object.Type()))
		}
	}
	return e.offer
}

func (e exports) addType(name string, t types.Type) {
	if structure, ok := t.Underlying().(*types.Struct); ok {
		e.add("type", name, "struct")
		for field := range structure.Fields() {
			if field.Embedded() && field.Exported() {
				e.add("type", name, "embeds", e.spell(field.Type()))
			}
			if field.Exported() {
				e.add("type", name, "field", field.Name(), e.spell(field.Type()))
			}
		}
	} else {
		e.add("type", name, e.spell(t.Underlying()))
	}
	if types.Comparable(t) {
		e.add("type", name, "is comparable")
	}
	for receiver, t := range map[string]types.Type{name: t, "*" + name: types.NewPointer(t)} {
		for method := range types.NewMethodSet(t).Methods() {
			if method.Obj().Exported() {
				e.add("method", receiver+"."+method.Obj().Name(), e.spell(method.Type()))
			}
		}
	}
}

var qualifiedName = regexp.MustCompile(`\w[\w/.]*\.\w+`)

// spell writes a type without the names of parameters, which are free to change.
func (e exports) spell(t types.Type) string {
	if s, ok := t.(*types.Signature); ok {
		t = types.NewSignatureType(nil, nil, nil, unnamed(s.Params()), unnamed(s.Results()), s.Variadic())
	}
	return qualifiedName.ReplaceAllStringFunc(t.String(), func(full string) string {
		if name, exported := e.names[full]; exported {
			return name
		}
		return full
	})
}

func unnamed(tuple *types.Tuple) *types.Tuple {
	var list []*types.Var
	for v := range tuple.Variables() {
		list = append(list, types.NewParam(token.NoPos, nil, "", v.Type()))
	}
	return types.NewTuple(list...)
}
