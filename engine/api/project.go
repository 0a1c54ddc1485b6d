package api

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"credence/engine/internal/belieffile"
	"credence/engine/internal/projectfile"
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
	hasPaths := slices.ContainsFunc(slices.Concat(project.Knowledge.Beliefs, project.Aside.Beliefs), func(b Belief) bool { return belieffile.Belief(b).IsPath() })
	line, err := projectfile.Header(project, hasPaths, table)
	return Text{line}, refusal(err)
}

// ReadProject reads a project file, and refuses one that is damaged or newer.
// Describe and Check then judge its table and beliefs, as they do any others.
func (e *Engine) ReadProject(_ context.Context, file File) (OpenedProject, error) {
	opened, err := read(e, file, func(source *io.SectionReader) (opened OpenedProject, err error) {
		opened.TableStart, err = projectfile.Read(source, &opened.Project)
		return opened, err
	})
	if err != nil {
		return OpenedProject{}, err
	}
	if err := opened.Project.validate(); err != nil {
		return OpenedProject{}, refuse("%s cannot be opened. %v", file.Name, err)
	}
	opened.Project.fillLists()
	return opened, nil
}

func (p *Project) validate() error {
	if _, err := p.Settings.plan(); err != nil {
		return err
	}
	for _, c := range p.Conditions {
		if c.Mode != "observe" && c.Mode != "intervene" {
			return refuse("The mode of %s = %s is “%s”, and must be “observe” or “intervene”.", c.Variable, c.State, c.Mode)
		}
	}
	if err := p.checkExperts(); err != nil {
		return refuse("In the list of experts, %v.", err)
	}
	return nil
}

func (p *Project) checkExperts() error {
	if len(p.Experts) == 0 {
		return errors.New("there is no one")
	}
	ids, names := map[uint32]bool{}, map[string]bool{}
	for _, expert := range p.Experts {
		if ids[expert.ID] || names[expert.Name] {
			return fmt.Errorf("“%s” has the name or the number of another", expert.Name)
		}
		ids[expert.ID], names[expert.Name] = true, true
	}
	if i := slices.IndexFunc(p.Knowledge.Beliefs, func(b Belief) bool { return !names[b.Expert] }); i >= 0 {
		return fmt.Errorf("“%s” is missing but holds a belief", p.Knowledge.Beliefs[i].Expert)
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
