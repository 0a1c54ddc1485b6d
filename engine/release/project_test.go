package release_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"credence/engine/api"
	"credence/engine/internal/testkit"
)

// savedProject is a project file as a release wrote it.
type savedProject struct {
	path         string
	whole, table []byte
}

func savedProjects(t *testing.T) (projects []savedProject) {
	paths, err := filepath.Glob("testdata/*.credence")
	testkit.OK(t, err)
	formats, err := filepath.Glob("testdata/formats/*.credence")
	testkit.OK(t, err)
	for _, path := range append(paths, formats...) {
		whole, err := os.ReadFile(path)
		testkit.OK(t, err)
		_, table, _ := bytes.Cut(whole, []byte("\n"))
		projects = append(projects, savedProject{path, whole, table})
	}
	return projects
}

// projectIn decodes the project in a file's first line, with no help from the engine.
func projectIn(t *testing.T, file []byte) any {
	var header struct{ Project any }
	testkit.OK(t, json.NewDecoder(bytes.NewReader(file)).Decode(&header))
	return header.Project
}

func TestSavedProjectsUseEveryField(t *testing.T) {
	used := offer{}
	for _, saved := range savedProjects(t) {
		used.addJSON("project", projectIn(t, saved.whole))
	}
	for _, field := range recorded(t, "fields.txt") {
		if strings.HasPrefix(field, "project") && !strings.Contains(field, " = ") && !used[field] {
			t.Errorf("no saved project has %s", field)
		}
	}
}

func TestSavedProjectsOpenWhole(t *testing.T) {
	for _, saved := range savedProjects(t) {
		t.Run(filepath.Base(saved.path), func(t *testing.T) {
			files := map[string][]byte{"project": saved.whole, "table": saved.table}
			engine := api.New(func(file api.File) (*io.SectionReader, error) {
				return io.NewSectionReader(bytes.NewReader(files[file.ID]), 0, int64(len(files[file.ID]))), nil
			})
			opened, err := engine.ReadProject(t.Context(), api.File{ID: "project", Name: saved.path})
			testkit.OK(t, err)
			if !bytes.Equal(saved.whole[opened.TableStart:], saved.table) {
				t.Errorf("the table does not start at byte %d", opened.TableStart)
			}
			project := opened.Project
			project.Data.File.ID = "table"

			written, err := engine.WriteProject(t.Context(), project)
			testkit.OK(t, err)
			checkKept(t, "project", projectIn(t, saved.whole), projectIn(t, []byte(written.Text)))
			if project.Blueprint != nil {
				return // there is no table to learn from
			}

			learned, err := engine.Learn(t.Context(), api.LearnRequest{Data: project.Data, Knowledge: project.Knowledge, Settings: project.Settings})
			testkit.OK(t, err)
			table := offer{fmt.Sprint(learned.Rows, " rows"): true}
			for _, variable := range learned.Variables {
				table.add(variable.Name+":", strings.Join(variable.States, " | "))
			}
			hold(t, strings.TrimSuffix(filepath.Base(saved.path), ".credence")+".table.txt", table, offer.has)
		})
	}
}

// checkKept fails unless got has all of want. Its objects may have more fields.
func checkKept(t *testing.T, path string, want, got any) {
	t.Helper()
	switch want := want.(type) {
	case map[string]any:
		if got, ok := got.(map[string]any); ok {
			for name := range want {
				checkKept(t, path+"."+name, want[name], got[name])
			}
			return
		}
	case []any:
		if got, ok := got.([]any); ok && len(got) == len(want) {
			for i := range want {
				checkKept(t, fmt.Sprintf("%s[%d]", path, i), want[i], got[i])
			}
			return
		}
	}
	if !reflect.DeepEqual(want, got) {
		t.Errorf("%s was saved as %v, and is now %v", path, want, got)
	}
}
