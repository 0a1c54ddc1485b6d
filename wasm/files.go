//go:build js && wasm

package main

import (
	"errors"
	"io"
	"sync"

	"github.com/hack-pad/safejs"

	"credence/engine/api"
)

// pageFiles reads the files that the page holds, by slices, so that none is ever in
// memory whole. It asks the page for each, as WebKit lets no worker on file:// read a Blob.
type pageFiles struct {
	sizes   safejs.Value      // the current call's Map from file ID to size
	replies chan safejs.Value // an ArrayBuffer, or undefined if the page cannot read the file
	asking  sync.Mutex
}

func newPageFiles() *pageFiles { return &pageFiles{replies: make(chan safejs.Value, 1)} }

func (f *pageFiles) open(file api.File) (*io.SectionReader, error) {
	size := must(f.sizes.Call("get", file.ID))
	if size.IsUndefined() {
		return nil, &api.Error{Message: file.Name + " is no longer open. Open it again."}
	}
	return io.NewSectionReader(pageFile{f, file.ID}, 0, int64(must(size.Float()))), nil
}

func (f *pageFiles) slice(id string, start, end int64) safejs.Value {
	f.asking.Lock()
	defer f.asking.Unlock()
	post("read", encode(map[string]any{"id": id, "start": start, "end": end}))
	return <-f.replies
}

type pageFile struct {
	files *pageFiles
	id    string
}

// ReadAt implements io.ReaderAt.
func (f pageFile) ReadAt(p []byte, offset int64) (int, error) {
	buffer := f.files.slice(f.id, offset, offset+int64(len(p)))
	if buffer.IsUndefined() {
		return 0, errors.New("the file was changed or moved after it was opened. Open it again")
	}
	n := must(safejs.CopyBytesToGo(p, construct("Uint8Array", buffer)))
	if n < len(p) {
		return n, io.EOF
	}
	return n, nil
}
