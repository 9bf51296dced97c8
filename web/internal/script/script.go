// Package script serves the programs that build the site and the releases. They can do nothing about
// an error but report it, so any error ends the program.
package script

import (
	"log"
	"os"
)

// Scratch is a temporary folder, which is deleted when the program ends.
var Scratch string

// Main runs a program's work. name starts the message of an error.
func Main(name string, work func()) {
	log.SetFlags(0)
	program = name
	Scratch = Must(os.MkdirTemp("", name))
	defer os.RemoveAll(Scratch)
	work()
}

var program string

// Check ends the program if there is an error.
func Check(err error) {
	if err != nil {
		os.RemoveAll(Scratch)
		log.Fatal(program, ": ", err)
	}
}

// Must is Check for a function that also gives a value.
func Must[T any](value T, err error) T {
	Check(err)
	return value
}
