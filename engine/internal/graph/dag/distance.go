package dag

// Difference lists where a learned graph departs from the true one.
type Difference struct {
	Extra    []Arc // learned, between nodes that are not linked in truth
	Missing  []Arc // true, between nodes that were not linked
	Reversed []Arc // as learned
}

// Compare returns the difference between two graphs on the same nodes.
func Compare(learned, truth *Graph) Difference {
	var d Difference
	for _, a := range learned.Arcs() {
		if truth.Has(a.To, a.From) {
			d.Reversed = append(d.Reversed, a)
		} else if !truth.Has(a.From, a.To) {
			d.Extra = append(d.Extra, a)
		}
	}
	for _, a := range truth.Arcs() {
		if !learned.Linked(a.From, a.To) {
			d.Missing = append(d.Missing, a)
		}
	}
	return d
}

// Hamming counts the pairs of nodes whose state differs.
func (d Difference) Hamming() int { return len(d.Extra) + len(d.Missing) + len(d.Reversed) }
