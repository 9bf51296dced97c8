package model

import (
	"strconv"
	"strings"
)

// when returns the value if the condition holds, and otherwise zero.
func when[T any](condition bool, value T) (otherwise T) {
	if condition {
		return value
	}
	return otherwise
}

// Count writes a number of things, as in "1 byte" or "1,024 bytes".
func Count(n int, thing string) string {
	text := strconv.Itoa(n)
	for i := len(text) - 3; i > 0; i -= 3 {
		text = text[:i] + "," + text[i:]
	}
	if n == 1 {
		return text + " " + thing
	}
	return text + " " + thing + when(strings.HasSuffix(thing, "s"), "e") + "s"
}
