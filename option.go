package playground

import (
	"errors"
	"fmt"
	"reflect"
	"strconv"
	"strings"
	"time"
)

// An Option describes one field of a [Request], for the command line, links and the page.
type Option struct {
	Flag string // without its dash
	Doc  string // for the flag's help, with the name of its argument in back quotes
	Tag  uint64 // in a link; 0 if links leave the option out

	// Field points at the option's value: a bool, a string, a []string, a []File or a time.Duration.
	Field func(*Request) any
	// KeepsCommas marks a list whose flag takes one item at a time, since an item may hold commas.
	KeepsCommas bool
	// Default is the word that resets a list for which no items is a choice too.
	Default string

	Group   string
	Label   string   // of the page's control; empty if a view of the page has its own way to set the option
	Hint    string   // shown while the control is empty
	Choices []Choice // what the control offers, if it is a menu; a flag or a link may give other values
}

// A Choice is one item of an option's menu.
type Choice struct{ Value, Label string }

// An OptionKind says which control suits an option.
type OptionKind int

// The kinds of option.
const (
	TextOption   OptionKind = iota // one value, or a list with commas between its items
	SwitchOption                   // "true" or "false"
	MenuOption                     // one of Choices
)

// Kind returns the kind of control that the option needs.
func (o Option) Kind() OptionKind {
	if _, isBool := o.Field(new(Request)).(*bool); isBool {
		return SwitchOption
	}
	if o.Choices != nil {
		return MenuOption
	}
	return TextOption
}

func (o Option) value(r *Request) reflect.Value { return reflect.ValueOf(o.Field(r)).Elem() }

// IsSet reports whether the option has another value than its default.
func (o Option) IsSet(r *Request) bool { return !o.value(r).IsZero() }

// Copy gives the option the value that it has in another request.
func (o Option) Copy(to, from *Request) { o.value(to).Set(o.value(from)) }

// Text returns the option's value as a control shows it. It is empty for the default.
func (o Option) Text(r *Request) string { return strings.Join(o.items(r), ", ") }

// items returns the option's value, or each item of its list, as text. The default has none.
func (o Option) items(r *Request) []string {
	if !o.IsSet(r) {
		return nil
	}
	var items []string
	switch field := o.Field(r).(type) {
	case *[]string:
		items = *field
	case *[]File:
		for _, file := range *field {
			items = append(items, file.Name)
		}
	default:
		items = []string{fmt.Sprint(o.value(r))}
	}
	return items
}

// Set replaces the option's value with one that is given as text. Empty text clears it.
func (o Option) Set(r *Request, text string) error {
	o.value(r).SetZero()
	switch text {
	case o.Default:
		return nil
	case "": // of a list with a word for its default
		o.value(r).Set(reflect.ValueOf([]string{}))
		return nil
	}
	return o.Add(r, text)
}

// Add does what a repeated flag does: it extends a list, and replaces any other value.
// A file gets its name alone, and the caller reads it.
func (o Option) Add(r *Request, text string) (err error) {
	switch field := o.Field(r).(type) {
	case *bool:
		*field, err = strconv.ParseBool(text)
		if err != nil {
			return errors.New("expected true or false")
		}
	case *string:
		*field = text
	case *time.Duration:
		*field, err = time.ParseDuration(text)
	case *[]File:
		*field = append(*field, File{Name: text})
	case *[]string:
		*field = append(*field, o.split(text)...)
	}
	return err
}

// split keeps empty items, since an empty semantic stands for the default of its place in the list.
func (o Option) split(text string) []string {
	if o.KeepsCommas {
		return []string{text}
	}
	items := strings.Split(text, ",")
	for i, item := range items {
		items[i] = strings.TrimSpace(item)
	}
	return items
}
