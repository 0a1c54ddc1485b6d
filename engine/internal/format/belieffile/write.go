package belieffile

import (
	"slices"
	"strconv"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/base/words"
	"credence/engine/internal/data/table"
)

// The columns that Write always writes, those that it adds as far as the last one in use, and those that it adds if in use.
var (
	usualColumns = []string{"from", "to", "forward", "reverse", "none"}
	addedColumns = []string{"expert", "kind", "tier"}
	glossColumns = []string{"lag", "sign", "note"}
)

// asWritten drops the error of arithmetic from a belief's probabilities, as Write does, so that a file reads back the same.
func (b Belief) asWritten() Belief {
	for _, p := range []*float64{&b.Forward, &b.Reverse, &b.None} {
		*p, _ = strconv.ParseFloat(words.Plain(*p), 64) // Plain always writes a number
	}
	return b
}

// Write returns knowledge as CSV that a Reader reads back. The row of a confounded pair, a selection or a tier has no probabilities.
func Write(k Knowledge) string {
	type row = map[string]string
	var rows []row
	for _, b := range k.Beliefs {
		rows = append(rows, row{
			"from": b.From, "to": b.To, "forward": words.Plain(b.Forward), "reverse": words.Plain(b.Reverse), "none": words.Plain(b.None), "expert": b.Expert,
			"kind": b.Kind, "sign": b.Sign, "note": b.Note,
		})
		if b.Lag > 0 {
			rows[len(rows)-1]["lag"] = strconv.Itoa(b.Lag)
		}
	}
	for _, pair := range k.Confounded {
		rows = append(rows, row{"from": pair.From, "to": pair.To, "kind": confoundedKind})
	}
	for _, name := range k.SelectedBy {
		rows = append(rows, row{"from": name, "kind": selectedKind})
	}
	if len(slices.Concat(k.Tiers...)) > 0 {
		for t, members := range k.Tiers {
			if len(members) == 0 {
				members = []string{""}
			}
			for _, name := range members {
				rows = append(rows, row{"from": name, "kind": tierKind, "tier": strconv.Itoa(t + 1)})
			}
		}
	}
	unused := func(column string) bool {
		return !slices.ContainsFunc(rows, func(r row) bool { return r[column] != "" })
	}
	header := usualColumns
	for i, column := range addedColumns {
		if !unused(column) {
			header = slices.Concat(usualColumns, addedColumns[:i+1])
		}
	}
	header = slices.Concat(header, slices.DeleteFunc(slices.Clone(glossColumns), unused))
	cells := lists.Map(rows, func(r row) []string { return lists.Map(header, func(column string) string { return r[column] }) })
	return table.CSV(slices.Values(slices.Insert(cells, 0, header)))
}
