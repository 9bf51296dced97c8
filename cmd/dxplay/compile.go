package main

import (
	"fmt"
	"os"
	"time"

	playground "github.com/dxplay/dxplay"
)

// compile runs the request and prints its messages. It exits after an error.
func (o *compileOptions) compile() playground.Result {
	o.request.Snapshots = o.dumps.needSnapshots()
	result := playground.Compile(o.request)
	o.dumps.print(os.Stderr, result)
	if len(result.Emptied) > 0 {
		fmt.Fprintln(os.Stderr, "note:", result.EmptiedNote())
	}
	if o.timePasses {
		printTimes(result.Passes)
	}
	if o.mustBeValid {
		refuseBrokenRules(result.Diagnostics)
	}
	report(result.Diagnostics)
	return result
}

// refuseBrokenRules makes errors of the validator's findings about what was built.
func refuseBrokenRules(diagnostics playground.Diagnostics) {
	var last *playground.Diagnostic
	for i, d := range diagnostics {
		if d.Pass == playground.ValidateStep && d.Severity == playground.Warning {
			last = &diagnostics[i]
			last.Severity = playground.Error
		}
	}
	if last != nil {
		last.Notes = append(last.Notes, playground.Note{Message: "no container was written; -sign=unsigned writes it as it is"})
	}
}

func printTimes(passes []playground.PassRun) {
	var total time.Duration
	line := func(name string, took time.Duration) {
		fmt.Fprintf(os.Stderr, "%10.3f ms  %s\n", took.Seconds()*1000, name)
	}
	for _, pass := range passes {
		line(pass.Name, pass.Time)
		total += pass.Time
	}
	line("total", total)
}
