package diff

import "strings"

// A textLine is a line of IR as the printer writes it. Any other line is just its text.
type textLine struct {
	text    string
	code    string // the text without a label's comment on predecessors, which only repeats what the branches say
	scope   string // the function that it is in, or ""
	defines string // a symbol, as its uses spell it
	rest    string // of the code, after what it defines
}

func splitLines(text string) (lines []textLine) {
	scope := ""
	for content := range strings.Lines(text) {
		content = strings.TrimSuffix(content, "\n")
		if strings.HasPrefix(content, "define ") {
			scope = firstGlobal(content)
		}
		lines = append(lines, readLine(content, scope))
		if content == "}" {
			scope = ""
		}
	}
	return lines
}

func firstGlobal(text string) string {
	for _, word := range words(text) {
		if word[0] == '@' {
			return word
		}
	}
	return ""
}

func readLine(text, scope string) textLine {
	line := textLine{text: text, code: text, scope: scope, rest: text}
	trimmed := strings.TrimPrefix(strings.TrimLeft(text, " "), "attributes ")
	if trimmed == "" {
		return line
	}
	first := trimmed[:endOfWord(trimmed, 0)]
	rest := trimmed[len(first):]
	switch {
	case strings.HasPrefix(rest, " = "):
		line.defines = first
		line.rest = rest
	case scope != "" && text == trimmed && strings.HasPrefix(rest, ":"):
		line.defines = "%" + first
		line.code = first + ":"
		line.rest = ":"
	}
	return line
}

// The methods below give the keys by which lines are paired, from the strictest to the loosest.

func (l textLine) identity() string { return l.code }

// subject is what the line defines or declares, if anything.
func (l textLine) subject() string {
	switch {
	case l.defines != "":
		return l.defines
	case strings.HasPrefix(l.code, "define "), strings.HasPrefix(l.code, "declare "):
		return firstGlobal(l.code)
	}
	return ""
}

// shape is the line without what it defines, and with only the operands that keep picks.
func (l textLine) shape(keep func(scopedSymbol) bool) string {
	var shape strings.Builder
	for _, word := range words(l.rest) {
		if !isSymbol(word) || keep(l.scoped(word)) {
			shape.WriteString(word)
		}
	}
	return shape.String()
}

// operation is the line's first keyword, such as call.
func (l textLine) operation() string {
	for _, word := range words(l.rest) {
		if word != "=" && word != "tail" {
			return word
		}
	}
	return ""
}
