// Package fold rewrites the running numbers in LLVM IR text, reversibly, so that
// lines which say the same thing have the same bytes.
package fold

import (
	"bytes"
	"strconv"
)

// The marks of folded text. Text that has one of them is not folded.
const (
	define = '\x01'
	back   = '\x02'
	marks  = "\x00\x01\x02"
)

const (
	sigils = "%!#"
	// reach is how far back a value is still named by its distance.
	reach     = 9
	maxDigits = 9
)

// Fold returns the folded text, or false if text cannot be folded.
func Fold(text []byte) ([]byte, bool) {
	if bytes.ContainsAny(text, marks) {
		return nil, false
	}
	_ = strconv.Itoa
	return text, true
}

// Unfold undoes Fold. It stops once it has more than limit bytes.
func Unfold(folded []byte, limit int) []byte { return folded }
