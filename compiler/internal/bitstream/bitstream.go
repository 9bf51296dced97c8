// Package bitstream reads and writes LLVM's bitstream: nested blocks of records, each a code and a list of numbers.
// It knows nothing of their meaning, which is package bitcode's concern.
//
// The stream is packed by bits, lowest first. Each entry starts with an abbreviation ID, whose width the block sets.
// IDs 0 to 3 end a block, start one, define an abbreviation, and start a plain record. Any higher ID starts a record
// that is laid out as an abbreviation says. Most numbers are stored as VBR (variable bit rate): in chunks whose top
// bit says that another follows.
package bitstream

import (
	"strconv"
	"strings"
)

// The abbreviation IDs that every block has. A block's own follow them.
const (
	idEndBlock = iota
	idEnterBlock
	idDefineAbbrev
	idUnabbreviated
	firstAbbrevID
)

const (
	// InfoBlock is the block that defines abbreviations on behalf of other blocks.
	InfoBlock = 0
	// codeSelectBlock, in the info block, says whose abbreviations come next.
	codeSelectBlock = 1

	topLevelIDWidth = 2
	char6Alphabet   = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._"
)

// encoding is numbered as in the file, where a literal is marked by a bit of its own.
type encoding uint8

const (
	literal encoding = iota
	fixed
	vbr
	array
	char6
	blob
)

// Operand says how one number of an abbreviated record is stored.
type Operand struct {
	encoding encoding
	value    uint64 // a literal's value, or a width in bits
}

// Literal is an operand that is always v, and takes no room.
func Literal(v uint64) Operand { return Operand{literal, v} }

// Fixed is an operand of exactly width bits.
func Fixed(width int) Operand { return Operand{fixed, uint64(width)} }

// VBR is an operand stored in as many chunks of width bits as it needs.
func VBR(width int) Operand { return Operand{vbr, uint64(width)} }

// Array stands for all remaining numbers, each stored like the operand after it.
func Array() Operand { return Operand{encoding: array} }

// Char6 is an operand that holds a letter, a digit, '.' or '_' in six bits.
func Char6() Operand { return Operand{encoding: char6} }

// IsChar6 reports whether every byte of s fits a Char6 operand.
func IsChar6(s string) bool {
	for i := range len(s) {
		if char6Codes[s[i]] < 0 {
			return false
		}
	}
	return true
}

// char6Codes gives each byte's place in the alphabet, or -1.
var char6Codes = func() (codes [256]int8) {
	for c := range codes {
		codes[c] = int8(strings.IndexByte(char6Alphabet, byte(c)))
	}
	return codes
}()

// Abbrev is a record's compact layout. Its first operand holds the record's code.
type Abbrev []Operand

func (a Abbrev) String() string {
	words := make([]string, len(a))
	for i, op := range a {
		words[i] = [...]string{"literal", "fixed", "vbr", "array", "char6", "blob"}[op.encoding]
		if op.encoding <= vbr {
			words[i] += " " + strconv.FormatUint(op.value, 10)
		}
	}
	return strings.Join(words, ", ")
}
