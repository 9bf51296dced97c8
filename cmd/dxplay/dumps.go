package main

import (
	"flag"
	"fmt"
	"io"
	"slices"
	"strings"

	playground "github.com/dxplay/dxplay"
)

// dumpOptions are LLVM's flags that print the IR between passes.
type dumpOptions struct {
	afterAll, changed, listsPasses bool
	before, after                  []string
}

func (d *dumpOptions) define(flags *flag.FlagSet) {
	passList := func(list *[]string) func(string) error {
		return func(value string) error {
			*list = append(*list, strings.Split(value, ",")...)
			return nil
		}
	}
	flags.BoolVar(&d.afterAll, "print-after-all", false, "print the IR after each pass to standard error")
	flags.BoolVar(&d.changed, "print-changed", false, "print the IR at the start, and after each pass that changes it")
	flags.Func("print-before", "print the IR before these `passes`", passList(&d.before))
	flags.Func("print-after", "print the IR after these `passes`", passList(&d.after))
	flags.Func("debug-pass", "list the passes that run, whichever of LLVM's `levels` is given, such as Structure", func(level string) error {
		d.listsPasses = level != "Disabled"
		return nil
	})
}

func (d *dumpOptions) needSnapshots() bool {
	return d.afterAll || d.changed || len(d.before) > 0 || len(d.after) > 0
}

// print writes what the passes printed, and the IR that was asked for, in the order of the passes.
func (d *dumpOptions) print(w io.Writer, result playground.Result) {
	text := result.Input
	dump := func(title string) { fmt.Fprintf(w, "; *** IR Dump %s ***\n%s\n", title, text) }
	if d.changed && text != "" {
		dump("At Start")
	}
	unseen := slices.Concat(d.before, d.after)
	for _, pass := range result.Passes {
		unseen = slices.DeleteFunc(unseen, func(name string) bool { return name == pass.Name })
		if d.listsPasses {
			fmt.Fprintln(w, "Running pass:", pass.Name)
		}
		if slices.Contains(d.before, pass.Name) {
			dump("Before " + pass.Name)
		}
		fmt.Fprint(w, pass.Log)
		if pass.Changed {
			text = pass.Text
		}
		switch {
		case pass.Failed:
			return
		case d.afterAll, d.changed && pass.Changed, slices.Contains(d.after, pass.Name):
			dump("After " + pass.Name)
		case d.changed:
			fmt.Fprintf(w, "; *** IR Dump After %s omitted because no change ***\n", pass.Name)
		}
	}
	if len(unseen) > 0 && !result.Diagnostics.Failed() {
		fmt.Fprintf(w, "warning: nothing is printed for %s: no pass of that name ran\n", strings.Join(unseen, ", "))
	}
}
