package ir

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A tokenKind is one of the constants below, or a punctuation character itself.
type tokenKind uint8

const (
	tokEOF      tokenKind = iota
	tokWord               // add, i32, DW_TAG_member, ...
	tokLabel              // name:  "name":
	tokLabelID            // 12:
	tokLocal              // %name
	tokLocalID            // %12
	tokGlobal             // @name
	tokGlobalID           // @12
	tokMeta               // !name
	tokMetaID             // !12
	tokRecord             // #dbg_value
	tokAttrsID            // #12
	tokComdat             // $name
	tokString             // "text"
	tokInt                // -12
	tokNumber             // any other word that starts with a digit or a sign
)

// The lexer holds one token. Its text has no sigil, quotes or escapes, and is a slice of the source wherever it can be.
type lexer struct {
	src   string
	kind  tokenKind
	text  string
	start int // offset of the token
	end   int // offset just past the token
	last  int // offset just past the token before

	// hardSpaces is set once a non-breaking space has stood between tokens: whatever replaced those did it in strings too.
	hardSpaces bool
}

// posAt turns an offset into a Pos. The text being parsed is its module's first source.
func posAt(offset int) Pos { return Pos(offset + 1) }

func failAt(offset int, message string) { Fail(posAt(offset), "%s", message) }

const (
	classDigit = 1 << iota
	className
	classSpace
	classPunct
)

// charClasses gives the class bits of each byte.
const charClasses = "" +
	"\x00\x00\x00\x00\x00\x00\x00\x00\x00\x04\x04\x00\x04\x04\x00\x00" + // tab, line feed, form feed, return
	"\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00" +
	"\x04\x00\x00\x00\x02\x00\x00\x00\x08\x08\x08\x00\x08\x02\x02\x00" + //  !"#$%&'()*+,-./
	"\x03\x03\x03\x03\x03\x03\x03\x03\x03\x03\x08\x00\x08\x08\x08\x00" + // 0123456789:;<=>?
	"\x00\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02" + // @ABCDEFGHIJKLMNO
	"\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x08\x00\x08\x08\x02" + // PQRSTUVWXYZ[\]^_
	"\x00\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02" + // `abcdefghijklmno
	"\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x02\x08\x08\x08\x00\x00" + // pqrstuvwxyz{|}~
	noClass32 + noClass32 + noClass32 + noClass32

const noClass32 = "\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00" +
	"\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00"

const markdownFence = "```"

func isDigit(c byte) bool { return c-'0' < 10 }

// skipClass returns the offset of the first byte at or after i that is not in the class.
func skipClass(s string, i int, class byte) int {
	for uint(i) < uint(len(s)) && charClasses[s[i]]&class != 0 {
		i++
	}
	return i
}

func allDigits(s string) bool { return s != "" && skipClass(s, 0, classDigit) == len(s) }

func endOfLine(s string, i int) int {
	if n := strings.IndexAny(s[i:], "\n\r"); n >= 0 {
		return i + n
	}
	return len(s)
}

// next reads the following token.
func (l *lexer) next() {
	s := l.src
	l.last = l.end
	for i := l.end; ; {
		i = skipClass(s, i, classSpace)
		l.start = i
		if uint(i) >= uint(len(s)) {
			l.kind, l.text, l.end = tokEOF, "", i
			return
		}
		c := s[i]
		switch class := charClasses[c]; {
		case class&classPunct != 0:
			l.kind, l.end = tokenKind(c), i+1
		case c == '%':
			l.scanName(tokLocal)
		case class&classDigit != 0 || c == '-' || c == '+':
			l.scanNumber()
		case class&className != 0 && c != '$':
			end := skipClass(s, i+1, className)
			l.kind, l.text, l.end = tokWord, s[i:end], end
			if end < len(s) && s[end] == ':' {
				l.kind, l.end = tokLabel, end+1
			}
		case c == '@':
			l.scanName(tokGlobal)
		case c == '!':
			l.scanMeta()
		case c == '#':
			l.scanName(tokRecord)
		case c == '$':
			l.scanDollar()
		case c == '"':
			l.kind = tokString
			l.scanQuoted(i)
			if l.end < len(s) && s[l.end] == ':' {
				l.kind = tokLabel
				l.end++
			}
		default:
			i = l.skipFiller(i)
			continue
		}
		return
	}
}

