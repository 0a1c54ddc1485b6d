package release_test

import (
	"bytes"
	"io"
	"os"
	"slices"
	"testing"

	"credence/engine/api"
	"credence/engine/internal/testkit"
)

func TestQuestionnaireAnswersOpenWhole(t *testing.T) {
	text, err := os.ReadFile("testdata/1.1.0.answers.csv")
	testkit.OK(t, err)
	engine := api.New(func(api.File) (*io.SectionReader, error) {
		return io.NewSectionReader(bytes.NewReader(text), 0, int64(len(text))), nil
	})
	got, err := engine.ReadKnowledge(t.Context(), api.KnowledgeFile{File: api.File{Name: "answers.csv"}, Variables: []string{"rain", "mud", "delay"}})
	testkit.OK(t, err)
	want := []api.Belief{
		{From: "rain", To: "mud", Forward: 0.95, Reverse: 0.025, None: 0.025, Expert: "Zoë, warden", Sign: "raises", Note: "=1+1; \"seen\" twice,\nin 2019"},
		{From: "rain", To: "delay", Forward: 0.5, Reverse: 0.25, None: 0.25, Expert: "Zoë, warden", Kind: "path", Sign: "lowers"},
	}
	if !slices.Equal(got.Beliefs, want) {
		t.Errorf("got %+v, want %+v", got.Beliefs, want)
	}
}
