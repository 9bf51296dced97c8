package container

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
)

// A yamlWriter lays text out exactly as LLVM's YAML output does, so that ours can be compared with obj2yaml's by
// diff. No YAML library pads keys and wraps lists in that way.
type yamlWriter struct {
	out       []byte
	lineStart int
	indent    int
	dash      bool // the next line starts a list's item
}

const (
	yamlKeyWidth   = 16
	yamlWrapColumn = 70
)

func (y *yamlWriter) newLine(indent int) {
	y.out = append(y.out, '\n')
	y.lineStart = len(y.out)
	y.out = append(y.out, strings.Repeat(" ", indent)...)
	if y.dash {
		y.out[len(y.out)-2], y.dash = '-', false
	}
}

// key starts a line whose value follows at once.
func (y *yamlWriter) key(key string) {
	y.newLine(y.indent)
	y.out = fmt.Appendf(y.out, "%s:%*s", key, max(yamlKeyWidth-len(key), 1), "")
}

func (y *yamlWriter) value(key string, v any) {
	y.key(key)
	y.out = fmt.Append(y.out, v)
}

func (y *yamlWriter) text(key, s string) { y.value(key, yamlQuoted(s)) }

func (y *yamlWriter) mapping(key string, body func()) {
	y.newLine(y.indent)
	y.out = append(y.out, key+":"...)
	y.indent += 2
	body()
	y.indent -= 2
}

// flagsSet writes the flags that are set, and flagsAll those that are not too.
func (y *yamlWriter) flagsSet(names flags, v uint32) {
	for position, name := range enum(names).all() {
		if v>>position&1 != 0 {
			y.value(name, true)
		}
	}
}

func (y *yamlWriter) flagsAll(names flags, v uint64) {
	for position, name := range enum(names).all() {
		y.value(name, v>>position&1 != 0)
	}
}

func yamlList[T any](y *yamlWriter, key string, items []T, item func(i int, item *T)) {
	if len(items) == 0 {
		y.value(key, "[]")
		return
	}
	y.mapping(key, func() {
		y.indent += 2
		for i := range items {
			y.dash = true
			item(i, &items[i])
		}
		y.indent -= 2
	})
}

// yamlNumbers writes a list in brackets, in base 10 or 16.
func yamlNumbers[T unsigned](y *yamlWriter, key string, items []T, base int) {
	if key != "" {
		y.key(key)
	} else {
		y.newLine(y.indent)
	}
	y.out = append(y.out, "[ "...)
	indent := len(y.out) - y.lineStart
	for i, n := range items {
		if i > 0 {
			y.out = append(y.out, ", "...)
		}
		if len(y.out)-y.lineStart > yamlWrapColumn {
			y.newLine(indent)
		}
		if base == 16 {
			y.out = fmt.Appendf(y.out, "0x%X", n)
		} else {
			y.out = strconv.AppendUint(y.out, uint64(n), base)
		}
	}
	y.out = append(y.out, " ]"...)
}

// yamlQuoted quotes s unless it can only be read as itself.
func yamlQuoted(s string) string {
	if strings.ContainsFunc(s, func(r rune) bool { return r > '~' || r < ' ' && r != '\t' }) {
		return strconv.Quote(s)
	}
	special := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("_-^., \t", r)
	}
	if s == "" || strings.TrimSpace(s) != s || s[0] == '-' || s[0] == ',' || strings.ContainsFunc(s, special) || yamlScalar(s) {
		return "'" + strings.ReplaceAll(s, "'", "''") + "'"
	}
	return s
}

// yamlScalar reports whether s would be read as null, a truth value or a number.
func yamlScalar(s string) bool {
	switch s {
	case "null", "Null", "NULL", "true", "True", "TRUE", "false", "False", "FALSE",
		".nan", ".NaN", ".NAN", ".inf", ".Inf", ".INF":
		return true
	}
	_, floatErr := strconv.ParseFloat(s, 64)
	_, intErr := strconv.ParseUint(s, 0, 64)
	return !unicode.IsLetter(rune(s[0])) && (floatErr == nil || intErr == nil)
}
