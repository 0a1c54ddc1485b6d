package filekind_test

import (
	"io"
	"strings"
	"testing"

	"credence/engine/internal/base/names"
	"credence/engine/internal/format/filekind"
)

func TestAFileIsToldByWhatItHolds(t *testing.T) {
	const data = "table: a table of data"
	for text, want := range map[string]string{
		"from,to\nrain,mud\n":                               "network: a list of arcs",
		"from,to,evidence\n雨,泥,seen\n":                      "network: a list of arcs",
		",rain,mud\nrain,0,1\nmud,0,0\n":                    "network: a matrix of arcs",
		"from,to,probability\nsun,crop,0.8\n":               "beliefs: a list of arcs with probabilities",
		"from,to,forward,reverse,none,by\ncaf\xe9,b,1,0,0,": "beliefs: a file of beliefs",
		"variable,tier\nsun,1\n":                            "beliefs: a file of tiers",
		"variable,tier,meaning\nrain,1,wet\n":               "beliefs: a file of tiers",
		"addtemporal\n1 rain\n":                             "beliefs: a knowledge file of Tetrad",

		"variable,tier,price\nbasic,1,10\nplus,2,20\n":                 data,
		"variable,tier,value\n" + strings.Repeat("rain,1,3\n", 9):      data,
		"from,to,late\nOslo,Rome,yes\nRome,Bern,no\n":                  data,
		"from,to\n" + strings.Repeat("Oslo,Rome\nRome,Oslo\n", 9):      data,
		",rain,mud\nrain,1,0.4\nmud,0.4,1\n":                           "table",
		"rain mud delay\nyes yes yes\nno yes yes\n":                    data,
		"Do you like it?\tWhy is that?\nNot at all.\tIt is too wet.\n": data,
		"Do you like it?,Why is that?\nNot at all.,It is too wet.\n":   data,
		"How it was, What we did\nnot so good, went back home\n":       data,
		"a,b\ncaf\xe9,1\n": data,
		"":                 "table",

		"Dear Ann,\nThe roads were muddy, and we were late.\nSee you soon\n":         "other: prose",
		"It rained, so we left.\nThe road was wet, as ever.\nWe came, at last.\n":    "other: prose",
		"The quick brown fox\njumps over the lazy dog\nand runs away":                "other: prose",
		"今天下雨了。\n路很泥泞。\n":                                                            "other: prose",
		"<?xml version=\"1.0\"?>\n<svg xmlns=\"x\">\n<path d=\"M0,0 1,1\"/>\n</svg>": "other: an SVG picture",
		"<!DOCTYPE html>\n<p>a,b</p>\n":                                              "other: a web page",
		"[\n {\"a\": 1, \"b\": 2}\n]":                                                "other: JSON",
	} {
		source := io.NewSectionReader(strings.NewReader(text), 0, int64(len(text)))
		kind := filekind.Of("any.txt", source, "", names.NewIndex([]string{"rain", "mud", "雨", "泥"}))
		if got := kind.Kind + ": " + kind.Seems; got != want && kind.Kind != want {
			t.Errorf("%q is %s, want %s", text, got, want)
		}
	}
}
