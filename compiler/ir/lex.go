package ir

import (
	"strconv"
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

// The classes of character, as bits.
const (
	classDigit = 1 << iota
	className  // may stand in a name without quotes
	classSpace
	classPunct // a token by itself
)

// charClasses gives the class bits of each byte.
var charClasses = func() (classes [256]byte) {
	add := func(class byte, chars string) {
		for _, c := range chars {
			classes[c] |= class
		}
	}
	add(classDigit|className, "0123456789")
	add(className, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ$-._")
	add(classSpace, " \t\n\f\r")
	add(classPunct, "()*,:<=>[]^{|}")
	return classes
}()

const markdownFence = "```"

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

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

// setToken makes text the current token, which ends at offset end.
func (l *lexer) setToken(kind tokenKind, text string, end int) {
	l.kind = kind
	l.text = text
	l.end = end
}

// next reads the following token.
func (l *lexer) next() {
	s := l.src
	l.last = l.end
	for i := l.end; ; {
		i = skipClass(s, i, classSpace)
		l.start = i
		if uint(i) >= uint(len(s)) {
			l.setToken(tokEOF, "", i)
			return
		}
		c := s[i]
		class := charClasses[c]
		switch {
		case class&classPunct != 0:
			l.kind = tokenKind(c)
			l.end = i + 1
		case c == '%':
			l.scanName(tokLocal)
		case class&classDigit != 0 || c == '-' || c == '+':
			l.scanNumber()
		case class&className != 0 && c != '$':
			end := skipClass(s, i+1, className)
			l.setToken(tokWord, s[i:end], end)
			l.takeColon()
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
			l.takeColon()
		default:
			i = l.skipFiller(i)
			continue
		}
		return
	}
}

// takeColon makes the current token a label if a colon follows it at once.
func (l *lexer) takeColon() {
	if l.end < len(l.src) && l.src[l.end] == ':' {
		l.kind = tokLabel
		l.end++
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
	l.setToken(kind, s[i:end], end)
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

// scanDollar reads $comdat, or a label that starts with a dollar sign.
func (l *lexer) scanDollar() {
	if end := skipClass(l.src, l.start, className); end < len(l.src) && l.src[end] == ':' {
		l.setToken(tokLabel, l.src[l.start:end], end+1)
		return
	}
	l.scanName(tokComdat)
	l.kind = tokComdat
}

// scanMeta reads !12, !name, or the bare '!' that comes before a string or a brace.
func (l *lexer) scanMeta() {
	s, i := l.src, l.start+1
	if end := skipClass(s, i, classDigit); end > i {
		l.setToken(tokMetaID, s[i:end], end)
		return
	}
	end := skipClass(s, i, className)
	for end < len(s) && s[end] == '\\' {
		end = skipClass(s, end+1, className)
	}
	l.setToken(tokMeta, unescape(s[i:end]), end)
	if end == i {
		l.kind = '!'
	}
}

// scanNumber reads an integer, a numbered label, or a word such as 1.5e+10 that the parser takes apart.
func (l *lexer) scanNumber() {
	s, i := l.src, l.start
	digits := skipClass(s, i+1, classDigit)
	end := skipClass(s, digits, className)
	if end < len(s) && s[end] == '+' && strings.IndexByte("eEpP", s[end-1]) >= 0 {
		end = skipClass(s, end+1, classDigit)
	}
	l.setToken(tokNumber, s[i:end], end)
	l.takeColon()
	switch {
	case l.kind == tokLabel && allDigits(l.text):
		l.kind = tokLabelID
	case l.kind != tokLabel && end == digits && isDigit(s[end-1]) && s[i] != '+':
		l.kind = tokInt
	case l.kind != tokLabel && s[digits:end] == "x" && allDigits(s[i:digits]):
		// LLVM needs no space in [2x float].
		l.setToken(tokInt, s[i:digits], digits)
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
	l.text = unescape(text)
	l.end = open + n + 2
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
		} else if c == '\\' && i+2 < len(s) {
			if code, err := strconv.ParseUint(s[i+1:i+3], 16, 8); err == nil {
				c = byte(code)
				i += 2
			}
		}
		out = append(out, c)
	}
	return string(out)
}
