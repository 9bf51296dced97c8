package offload

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A Setting is what the user typed in one field of a Form. Links and drafts hold it, so its names never change.
// A setting for a buffer or a variable that the pipeline lacks has no effect.
type Setting struct {
	Field    Field
	Buffer   string
	Variable string
	Values   string // parted by commas or spaces, and the resources of an array by semicolons
}

// A Field is one kind of field in a Form.
type Field string

// The kinds of field, in the order in which they are applied.
const (
	GroupsField   Field = "groups"
	FormatField   Field = "format"   // how the other fields spell a buffer's values; it changes no byte
	SizeField     Field = "size"     // elements, or a texture's sides
	DataField     Field = "data"     // one value fills the buffer; a list is followed by zeros, or makes the buffer grow
	VariableField Field = "variable" // of a constant buffer; values that are left out are 0
	ExpectedField Field = "expected" // the first values, or all; none takes the check away
	WidthField    Field = "width"    // of a buffer's picture; 0 for none
)

// SameField reports whether two settings are for one field.
func (s Setting) SameField(other Setting) bool {
	other.Values = s.Values
	return s == other
}

// settingOf returns the setting of a field, which has no Values if there is none.
func settingOf(settings []Setting, field Field, buffer string) Setting {
	wanted := Setting{Field: field, Buffer: buffer}
	if i := slices.IndexFunc(settings, wanted.SameField); i >= 0 {
		return settings[i]
	}
	return wanted
}

func inOrder(settings []Setting) []Setting {
	order := []Field{GroupsField, FormatField, SizeField, DataField, VariableField, ExpectedField, WidthField}
	return slices.SortedStableFunc(slices.Values(settings), func(a, b Setting) int {
		return cmp.Compare(slices.Index(order, a.Field), slices.Index(order, b.Field))
	})
}

// counts reads from 1 to most whole numbers, each from 1 to limit. Those that are left out are 1.
func (s Setting) counts(most, limit int) ([3]int, error) {
	counts := [3]int{1, 1, 1}
	values := splitValues(strings.NewReplacer("x", " ", "×", " ").Replace(s.Values))
	if len(values) > most || len(values) == 0 {
		return counts, fmt.Errorf("expected %s, not %d", [...]string{1: "one number", 3: "one to three numbers"}[most], len(values))
	}
	for i, value := range values {
		count, err := strconv.Atoi(value)
		if err != nil || count < 1 || count > limit {
			return counts, fmt.Errorf("%q is not a whole number from 1 to %d", value, limit)
		}
		counts[i] = count
	}
	return counts, nil
}
