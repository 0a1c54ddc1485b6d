package belief

import (
	"fmt"

	"credence/engine/internal/graph/dag"
)

// Remark is a sentence about some arcs.
type Remark struct {
	Text string
	Arcs []dag.Arc
}

// Remarks lists what is legal but worth a look.
func (k *Knowledge) Remarks() (remarks []Remark) {
	likely := k.Likely()
	for _, arc := range likely.Arcs() {
		switch {
		case likely.Has(arc.To, arc.From): // experts disagree, which is no cycle in anyone's mind
			likely.Remove(arc.From, arc.To)
			likely.Remove(arc.To, arc.From)
		case !k.TiersAllow(arc.From, arc.To):
			text := fmt.Sprintf("%s runs back to an earlier tier, so it cannot be learned.", k.Names.Spell(arc))
			remarks = append(remarks, Remark{text, []dag.Arc{arc}})
		}
	}
	if cycle := likely.Cycle(); cycle != nil {
		text := fmt.Sprintf("The likely arcs %s form a cycle, so at least one of them will give way.", k.Names.Spell(cycle...))
		remarks = append(remarks, Remark{text, cycle})
	}
	return remarks
}
