//go:build js && wasm

package main

import (
	"errors"
	"io"

	"github.com/hack-pad/safejs"

	"credence/engine/api"
)

// blobReader reads a Blob by slices, so that no file is ever in memory whole.
type blobReader struct{ blob, reader safejs.Value }

func openBlob(blob safejs.Value, name string) (*io.SectionReader, error) {
	if blob.IsUndefined() {
		return nil, &api.Error{Message: name + " is no longer open. Open it again."}
	}
	size := must(must(blob.Get("size")).Float())
	return io.NewSectionReader(blobReader{blob, construct("FileReaderSync")}, 0, int64(size)), nil
}

// ReadAt implements io.ReaderAt.
func (b blobReader) ReadAt(p []byte, offset int64) (int, error) {
	slice := must(b.blob.Call("slice", offset, offset+int64(len(p))))
	buffer, err := b.reader.Call("readAsArrayBuffer", slice)
	if err != nil {
		return 0, errors.New("the file was changed or moved after it was opened. Open it again")
	}
	n := must(safejs.CopyBytesToGo(p, construct("Uint8Array", buffer)))
	if n < len(p) {
		return n, io.EOF
	}
	return n, nil
}
