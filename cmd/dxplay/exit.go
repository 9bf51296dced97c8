package main

import (
	"fmt"
	"os"

	playground "github.com/dxplay/dxplay"
)

// A command ends at its first fault, through one of the functions here. They run no deferred calls,
// so code that must clean up, as replaceFiles does, returns an error instead.

// The exit statuses besides 0.
const (
	faultyInput = 1 // or its result
	faultyUsage = 2 // the command line itself
)

// fail prints an error, and exits.
func fail(format string, args ...any) {
	fmt.Fprintln(os.Stderr, "dxplay: error:", fmt.Sprintf(format, args...))
	os.Exit(faultyInput)
}

// failUsage is fail for a fault in the command line.
func failUsage(format string, args ...any) {
	fmt.Fprintf(os.Stderr, "dxplay: error: %s\nRun `dxplay help` or `dxplay help COMMAND` for usage.\n", fmt.Sprintf(format, args...))
	os.Exit(faultyUsage)
}

// check fails if there is an error.
func check(err error) {
	if err != nil {
		fail("%v", err)
	}
}

// must is check for a call that also has a result.
func must[T any](result T, err error) T {
	check(err)
	return result
}

// report prints the compiler's messages, and exits if one of them is an error.
func report(diagnostics playground.Diagnostics) {
	printDiagnostics(diagnostics)
	exitIf(diagnostics.Failed())
}

// printDiagnostics prints the compiler's messages. It exits only at one about the options, since those are flags here.
func printDiagnostics(diagnostics playground.Diagnostics) {
	for _, d := range diagnostics {
		if d.Pass == playground.OptionsStep {
			failUsage("%s", d.Message)
		}
	}
	fmt.Fprint(os.Stderr, diagnostics)
}

// exitIf ends a command that has failed, and has said why already.
func exitIf(failed bool) {
	if failed {
		os.Exit(faultyInput)
	}
}
