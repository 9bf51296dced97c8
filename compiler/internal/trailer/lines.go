package trailer

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"github.com/dxplay/dxplay/compiler/ir"
)

// This file finds the trailer in a text, and splits its lines into words, numbers and strings.

// These match a comment once its spaces are gone, so that a stray one does no harm.
var (
	startPattern = regexp.MustCompile(`^;dxplay:trailer(\d*)`)
	endPattern   = regexp.MustCompile(`^;dxplay:endoftrailer$`)
)

// A line is what is left to read of one comment. It starts with no space.
type line struct {
	text string
	pos  ir.Pos
}

// A marker is a trailer's first or last line.
type marker struct {
	start, end int    // of the line, in the text
	isFirst    bool   // else it is the last
	format     string // of the first
}

func withoutSpaces(text string) string { return strings.Join(strings.Fields(text), "") }

// markers finds the lines that start and end trailers, and looks only at those with a comment.
func markers(text string) (found []marker) {
	for at := 0; ; {
		next := strings.IndexByte(text[at:], ';')
		if next < 0 {
			return found
		}
		start := strings.LastIndexByte(text[:at+next], '\n') + 1
		whole, _, _ := strings.Cut(text[start:], "\n")
		at = start + len(whole)
		if !strings.Contains(whole, "trailer") {
			continue
		}
		dense := withoutSpaces(whole)
		if match := startPattern.FindStringSubmatch(dense); match != nil {
			found = append(found, marker{start, at, true, match[1]})
		} else if endPattern.MatchString(dense) {
			found = append(found, marker{start: start, end: at})
		}
	}
}

// Has reports whether a text has a trailer.
func Has(text string) bool { return len(markers(text)) > 0 }

// linesOf returns the comments of a source's trailer that are not blank.
func linesOf(source *ir.Source) []line {
	found := markers(source.Text)
	posOf := func(m marker) ir.Pos { return source.Base + ir.Pos(m.start) }
	switch {
	case len(found) == 0:
		return nil
	case !found[0].isFirst:
		ir.Fail(posOf(found[0]), "this ends a trailer whose first line is missing: %s", firstLine)
	case found[0].format != format:
		ir.Fail(posOf(found[0]), "this dxplay reads only trailer %s; a later release may read this one", format)
	case len(found) == 1 || found[1].isFirst:
		ir.Fail(posOf(found[0]), "the trailer is cut short, since it lacks its last line: %s", lastLine)
	case len(found) > 2:
		ir.Fail(posOf(found[2]), "the text has a second trailer")
	}
	var lines []line
	pos := source.Base + ir.Pos(found[0].end)
	for text := range strings.Lines(source.Text[found[0].end:found[1].start]) {
		l := line{strings.TrimRightFunc(text, unicode.IsSpace), pos}
		pos += ir.Pos(len(text))
		l.skip(0)
		if l.text != "" && !l.accept(";") {
			ir.Fail(l.pos, "each line of the trailer must start with ';'; IR belongs above it")
		}
		if l.text != "" {
			lines = append(lines, l)
		}
	}
	return lines
}

// skip steps over n bytes and the spaces after them.
func (l *line) skip(n int) {
	rest := strings.TrimLeftFunc(l.text[n:], unicode.IsSpace)
	l.pos += ir.Pos(len(l.text) - len(rest))
	l.text = rest
}

func (l *line) accept(prefix string) bool {
	if !strings.HasPrefix(l.text, prefix) {
		return false
	}
	l.skip(len(prefix))
	return true
}

func (l *line) expect(prefix string) {
	if !l.accept(prefix) {
		l.expected("'" + prefix + "'")
	}
}

func (l *line) expected(what string) { ir.Fail(l.pos, "expected %s in the trailer", what) }

func (l *line) end() {
	if l.text != "" {
		l.expected("the end of the line")
	}
}

// peek gives the word or number that comes next.
func (l *line) peek() string {
	rest := strings.TrimLeftFunc(l.text, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || r == '.' })
	return l.text[:len(l.text)-len(rest)]
}

func (l *line) word() string {
	word := l.peek()
	l.skip(len(word))
	return word
}

func (l *line) number(bits int) uint64 {
	n, err := strconv.ParseUint(l.peek(), 10, bits)
	if err != nil {
		l.expected("a decimal number of at most " + strconv.Itoa(bits) + " bits")
	}
	l.word()
	return n
}

func (l *line) quoted() string {
	literal, err := strconv.QuotedPrefix(l.text)
	if err != nil || literal[0] != '"' {
		l.expected(`a string in "double quotes"`)
	}
	l.skip(len(literal))
	// The writer escapes all but ASCII, so a non-breaking space comes from pasting.
	text, _ := strconv.Unquote(strings.ReplaceAll(literal, "\u00a0", " "))
	return text
}