// skipFiller steps over a comment, or over what pasting adds: Markdown fences and unusual spaces.
func (l *lexer) skipFiller(i int) int {
	rest := l.src[i:]
	if rest[0] == ';' || strings.HasPrefix(rest, markdownFence) {
		return endOfLine(l.src, i)
	}
	if strings.HasPrefix(rest, "/*") {
		n := strings.Index(rest[2:], "*/")
		if n < 0 {
			failAt(i, "this comment has no closing '*/'")
		}
		return i + n + 4
	}
	r, size := utf8.DecodeRuneInString(rest)
	if !unicode.IsSpace(r) && r != '\u200b' && r != '\ufeff' {
		failAt(i, strayCharacter(r, size))
	}
	l.hardSpaces = l.hardSpaces || r == '\u00a0'
	return i + size
}

// scanName reads a name after a sigil. The kind of a numbered name follows that of a spelled one.
func (l *lexer) scanName(kind tokenKind) {
	s, i := l.src, l.start+1
	end := skipClass(s, i, className)
	l.kind, l.text, l.end = kind, s[i:end], end
	switch {
	case end > i:
		if isDigit(s[i]) {
			if !allDigits(l.text) {
				failAt(l.start, "a name that starts with a digit needs quotes: "+s[l.start:i]+`"`+l.text+`"`)
			}
			l.kind++
		}
	case i < len(s) && s[i] == '"':
		l.scanQuoted(i)
		if l.text == "" || strings.IndexByte(l.text, 0) >= 0 {
			failAt(l.start, "a name cannot be empty or hold a zero byte")
		}
	case i < len(s) && s[i] >= utf8.RuneSelf:
		failAt(i, strayCharacter(utf8.DecodeRuneInString(s[i:])))
	default:
		failAt(l.start, "expected a name after '"+s[l.start:i]+"'")
	}
}

func (l *lexer) scanDollar() {
	if end := skipClass(l.src, l.start, className); end < len(l.src) && l.src[end] == ':' {
		l.kind, l.text, l.end = tokLabel, l.src[l.start:end], end+1
		return
	}
	l.scanName(tokComdat)
	l.kind = tokComdat
}

// scanMeta reads !12, !name, or the bare '!' that comes before a string or a brace.
func (l *lexer) scanMeta() {
	s, i := l.src, l.start+1
	if end := skipClass(s, i, classDigit); end > i {
		l.kind, l.text, l.end = tokMetaID, s[i:end], end
		return
	}
	end := skipClass(s, i, className)
	for end < len(s) && s[end] == '\\' {
		end = skipClass(s, end+1, className)
	}
	l.kind, l.text, l.end = tokMeta, unescape(s[i:end]), end
	if end == i {
		l.kind = '!'
	}
}

func (l *lexer) scanNumber() {
	s, i := l.src, l.start
	digits := skipClass(s, i+1, classDigit)
	end := skipClass(s, digits, className)
	if end < len(s) && s[end] == '+' && (s[end-1]|0x20 == 'e' || s[end-1]|0x20 == 'p') {
		end = skipClass(s, end+1, classDigit)
	}
	l.kind, l.text, l.end = tokNumber, s[i:end], end
	switch {
	case end < len(s) && s[end] == ':':
		l.kind, l.end = tokLabel, end+1
		if allDigits(l.text) {
			l.kind = tokLabelID
		}
	case end == digits && isDigit(s[end-1]) && s[i] != '+':
		l.kind = tokInt
	}
}

// scanQuoted reads the string whose opening quote is at offset open.
func (l *lexer) scanQuoted(open int) {
	body := l.src[open+1:]
	n := strings.IndexByte(body, '"')
	if n < 0 || strings.IndexByte(body[:n], '\n') >= 0 {
		line := body[:endOfLine(body, 0)]
		if at := strings.IndexAny(line, "“”"); at >= 0 {
			failAt(open+1+at, strayCharacter(utf8.DecodeRuneInString(line[at:])))
		}
		failAt(open, `this string has no closing '"' on its line`)
	}
	text := body[:n]
	if l.hardSpaces {
		text = strings.ReplaceAll(text, "\u00a0", " ")
	}
	l.text, l.end = unescape(text), open+n+2
}

// unescape decodes \\ and \XX. Any other backslash stands for itself.
func unescape(s string) string {
	if strings.IndexByte(s, '\\') < 0 {
		return s
	}
	out := make([]byte, 0, len(s))
	for i := 0; i < len(s); i++ {
		c := s[i]
		if c == '\\' && i+1 < len(s) && s[i+1] == '\\' {
			i++
		} else if c == '\\' && i+2 < len(s) && hexValue(s[i+1])|hexValue(s[i+2]) < 16 {
			c = hexValue(s[i+1])<<4 | hexValue(s[i+2])
			i += 2
		}
		out = append(out, c)
	}
	return string(out)
}

// hexValue returns a digit's value, or 255.
func hexValue(c byte) byte {
	if isDigit(c) {
		return c - '0'
	}
	if letter := (c | 0x20) - 'a'; letter < 6 {
		return letter + 10
	}
	return 255
}
