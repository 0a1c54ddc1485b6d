package projectfile

import (
	"errors"
	"fmt"
)

// Expert is one of a project's list.
type Expert struct {
	ID   uint32
	Name string
}

// CheckExperts refuses a list that is empty, repeats someone, or lacks the holder of a belief.
func CheckExperts(experts []Expert, holders []string) error {
	if len(experts) == 0 {
		return errors.New("there is no one")
	}
	ids, names := map[uint32]bool{}, map[string]bool{}
	for _, expert := range experts {
		if ids[expert.ID] || names[expert.Name] {
			return fmt.Errorf("“%s” has the name or the number of another", expert.Name)
		}
		ids[expert.ID], names[expert.Name] = true, true
	}
	for _, holder := range holders {
		if !names[holder] {
			return fmt.Errorf("“%s” is missing but holds a belief", holder)
		}
	}
	return nil
}
