package release_test

import (
	"cmp"
	"encoding"
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"testing"

	"credence/engine/api"
	"credence/engine/internal/testkit"
)

// A line gives a field's path and JSON type, then "always" if a result never leaves it out, or one of its values.
func TestFieldsOfPrintedAndSavedJSON(t *testing.T) {
	today := offer{}
	for command, result := range map[string]any{
		"learn": api.LearnResult{}, "score": api.ScoreResult{}, "check": api.Audit{},
		"effect": api.Effect{}, "effect ranking": api.Causes{}, "experiment": api.Figure{},
	} {
		declaration{today, true}.value(command+" result", reflect.TypeOf(result), false)
	}
	declaration{today, false}.value("project", reflect.TypeFor[api.Project](), false)
	hold(t, "fields.txt", today, func(today offer, promise string) bool {
		return today[promise] || today[promise+" always"]
	})
}

func TestNamesOfChoices(t *testing.T) {
	engine, today := api.New(nil), offer{}
	choices, err := engine.Choices(t.Context(), struct{}{})
	testkit.OK(t, err)
	lab, err := engine.Lab(t.Context(), struct{}{})
	testkit.OK(t, err)
	formats, err := engine.Formats(t.Context(), struct{}{})
	testkit.OK(t, err)
	for kind, list := range map[string][]api.Choice{
		"search": choices.Searches, "score": choices.Scores, "prior": choices.Priors,
		"lab network": lab.Networks, "lab method": lab.Methods, "lab error": lab.Errors,
	} {
		for _, choice := range list {
			today.add(kind, choice.Name)
			for _, prior := range choice.Priors {
				today.add(kind, choice.Name, "takes prior", prior)
			}
		}
	}
	for _, figure := range lab.Figures {
		today.add("experiment", figure.Name)
	}
	for _, format := range formats.Formats {
		for _, extension := range format.Extensions {
			today.add("format", format.Name, extension)
		}
	}
	hold(t, "choices.txt", today, offer.has)
}

// declaration lists what encoding/json makes of Go types.
type declaration struct {
	offer
	isResult bool
}

func (d declaration) value(path string, t reflect.Type, always bool) {
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	kind := declaredType(t)
	if always && d.isResult {
		d.add(path, kind, "always")
	} else {
		d.add(path, kind)
	}
	switch {
	case kind == "array":
		d.value(path+"[]", t.Elem(), false)
	case kind == "object" && t.Kind() == reflect.Map:
		d.value(path+".*", t.Elem(), false)
	case kind == "object":
		d.fields(path, t, true)
	}
}

func (d declaration) fields(path string, t reflect.Type, always bool) {
	for field := range t.Fields() {
		tag := strings.Split(field.Tag.Get("json"), ",")
		name, options := tag[0], tag[1:]
		isPointer := field.Type.Kind() == reflect.Pointer
		fieldPath := path + "." + cmp.Or(name, field.Name)
		switch {
		case name == "" && field.Anonymous && isPointer:
			d.fields(path, field.Type.Elem(), false)
		case name == "" && field.Anonymous:
			d.fields(path, field.Type, always)
		case name == "-" || !field.IsExported():
		case slices.Contains(options, "string"):
			d.add(fieldPath, "string")
		default:
			optional := isPointer || slices.Contains(options, "omitempty") || slices.Contains(options, "omitzero")
			d.value(fieldPath, field.Type, always && !optional)
		}
		if values, ok := field.Tag.Lookup("enum"); ok {
			for value := range strings.SplitSeq(values, ",") {
				d.add(fieldPath, "=", value)
			}
		}
	}
}

func declaredType(t reflect.Type) string {
	pointer := reflect.PointerTo(t)
	switch kind := t.Kind(); {
	case pointer.Implements(reflect.TypeFor[json.Marshaler]()):
		return "custom"
	case pointer.Implements(reflect.TypeFor[encoding.TextMarshaler]()), kind == reflect.String, t == reflect.TypeFor[[]byte]():
		return "string"
	case kind == reflect.Bool:
		return "boolean"
	case reflect.Int <= kind && kind <= reflect.Float64:
		return "number"
	case kind == reflect.Slice, kind == reflect.Array:
		return "array"
	case kind == reflect.Struct, kind == reflect.Map:
		return "object"
	default:
		return kind.String()
	}
}
