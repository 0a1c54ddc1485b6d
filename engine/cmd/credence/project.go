package main

import (
	"context"

	"github.com/spf13/pflag"

	"credence/engine/api"
)

// fromProject, if the request's file is a project, fills in from it whatever the flags leave unsaid.
func (r *requestFlags) fromProject(ctx context.Context, c *console, request *api.LearnRequest) error {
	file := request.Data.File
	if kind, _ := c.Recognise(ctx, api.KnowledgeFile{File: file}); kind.Kind != "project" {
		return nil // reading it as a table will say what is wrong, if anything
	}
	opened, err := c.ReadProject(ctx, file)
	if err != nil {
		return err
	}
	p := opened.Project
	p.Data.File.ID = file.ID + "\x00table" // no path is spelled so
	c.files[p.Data.File.ID] = c.files[file.ID][opened.TableStart:]
	request.Knowledge = p.Knowledge
	err = underFlags(r.flags, func() { r.settings, r.pseudocount = p.Settings, p.Pseudocount })
	request.Data, request.Settings = p.Data, r.settings
	return err
}

// underFlags runs preset, which overwrites the flags' variables, and then restores the flags that were given.
func underFlags(flags *pflag.FlagSet, preset func()) error {
	given := map[string]string{}
	flags.Visit(func(f *pflag.Flag) {
		if _, addsUp := f.Value.(pflag.SliceValue); !addsUp { // preset leaves those alone, and setting one again would lengthen it
			given[f.Name] = f.Value.String()
		}
	})
	preset()
	for name, value := range given {
		if err := flags.Set(name, value); err != nil {
			return err
		}
	}
	return nil
}
