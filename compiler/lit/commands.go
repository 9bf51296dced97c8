package lit

import (
	"cmp"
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
// What follows a pipe checks the output, and is left out. A file that cat has made of parts is named as in %t/a.ll+b.ll.
func Commands(text string) []Command {
	if !strings.Contains(text, "RUN:") {
		return nil
	}
	var commands []Command
	var script string
	joined := map[string]string{}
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
		words := firstCommand(script)
		noteJoin(words, joined)
		if command, ok := parseCommand(words, joined); ok {
			command.Line = start
			commands = append(commands, command)
		}
		script = ""
	}
	return commands
}

// noteJoin reads "cat %t/a.ll %t/b.ll > %t/c.ll", and gives the new file a name that tells its parts.
func noteJoin(words []string, joined map[string]string) {
	n := len(words)
	if n < 4 || words[0] != "cat" || words[n-2] != ">" {
		return
	}
	var names []string
	for _, input := range words[1 : n-2] {
		_, name, _ := strings.Cut(input, "/")
		names = append(names, name)
	}
	joined[words[n-1]] = "%t/" + strings.Join(names, PartJoiner)
}

func parseCommand(words []string, joined map[string]string) (command Command, ok bool) {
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
			arg := strings.TrimPrefix(word, "<")
			command.Args = append(command.Args, cmp.Or(joined[arg], arg))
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
