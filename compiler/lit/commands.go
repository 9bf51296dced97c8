package lit

import (
	"slices"
	"strings"
)

// A Command is a run of opt or llc that a RUN line asks for.
type Command struct {
	Line     int // from 1
	Tool     string
	Args     []string // without quotes and redirections; an input that is redirected is among them
	MustFail bool     // it stands behind not
}

// Commands returns the opt and llc commands that start a text's RUN lines.
// What follows a pipe checks the output, and is left out.
func Commands(text string) []Command {
	if !strings.Contains(text, "RUN:") {
		return nil
	}
	var commands []Command
	var script string
	number, start := 0, 0
	for line := range strings.Lines(text) {
		number++
		comment, isComment := strings.CutPrefix(strings.TrimSpace(line), ";")
		rest, isRun := strings.CutPrefix(strings.TrimLeft(comment, "; \t"), "RUN:")
		if !isComment || !isRun {
			continue
		}
		if script == "" {
			start = number
		}
		rest, continues := strings.CutSuffix(rest, `\`)
		script += rest + " "
		if continues {
			continue
		}
		if command, ok := parseCommand(script); ok {
			command.Line = start
			commands = append(commands, command)
		}
		script = ""
	}
	return commands
}

func parseCommand(script string) (command Command, ok bool) {
	words := firstCommand(script)
	for len(words) > 0 && (words[0] == "not" || words[0] == "--crash") {
		command.MustFail = true
		words = words[1:]
	}
	if len(words) == 0 || words[0] != "opt" && words[0] != "llc" {
		return command, false
	}
	command.Tool = words[0]
	for i := 1; i < len(words); i++ {
		word := words[i]
		switch {
		case slices.Contains([]string{">", ">>", "2>", "&>"}, word):
			i++ // the file that takes the output
		case word == "<", strings.HasPrefix(strings.TrimLeft(word, "12&"), ">"):
		default:
			command.Args = append(command.Args, strings.TrimPrefix(word, "<"))
		}
	}
	return command, true
}

// firstCommand splits a line into words as lit's shell does, up to the first pipe or other separator.
func firstCommand(script string) []string {
	var words []string
	var word strings.Builder
	var quote rune
	for _, r := range script + " " {
		switch {
		case quote != 0 && r == quote:
			quote = 0
		case quote != 0:
			word.WriteRune(r)
		case r == '\'' || r == '"':
			quote = r
		case !strings.ContainsRune(" \t|;", r):
			word.WriteRune(r)
		case word.String() == "&&":
			return words
		default:
			if word.Len() > 0 {
				words = append(words, word.String())
			}
			word.Reset()
			if r == '|' || r == ';' {
				return words
			}
		}
	}
	return words
}
