package strength

import (
	"fmt"

	"credence/engine/internal/data/dataset"
	"credence/engine/internal/data/table"
)

// Sentence puts the sign of a parent's influence in words, if it has one. Unless the arc is directed, it claims no cause.
func (f *Family) Sentence(parent *dataset.Column, sign Sign, directed bool) string {
	from, to := &variable{Column: parent}, f.members[0]
	switch {
	case sign == "":
		return ""
	case sign == Curved:
		return fmt.Sprintf("It is curved: as %s rises, %s goes up in one stretch and down in another.", from.Name, to.quantity())
	case sign == Mixed:
		return fmt.Sprintf("%s goes with a rise or a fall in %s, depending on what else points to %s.", from.high(), to.quantity(), to.Name)
	case directed:
		return fmt.Sprintf("%s %s %s.", from.high(), sign, to.quantity())
	default:
		return fmt.Sprintf("%s goes with %s in %s.", from.high(), map[Sign]string{Raises: "a rise", Lowers: "a fall"}[sign], to.quantity())
	}
}

// high names the variable at its upper end, to open a sentence.
func (v *variable) high() string {
	if !v.graded() {
		return fmt.Sprintf("%s “%s”, rather than “%s”,", v.Name, v.States[1], v.States[0])
	}
	return "Higher " + v.quantity()
}

// quantity names what goes up with the variable.
func (v *variable) quantity() string {
	top := v.States[len(v.States)-1]
	if !v.graded() {
		return fmt.Sprintf("the chance that %s is “%s”", v.Name, top)
	}
	if _, isNumber := table.ParseNumber(top, '.'); isNumber || v.Scale == dataset.Numeric {
		return v.Name
	}
	return fmt.Sprintf("%s (from “%s” up to “%s”)", v.Name, v.States[0], top)
}
