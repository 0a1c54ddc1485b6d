package api_test

import (
	"context"
	"fmt"
	"io"
	"strings"

	"credence/engine/api"
)

// The table shows that rain and mud go together. Only a belief can say which is the cause.
func ExampleEngine_Learn() {
	table := "rain,mud\n" + strings.Repeat("yes,deep\nno,none\nno,none\nyes,none\n", 10)
	engine := api.New(func(api.File) (*io.SectionReader, error) {
		return io.NewSectionReader(strings.NewReader(table), 0, int64(len(table))), nil
	})
	result, err := engine.Learn(context.Background(), api.LearnRequest{
		Data:      api.Data{File: api.File{ID: "1", Name: "field.csv"}},
		Knowledge: api.Knowledge{Beliefs: []api.Belief{{From: "rain", To: "mud", Forward: 0.8, Reverse: 0.1, None: 0.1}}},
	})
	if err != nil {
		fmt.Println(err)
		return
	}
	for _, arc := range result.Arcs {
		fmt.Printf("%s → %s, directed by the %s\n", arc.From, arc.To, arc.Direction)
	}
	// Output: rain → mud, directed by the beliefs
}
