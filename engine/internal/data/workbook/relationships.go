package workbook

import (
	"net/url"
	"path"
	"strings"
)

// relationship leads from one part of a package to another (ECMA-376, part 2).
type relationship struct {
	ID     string `xml:"Id,attr"`
	Type   string `xml:"Type,attr"`
	Target string `xml:"Target,attr"`
}

// relationships returns those of a part, or for "" the package's own. Each has the last
// word of its type, which the strict and the transitional form share, and its target's name.
func (a archive) relationships(part string) ([]relationship, error) {
	folder, name := path.Split(part)
	var listed struct {
		All []relationship `xml:"Relationship"`
	}
	err := a.decode(folder+"_rels/"+name+".rels", &listed)
	for i, r := range listed.All {
		target, isAbsolute := strings.CutPrefix(strings.ReplaceAll(r.Target, `\`, "/"), "/")
		if !isAbsolute {
			target = path.Join(folder, target)
		}
		listed.All[i] = relationship{r.ID, path.Base(r.Type), target}
	}
	return listed.All, err
}

// partKey is the same for all spellings of a part's name.
func partKey(name string) string {
	if plain, err := url.PathUnescape(name); err == nil {
		name = plain
	}
	return strings.ToLower(strings.ReplaceAll(name, `\`, "/"))
}
