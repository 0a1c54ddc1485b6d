package table

import (
	"bufio"
	"io"
	"regexp"
	"strings"
)

// singleQuoted matches a text with a line of several cells near its start, all in single quotes.
var singleQuoted = regexp.MustCompile(`^(?:.*\n){0,10}?[,;|\t ]*(?:'[^'\n]*')+(?:[,;|\t ]+(?:'[^'\n]*')+)+[,;|\t\r ]*\n`)

// quoteSwap trades the two kinds of quote, since encoding/csv knows only the double one. Doing it again undoes it.
var quoteSwap = strings.NewReplacer(`'`, `"`, `"`, `'`)

func (t *text) swapQuotes() {
	t.Reader, t.head, t.swapped = bufio.NewReader(swappedQuotes{t.Reader}), quoteSwap.Replace(t.head), true
}

// asWritten undoes swapQuotes for a cell.
func (t *text) asWritten(cell string) string {
	if t.swapped {
		return quoteSwap.Replace(cell)
	}
	return cell
}

type swappedQuotes struct{ io.Reader }

func (r swappedQuotes) Read(p []byte) (int, error) {
	n, err := r.Reader.Read(p)
	copy(p, quoteSwap.Replace(string(p[:n])))
	return n, err
}
