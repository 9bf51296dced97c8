package unit

// Options are the user's choices: for each flag in the root package's table of options, a pointer to its value.
// A new option needs nothing here. In a nil map every option has its default.
type Options map[string]any

// IsOn returns an option that is a switch.
func (o Options) IsOn(flag string) bool { return option[bool](o, flag) }

// Text returns an option that has one value, or "" if the user gave none.
func (o Options) Text(flag string) string { return option[string](o, flag) }

// List returns an option that has several values.
func (o Options) List(flag string) []string { return option[[]string](o, flag) }

// option panics on a flag that the table lacks or gives another type, so the first test that gets there fails.
func option[T any](o Options, flag string) (value T) {
	if o == nil {
		return value
	}
	return *o[flag].(*T)
}
