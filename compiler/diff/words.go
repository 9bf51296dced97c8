package diff

import (
	"iter"
	"strings"
	"unicode/utf8"
)

// words yields the words of a line of IR with their offsets: names with their sigils, numbers, keywords,
// quoted strings, and each mark of punctuation.
func words(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for start := 0; start < len(text); {
			end := endOfWord(text, start)
			if text[start] != ' ' && !yield(start, text[start:end]) {
				return
			}
			start = end
		}
	}
}

func endOfWord(text string, start int) int {
	end := start
	if isSigil(text[end]) {
		end++
	}
	if end < len(text) && text[end] == '"' {
		if length := strings.IndexByte(text[end+1:], '"'); length >= 0 {
			return end + length + 2
		}
	}
	for end < len(text) && isInName(text[end]) {
		end++
	}
	return max(end, start+1)
}

func isSigil(c byte) bool { return c == '%' || c == '@' || c == '!' || c == '#' }

func isInName(c byte) bool {
	isLetter := 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' || c >= utf8.RuneSelf
	return isLetter || isDigit(c) || c == '.' || c == '_' || c == '-' || c == '$' || c == '+'
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

// isSymbol reports whether a word may name a value, a label, a metadata node or an attribute group.
func isSymbol(word string) bool {
	return len(word) > 1 && (word[0] == '%' || (word[0] == '!' || word[0] == '#') && isDigit(word[1]))
}

// changedWords returns what each of two lines has that the other lacks.
func changedWords(old, new string) (removed, added []Span) {
	oldKeys, oldSpans := keyedWords(old)
	newKeys, newSpans := keyedWords(new)
	oldKept, newKept := make([]bool, len(oldKeys)), make([]bool, len(newKeys))
	for j, i := range Pair(Keys{oldKeys, newKeys}) {
		if i != Unpaired {
			oldKept[i] = true
			newKept[j] = true
		}
	}
	return runsNotKept(oldSpans, oldKept), runsNotKept(newSpans, newKept)
}

func keyedWords(text string) (keys []uint64, spans []Span) {
	for start, word := range words(text) {
		keys = append(keys, keyOf(word))
		spans = append(spans, Span{start, start + len(word)})
	}
	return keys, spans
}

// runsNotKept joins neighbouring words that changed into one span.
func runsNotKept(spans []Span, kept []bool) (runs []Span) {
	for i, span := range spans {
		switch {
		case kept[i]:
		case i > 0 && !kept[i-1]:
			runs[len(runs)-1].End = span.End
		default:
			runs = append(runs, span)
		}
	}
	return runs
}
