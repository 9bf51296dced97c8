package main

import (
	"strings"
	"unicode"

	playground "github.com/dxplay/dxplay"
)

// maxResponseFiles bounds the files that one command line reads, which ends a file that names itself.
const maxResponseFiles = 1000

// expandResponseFiles replaces each @file with the arguments in that file.
func expandResponseFiles(args []string) (expanded []string) {
	files := 0
	for len(args) > 0 {
		path, isFile := strings.CutPrefix(args[0], "@")
		if !isFile {
			expanded = append(expanded, args[0])
			args = args[1:]
			continue
		}
		files++
		if files > maxResponseFiles {
			failUsage("%s: more than %d response files: does one name itself?", path, maxResponseFiles)
		}
		file := must(readInput(path))
		words, closed := splitArguments(playground.DecodeText(file.Data))
		switch {
		case len(file.Data) > playground.MaxInputSize || playground.IsBinary(file.Data):
			failUsage("%s: this is not a response file, which lists arguments as text", path)
		case !closed:
			failUsage("%s: a quote is never closed", path)
		}
		args = append(words, args[1:]...)
	}
	return expanded
}

// splitArguments splits text at white space outside quotes, in one way that suits the build tools of every system:
// a backslash is part of a Windows path, unless it comes before a space outside quotes; an apostrophe is a quote
// only at the start of an argument.
func splitArguments(text string) (words []string, closed bool) {
	var word strings.Builder
	var quote rune
	var inWord, escaped bool
	for i, r := range text + "\n" {
		switch {
		case quote != 0 && r == quote:
			quote = 0
		case quote != 0 || escaped:
			word.WriteRune(r)
			escaped = false
		case r == '"' || r == '\'' && !inWord:
			quote = r
			inWord = true
		case r == '\\' && strings.HasPrefix(text[i:], `\ `):
			escaped = true
			inWord = true
		case !unicode.IsSpace(r):
			word.WriteRune(r)
			inWord = true
		case inWord:
			words = append(words, word.String())
			inWord = false
			word.Reset()
		}
	}
	return words, quote == 0
}
