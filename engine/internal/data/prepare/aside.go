package prepare

import (
	"fmt"
	"regexp"

	"credence/engine/internal/data/dataset"
)

// identifierName matches id, user_id, PassengerId, Sample Number and the like, but not "acid".
var identifierName = regexp.MustCompile(`(^|[^\pL])(?i:id|uuid|no\.?|nr\.?|number|row|key|#)$|\p{Ll}I[dD]$|^(?i:id[ _]|index$|unnamed: ?0$)|编号|序号`)

// Below these numbers of rows, distinct or missing cells prove little.
const (
	rowsToTrustName  = 5
	rowsToTrustCount = 10
	rowsToTrustCells = 20
)

// objectionIn also knows a label of the rows in a table of counts, where it is shared by a row's cases.
func (p *profile) objectionIn(recipe ColumnRecipe) (keyword, reason string) {
	if p.unweighed != nil {
		if keyword, reason = newProfile(p.unweighed, recipe).objection(recipe.Kind); keyword == "row-number" || keyword == "identifier" {
			return keyword, reason
		}
	}
	return p.objection(recipe.Kind)
}

// objection says why a column is better left out, as a keyword and a clause.
func (p *profile) objection(kind string) (keyword, reason string) {
	distinct := len(p.values)
	unique := distinct == p.present || p.many && distinct == p.spellings.total()
	whole := p.whole()
	labelled := identifierName.MatchString(p.name) || p.unnamed && p.first
	counts := whole && unique && p.high-p.low+1 == float64(p.present)
	switch {
	case p.present == 0:
		return "empty", "it has no values"
	case counts && (labelled && p.present > 2 || p.low <= 1 && p.low >= 0 && (p.first && p.present >= rowsToTrustCount || p.present >= rowsToTrustCells)):
		return "row-number", "it numbers the rows"
	case kind == date:
		return "date", "it holds dates. Include it to group them by year, quarter, month or weekday"
	case unique && labelled && (whole || p.numbers == 0) && p.present >= rowsToTrustName,
		unique && p.present >= rowsToTrustCells && (!p.numeric() && kind != number || whole && p.first && p.low >= 1e5 && p.high < 2*p.low):
		return "identifier", "it differs in every row, as an identifier does"
	case whole && identifierName.MatchString(p.name) && distinct > rowsToTrustCells:
		return "identifier", "its name and its many whole numbers suggest an identifier"
	case p.total >= rowsToTrustCells && 10*p.present < 3*p.total:
		return "sparse", fmt.Sprintf("only %d of its %d cells have a value", p.present, p.total)
	case kind == number:
		return "", ""
	case p.many || distinct > dataset.MaxStates:
		return "text", fmt.Sprintf("it has more than %d different values, the limit on states, as free text or an identifier has", dataset.MaxStates)
	case distinct > 100 && 3*distinct > p.present, distinct > 40 && 10*distinct > 9*p.present:
		return "text", fmt.Sprintf("it has %d different values in %d cells, as free text or an identifier has", distinct, p.present)
	default:
		return "", ""
	}
}

// RoleNames names the columns that hold the groups, the time and the weights.
func (r *Result) RoleNames() (names []string) {
	for _, c := range r.Columns {
		if c.SetAside == groupsRole || c.SetAside == timeRole || c.SetAside == weightsRole {
			names = append(names, c.Recipe.Name)
		}
	}
	return names
}

// Aside names the columns that take no part.
func (r *Result) Aside() (names []string) {
	for _, c := range r.Columns {
		if !*c.Recipe.Include {
			names = append(names, c.Recipe.Name)
		}
	}
	return names
}
