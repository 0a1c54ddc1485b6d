package api

import (
	"cmp"
	"context"
	"io"

	"credence/engine/internal/base/lists"
	"credence/engine/internal/format/projectfile"
)

// WriteProject returns the first line of a project file. The bytes of
// project.Data.File follow it unchanged, so they need not pass through the engine.
func (e *Engine) WriteProject(_ context.Context, project Project) (Text, error) {
	if err := project.validate(); err != nil {
		return Text{}, refuse("The project cannot be saved. %v", err)
	}
	table, err := e.tableSeal.Get(project.Data.File, func() (projectfile.Seal, error) {
		return read(e, project.Data.File, projectfile.SealOf)
	})
	if err != nil {
		return Text{}, err
	}
	project.Data.File.ID = ""
	line, err := projectfile.Header(project, table)
	return Text{line}, refusal(err)
}

// ReadProject reads a project file, and refuses one that is damaged or newer.
// Describe and Check then judge its table and beliefs, as they do any others.
func (e *Engine) ReadProject(_ context.Context, file File) (OpenedProject, error) {
	opened, err := read(e, file, func(source *io.SectionReader) (opened OpenedProject, err error) {
		var version int
		version, opened.TableStart, err = projectfile.Read(source, &opened.Project)
		opened.Project.upgrade(version)
		return opened, err
	})
	if err != nil {
		return OpenedProject{}, err
	}
	if err := opened.Project.validate(); err != nil {
		return OpenedProject{}, refuse("%s cannot be opened. %v", file.Name, err)
	}
	return opened, nil
}

// upgradeProject does for a copy in the browser's store what ReadProject does for a file of the same version.
func (*Engine) upgradeProject(_ context.Context, stored StoredProject) (Project, error) {
	stored.Project.upgrade(stored.Version)
	return stored.Project, nil
}

// upgrade makes a project that was saved in some version mean the same in the current one.
func (p *Project) upgrade(version int) {
	p.fillLists()
	if version < 4 {
		p.Level = 0.9 // the only one that the page then gave
	}
	if version < 4 && p.Blueprint == nil { // a recipe then had tidy and condense off unless it named them
		recipe := cmp.Or(p.Data.Recipe, &Recipe{})
		recipe.Tidy, recipe.Condense = cmp.Or(recipe.Tidy, new(false)), cmp.Or(recipe.Condense, new(false))
		recipe.OlderGuesses = true
		p.Data.Recipe = recipe
	}
}

func (p *Project) validate() error {
	if _, err := p.Settings.plan(); err != nil {
		return err
	}
	if p.Level != 0 {
		if err := checkLevel(p.Level); err != nil {
			return err
		}
	}
	for _, c := range p.Conditions {
		if c.Mode != "observe" && c.Mode != "intervene" {
			return refuse("The mode of %s = %s is “%s”, and must be “observe” or “intervene”.", c.Variable, c.State, c.Mode)
		}
	}
	experts := lists.Map(p.Experts, func(expert Person) projectfile.Expert { return projectfile.Expert(expert) })
	if err := projectfile.CheckExperts(experts, lists.Map(p.Knowledge.Beliefs, func(b Belief) string { return b.Expert })); err != nil {
		return refuse("In the list of experts, %v.", err)
	}
	return nil
}

// fillLists makes empty lists of those left out, as the protocol has no null.
func (p *Project) fillLists() {
	p.Positions = copied(p.Positions)
	for _, k := range []*Knowledge{&p.Knowledge, &p.Aside} {
		k.Beliefs, k.Tiers = copied(k.Beliefs), copied(k.Tiers)
		for t, members := range k.Tiers {
			k.Tiers[t] = copied(members)
		}
	}
}
