// Tsgen writes the engine's protocol as TypeScript declarations, so that it is
// written once, in Go, and the page is checked against it.
package main

import (
	"flag"
	"fmt"
	"log"
	"maps"
	"os"
	"reflect"
	"slices"
	"strings"

	"credence/engine/api"
)

func main() {
	if flag.Parse(); flag.NArg() != 1 {
		log.Fatal("usage: tsgen FILE.d.ts")
	}
	if err := os.WriteFile(flag.Arg(0), []byte(protocol()), 0o600); err != nil {
		log.Fatal(err)
	}
}

func protocol() string {
	declared := declarations{}
	declared.typeOf(reflect.TypeFor[api.Progress]())
	declared.typeOf(reflect.TypeFor[api.Error]())

	var out strings.Builder
	out.WriteString("// Generated from engine/api by engine/tools/tsgen. Do not edit.\n\nexport type Methods = {\n")
	for _, m := range api.Methods() {
		fmt.Fprintf(&out, "  %s: { request: %s; result: %s };\n", m.Name, declared.typeOf(m.Request), declared.typeOf(m.Result))
	}
	out.WriteString("};\n")
	for _, name := range slices.Sorted(maps.Keys(declared)) {
		fmt.Fprintf(&out, "\nexport type %s = %s;\n", name, declared[name])
	}
	return out.String()
}

// declarations holds the TypeScript of each named struct met so far.
type declarations map[string]string

// typeOf returns the type of what encoding/json makes of t. Slices and maps are
// taken not to be nil.
func (d declarations) typeOf(t reflect.Type) string {
	switch kind := t.Kind(); {
	case kind == reflect.Bool:
		return "boolean"
	case kind == reflect.String:
		return "string"
	case reflect.Int <= kind && kind <= reflect.Float64:
		return "number"
	case kind == reflect.Pointer:
		return "(" + d.typeOf(t.Elem()) + " | null)"
	case kind == reflect.Slice && t.Elem().Kind() == reflect.Uint8:
		return "string" // base64
	case kind == reflect.Slice || kind == reflect.Array:
		return d.typeOf(t.Elem()) + "[]"
	case kind == reflect.Map:
		return "Record<string, " + d.typeOf(t.Elem()) + ">"
	case kind == reflect.Struct:
		return d.declare(t)
	default:
		return "unknown"
	}
}

func (d declarations) declare(t reflect.Type) string {
	name := t.Name()
	if name == "" {
		return d.object(t)
	}
	if _, met := d[name]; !met {
		d[name] = "" // a struct may mention itself
		d[name] = d.object(t)
	}
	return name
}

func (d declarations) object(t reflect.Type) string {
	var embedded, fields strings.Builder
	for field := range t.Fields() {
		switch tag := field.Tag.Get("json"); {
		case field.Anonymous && tag == "" && field.Type.Kind() == reflect.Pointer:
			embedded.WriteString("Partial<" + d.typeOf(field.Type.Elem()) + "> & ")
		case field.Anonymous && tag == "":
			embedded.WriteString(d.typeOf(field.Type) + " & ")
		case field.IsExported() && tag != "-":
			fields.WriteString("  " + d.property(field) + ";\n")
		}
	}
	if fields.Len() == 0 && embedded.Len() == 0 {
		return "Record<string, never>"
	}
	return embedded.String() + "{\n" + fields.String() + "}"
}

func (d declarations) property(field reflect.StructField) string {
	tag := strings.Split(field.Tag.Get("json"), ",")
	name, options, t := tag[0], tag[1:], field.Type
	if name == "" {
		name = field.Name
	}
	if slices.Contains(options, "omitempty") || slices.Contains(options, "omitzero") {
		name += "?"
		if t.Kind() == reflect.Pointer {
			t = t.Elem() // left out, never null
		}
	}
	if values, ok := field.Tag.Lookup("enum"); ok {
		return name + `: "` + strings.ReplaceAll(values, ",", `" | "`) + `"`
	}
	return name + ": " + d.typeOf(t)
}
