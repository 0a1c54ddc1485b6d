package table

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"credence/engine/internal/base/fault"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// headSize is how much of a file the guesses see.
const headSize = 1 << 20

// text is a file as UTF-8, with lines that end in a line feed.
type text struct {
	*bufio.Reader
	encoding string
	head     string   // whole lines, unless the first is longer than headSize
	swapped  bool     // see swapQuotes
	kinds    []string // see KindsLine
}

// FindEncoding takes a WHATWG label, or "" for UTF-8.
func FindEncoding(label string) (encoding.Encoding, error) {
	found, err := htmlindex.Get(cmp.Or(label, "utf-8"))
	if err != nil {
		return nil, fault.New("there is no encoding “%s”. Choose one such as utf-8, windows-1252 or gbk", label).Because(CauseEncoding)
	}
	return found, nil
}

func decode(source io.Reader, label string) (*text, error) {
	encoding, err := FindEncoding(label)
	if err != nil {
		return nil, err
	}
	t := &text{}
	t.encoding, _ = htmlindex.Name(encoding) // whatever Get returns has a name
	var decoder transform.Transformer = encoding.NewDecoder()
	if t.encoding == "utf-8" {
		decoder = transform.Nop // bad bytes stay, to be told from a U+FFFD that was written
	}
	raw := bufio.NewReaderSize(source, 1<<18)
	start, _ := raw.Peek(signatureSize) // a failed read fails again below
	if err := checkFormat(start); err != nil {
		return nil, err
	}
	t.Reader = bufio.NewReaderSize(transform.NewReader(raw, unicode.BOMOverride(decoder)), headSize)
	t.readKinds()
	head, err := t.Peek(headSize)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	if t.head = string(head); isBinary(head) {
		return nil, notATable("a binary file", fromAny)
	}
	if strings.Count(t.head, "\r") > 2*strings.Count(t.head, "\n") {
		t.Reader, t.head = bufio.NewReader(returnsAsFeeds{t.Reader}), strings.ReplaceAll(t.head, "\r", "\n")
	}
	if end := strings.LastIndexByte(t.head, '\n'); len(head) == headSize && end > 0 {
		t.head = t.head[:end]
	}
	return t, nil
}

// isBinary reports whether a start holds more kinds of control character than any text has use for.
func isBinary(head []byte) bool {
	const enough, looked = 5, 8 << 10
	kinds := map[byte]bool{}
	for _, b := range head[:min(len(head), looked)] {
		if b < '\t' || '\r' < b && b < ' ' {
			kinds[b] = true
		}
	}
	return len(kinds) >= enough
}

// returnsAsFeeds reads a file whose lines end in a carriage return alone.
type returnsAsFeeds struct{ io.Reader }

func (r returnsAsFeeds) Read(p []byte) (int, error) {
	n, err := r.Reader.Read(p)
	for i, b := range p[:n] {
		if b == '\r' {
			p[i] = '\n'
		}
	}
	return n, err
}

// valid reports whether decoded text came from bytes that its encoding allows.
func (t *text) valid(s string) bool {
	for i := range len(s) {
		if s[i] == 0 || s[i] >= utf8.RuneSelf {
			return utf8.ValidString(s) && !strings.Contains(s, "\x00") && (t.encoding == "utf-8" || !strings.Contains(s, "\ufffd"))
		}
	}
	return true
}

func (t *text) invalid(line int) error {
	return fault.OfLine(line, "is not %s text. Choose the file's encoding, or save it as CSV in UTF-8",
		strings.ToUpper(t.encoding)).Because(CauseEncoding)
}

// checkHead finds a wrong encoding before it can pass for a strange layout.
func (t *text) checkHead() error {
	number := 0
	for line := range strings.Lines(t.head) {
		if number++; len(line) < headSize && !t.valid(line) {
			return t.invalid(number)
		}
	}
	return nil
}

// Preview returns the first lines of a file, and whether its start is valid in
// the encoding. If those lines are plain ASCII, the first that is not follows them.
func Preview(source io.Reader, encoding string) (lines []string, valid bool, err error) {
	const count, length = 6, 300
	t, err := decode(source, encoding)
	if err != nil {
		return nil, false, err
	}
	telling := func(line string) bool {
		return strings.ContainsFunc(line, func(r rune) bool { return r >= utf8.RuneSelf })
	}
	lines = []string{}
	for line := range strings.Lines(t.head) {
		if len(lines) < count || telling(line) && !slices.ContainsFunc(lines, telling) {
			lines = append(lines, fmt.Sprintf("%.*s", length, strings.ToValidUTF8(strings.TrimRight(line, "\r\n"), "\ufffd")))
		}
		if len(lines) > count {
			break
		}
	}
	return lines, t.checkHead() == nil, nil
}

// Opening returns enough of a file's start to tell what it is.
func Opening(source io.ReaderAt) string {
	start := make([]byte, 8<<10)
	n, _ := source.ReadAt(start, 0) // whoever reads the file next reports a fault
	return string(start[:n])
}
