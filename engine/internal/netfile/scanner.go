// Package netfile reads the network files of other programs.
package netfile

import (
	"fmt"
	"regexp"
	"strings"
)

// token is a word, a quoted string or one mark of punctuation.
type token struct {
	text   string
	quoted bool
	line   int
}

var bifToken = regexp.MustCompile(`\A(?:\s+|//.*|(?s:/\*.*?\*/)|("[^"]*")|([{}()\[\],;|]|[^\s{}()\[\],;|"]+))`)

// scanner walks through tokens. After its first error it stays at the end, so
// a parser checks once.
type scanner struct {
	rest string
	line int
	next token
	done bool
	err  error
}

func newScanner(text string) *scanner {
	s := &scanner{rest: strings.TrimPrefix(text, "\ufeff"), line: 1}
	s.take()
	return s
}

// take returns the next token and moves past it.
func (s *scanner) take() token {
	if s.done {
		s.fail(s.line, "the file ends too early")
	}
	taken := s.next
	for !s.done {
		match := bifToken.FindStringSubmatch(s.rest)
		if match == nil {
			if s.rest != "" {
				s.fail(s.line, "a quote is never closed")
			}
			s.next, s.done = token{line: s.line}, true
			break
		}
		s.next = token{strings.Trim(match[1], `"`) + match[2], match[1] != "", s.line}
		s.rest, s.line = s.rest[len(match[0]):], s.line+strings.Count(match[0], "\n")
		if s.next.quoted || s.next.text != "" {
			break
		}
	}
	return taken
}

// accept moves past the given keyword or mark if it is next.
func (s *scanner) accept(text string) bool {
	found := !s.done && !s.next.quoted && s.next.text == text
	if found {
		s.take()
	}
	return found
}

func (s *scanner) expect(text string) {
	if !s.accept(text) {
		s.fail(s.next.line, "expected “%s” but found “%s”", text, s.next.text)
	}
}

// until reports whether there is more to read before the closing mark, which it consumes.
func (s *scanner) until(closing string) bool {
	if s.accept(closing) {
		return false
	}
	if s.done {
		s.fail(s.line, "the file ends before “%s”", closing)
	}
	return !s.done
}

// list reads up to the closing mark, skipping commas and bars.
func (s *scanner) list(closing string) []string {
	var words []string
	for s.until(closing) {
		if !s.accept(",") && !s.accept("|") {
			words = append(words, s.take().text)
		}
	}
	return words
}

func (s *scanner) fail(line int, format string, args ...any) {
	if s.err == nil {
		s.err = fmt.Errorf("line %d: %s", line, fmt.Sprintf(format, args...))
	}
	s.done = true
}
