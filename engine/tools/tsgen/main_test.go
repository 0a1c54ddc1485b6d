package main

import (
	"maps"
	"reflect"
	"testing"
)

func TestDeclarationsFollowEncodingJSON(t *testing.T) {
	type Base struct {
		Untagged bool
	}
	type Extra struct{}
	type Node struct {
		Base
		*Extra

		Kind    string             `json:"kind" enum:"a,b"`
		Next    *Node              `json:"next,omitempty"`
		Cells   []*float64         `json:"cells"`
		Counts  map[string][]uint8 `json:"counts,omitzero"`
		Nothing struct{}           `json:"nothing"`
		Hidden  int                `json:"-"`
	}
	got := declarations{}
	got.typeOf(reflect.TypeFor[Node]())
	want := declarations{
		"Base":  "{\n  Untagged: boolean;\n}",
		"Extra": "Record<string, never>",
		"Node": `Base & Partial<Extra> & {
  kind: "a" | "b";
  next?: Node;
  cells: (number | null)[];
  counts?: Record<string, string>;
  nothing: Record<string, never>;
}`,
	}
	if !maps.Equal(got, want) {
		t.Errorf("got %v\nwant %v", got, want)
	}
}
