package netfile

import (
	"slices"
	"strings"
)

// syntax is what tells the tokens of one format from those of another.
type syntax struct {
	marks    string   // each is a token by itself
	comments []string // each runs to the end of the line; /* */ is a comment too
	arrows   bool     // runs of <, -, > and @ are tokens
	// special, if set, gives the length of a token that the other rules would split, or else 0.
	special func(text string) int
}

// token is a word, a quoted string or a mark of punctuation.
type token struct {
	text   string
	quoted bool
	line   int
}

// scanner walks through tokens. After the draft's first error it stays at the end.
type scanner struct {
	*draft
	syntax
	endsWord [256]bool
	rest     string
	line     int
	next     token
	ended    bool
}

const (
	spaces     = " \t\r\n\f\v"
	arrowParts = "<->@"
)

func newScanner(d *draft, rules syntax, text string) *scanner {
	s := &scanner{draft: d, syntax: rules, rest: text, line: 1}
	for _, c := range []byte(spaces + `"` + rules.marks) {
		s.endsWord[c] = true
	}
	for _, c := range []byte(arrowParts) {
		s.endsWord[c] = rules.arrows
	}
	s.take()
	return s
}

func (s *scanner) done() bool { return s.ended || s.err != nil }

// take returns the next token and moves past it.
func (s *scanner) take() token {
	if s.done() {
		s.fail(s.line, "the file ends too early")
		return token{line: s.line}
	}
	taken := s.next
	s.skipBlanks()
	s.next = token{line: s.line}
	switch {
	case s.rest == "":
		s.ended = true
	case s.rest[0] == '"':
		s.next.text, s.next.quoted = s.quotation(), true
	default:
		s.next.text = s.advance(s.wordLength())
	}
	return taken
}

func (s *scanner) advance(n int) string {
	passed := s.rest[:n]
	s.rest, s.line = s.rest[n:], s.line+strings.Count(passed, "\n")
	return passed
}

func (s *scanner) skipBlanks() {
	for s.rest != "" {
		switch {
		case strings.IndexByte(spaces, s.rest[0]) >= 0:
			s.advance(1)
		case slices.ContainsFunc(s.comments, func(mark string) bool { return strings.HasPrefix(s.rest, mark) }):
			comment, _, _ := strings.Cut(s.rest, "\n")
			s.advance(len(comment))
		case strings.HasPrefix(s.rest, "/*"):
			end := strings.Index(s.rest, "*/")
			if end < 0 {
				s.fail(s.line, "a comment is never closed")
				return
			}
			s.advance(end + len("*/"))
		default:
			return
		}
	}
}

func (s *scanner) wordLength() int {
	if s.special != nil {
		if n := s.special(s.rest); n > 0 {
			return n
		}
	}
	n := 0
	for n < len(s.rest) && !s.endsWord[s.rest[n]] {
		n++
	}
	if n == 0 && s.arrows {
		n = len(s.rest) - len(strings.TrimLeft(s.rest, arrowParts))
	}
	return max(n, 1)
}

var unescaper = strings.NewReplacer(`\"`, `"`, `\\`, `\`, "\\\n", "", "\\\r\n", "")

func (s *scanner) quotation() string {
	for i := 1; i < len(s.rest); i++ {
		switch s.rest[i] {
		case '\\':
			i++
		case '"':
			return unescaper.Replace(s.advance(i + 1)[1:i])
		}
	}
	s.fail(s.line, "a quote is never closed")
	return ""
}

// at reports whether the given keyword or mark is next.
func (s *scanner) at(text string) bool { return !s.done() && !s.next.quoted && s.next.text == text }

// atMark reports whether punctuation is next.
func (s *scanner) atMark() bool { return !s.next.quoted && strings.Contains(s.marks, s.next.text) }

// accept moves past the given keyword or mark if it is next.
func (s *scanner) accept(text string) bool {
	found := s.at(text)
	if found {
		s.take()
	}
	return found
}

func (s *scanner) expect(text string) {
	if !s.accept(text) {
		s.unexpected("“" + text + "”")
	}
}

func (s *scanner) unexpected(wanted string) {
	if s.ended {
		s.fail(s.line, "the file ends before %s", wanted)
	}
	s.fail(s.next.line, "expected %s but found “%.40s”", wanted, s.next.text)
}

// until reports whether there is more to read before the closing mark, which it consumes.
func (s *scanner) until(closing string) bool {
	if s.done() {
		s.expect(closing)
		return false
	}
	return !s.accept(closing)
}

// list reads up to the closing mark, skipping commas, bars and parentheses.
func (s *scanner) list(closing string) []string {
	var words []string
	for s.until(closing) {
		if word := s.take(); word.quoted || len(word.text) != 1 || !strings.ContainsAny(word.text, ",|()") {
			words = append(words, word.text)
		}
	}
	return words
}
