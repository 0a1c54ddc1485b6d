package api

import (
	"context"
	"io"

	"credence/engine/internal/format/filekind"
)

// Recognise tells what a file holds by its start. A table that has the columns of beliefs among others holds
// beliefs only if it names some of the variables. What cannot be read counts as a table, whose reader offers ways to mend that.
func (e *Engine) Recognise(ctx context.Context, request KnowledgeFile) (FileKind, error) {
	kind, _, err := readText(ctx, e, request.File, func(source *io.SectionReader) (FileKind, error) {
		return FileKind(filekind.Of(request.File.Name, source, request.Encoding, indexWith(request.Variables, request.Aside))), nil
	})
	return kind, err
}
