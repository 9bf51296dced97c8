package page

import (
	"strings"

	playground "github.com/dxplay/dxplay"
)

// command returns the command line that makes the same request.
func command(r playground.Request) string {
	words := commandLine{"dxplay", "llc"}
	for _, file := range r.Files {
		words = append(words, quoted(when(strings.HasPrefix(file.Name, "-"), "./")+file.Name))
	}
	for _, file := range r.Overrides {
		words.option("override", file.Name)
	}
	words.flag("only-needed", r.OnlyNeeded)
	words.flag("internalize", r.Internalize)
	words.option("mtriple", r.Triple)
	words.option("stage", r.Stage)
	words.option("shader-model", r.ShaderModel)
	words.option("validator-version", r.ValidatorVersion)
	words.option("E", r.Entry)
	words.option("inputs", r.Inputs...)
	words.option("outputs", r.Outputs...)
	words.flag("guess-semantics", r.GuessSemantics)
	words.flag("strip-debug", r.StripDebug)
	words.option("sign", string(r.Signing))
	words.flag("Werror", r.WarningsAsErrors)
	for _, file := range r.PluginFiles {
		words.option("load-pass-plugin", file.Name)
	}
	for _, arg := range r.PluginArgs {
		words.option("plugin-arg", arg)
	}
	words.option("passes", r.Passes...)
	words.option("disable-pass", r.Skip...)
	words.option("stop-after", r.StopAfter)
	words.flag("filetype=obj", r.StopAfter == "" && r.Passes == nil)
	return strings.Join(words, " ")
}

type commandLine []string

func (c *commandLine) flag(name string, on bool) {
	if on {
		*c = append(*c, "-"+name)
	}
}

// option parts the value from the name by a space, since PowerShell splits -name=6.6 at the dot.
func (c *commandLine) option(name string, values ...string) {
	if value := strings.Join(values, ","); value != "" {
		*c = append(*c, "-"+name, quoted(value))
	}
}

// quoted makes one word of anything, for both a POSIX shell and PowerShell. Names come from links,
// so the quotes that the two would read differently are dropped.
func quoted(word string) string {
	if !strings.ContainsFunc(word, func(r rune) bool { return !isAlphanumeric(r) && !strings.ContainsRune("._-/", r) }) {
		return word
	}
	return "'" + strings.NewReplacer("'", "_", "‘", "_", "’", "_", "‚", "_", "‛", "_").Replace(word) + "'"
}
