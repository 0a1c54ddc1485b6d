package netfile_test

import (
	"testing"

	"credence/engine/internal/format/netfile"
	"credence/engine/internal/testkit"
)

// The files in testdata/awkward are what the suite interop gives to other programs, all but XDSL.
// After a change, run that suite, and write them anew with credence convert.
func TestAwkwardNamesAreWrittenAsOtherProgramsReadThem(t *testing.T) {
	doc, err := netfile.Read("", testdata(t, "awkward/source.bif"))
	testkit.OK(t, err)
	for _, f := range netfile.Formats {
		want := testdata(t, "awkward/written"+f.Extensions[0])
		if got, _ := f.Write(doc); got != want {
			t.Errorf("%s is written as\n%s\nwant\n%s", f.Label, got, want)
		}
	}
}
