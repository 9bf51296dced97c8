package playground

import (
	"strings"
	"unicode"
)

// Command returns the command line that makes the same request, for a POSIX shell or PowerShell.
func Command(r *Request) string {
	words := []string{"dxplay", "llc"}
	for _, file := range r.Files {
		name := file.Name
		if strings.HasPrefix(name, "-") {
			name = "./" + name
		}
		words = append(words, quoted(name))
	}
	for _, option := range options {
		words = append(words, option.words(r)...)
	}
	if r.StopAfter == "" && r.Passes == nil {
		words = append(words, "-filetype=obj")
	}
	return strings.Join(words, " ")
}

// words spells the option as flags. A space parts a value from its flag, since PowerShell splits -name=6.6 at the dot.
func (o Option) words(r *Request) []string {
	flag := "-" + o.Flag
	if !o.IsSet(r) {
		return nil
	}
	if o.Kind() == SwitchOption {
		return []string{flag}
	}
	items := o.items(r)
	if _, isList := o.Field(r).(*[]string); isList && !o.KeepsCommas {
		items = []string{strings.Join(items, ",")}
	}
	var words []string
	for _, item := range items {
		if item != "" {
			words = append(words, flag, quoted(item))
		} else if o.Default != "" {
			words = append(words, flag+"=")
		}
	}
	return words
}

// quoted makes one word of anything. Names come from links, so the quotes that the two shells would
// read differently are replaced.
func quoted(word string) string {
	needsQuotes := func(r rune) bool {
		return r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("._-/", r)
	}
	if !strings.ContainsFunc(word, needsQuotes) {
		return word
	}
	return "'" + strings.NewReplacer("'", "_", "‘", "_", "’", "_", "‚", "_", "‛", "_").Replace(word) + "'"
}
