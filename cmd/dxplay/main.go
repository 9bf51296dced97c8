// Command dxplay compiles LLVM IR to DXIL, inspects and runs containers, and serves the playground.
package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/compiler/lit"
)

// A command is one verb of the command line.
type command struct {
	name, arguments, summary string
	examples                 []string
	// setUp defines the flags, and returns what to do once they are parsed.
	setUp func(flags *flag.FlagSet) func(operands []string)
}

// commands are in the order in which the overview lists them.
var commands = []command{
	llcCommand,
	optCommand,
	linkCommand,
	disCommand,
	diffCommand,
	validateCommand,
	runCommand,
	dumpCommand,
	objcopyCommand,
	shareCommand,
	serveCommand,
	siteCommand,
}

func main() {
	args := os.Args[1:]
	if len(args) == 0 {
		printOverview(os.Stderr)
		failUsage("no command was given")
	}
	switch strings.TrimLeft(args[0], "-") {
	case "version":
		fmt.Println("dxplay", playground.Version)
		return
	case "help", "h":
		if len(args) == 1 {
			printOverview(os.Stdout)
			return
		}
		args = []string{args[1], "-help"}
	}
	i := slices.IndexFunc(commands, func(c command) bool { return c.name == args[0] })
	if i < 0 {
		failUsage("unknown command %q", args[0])
	}
	commands[i].execute(args[1:])
}

// execute parses the arguments that follow the command's name, and does its work.
func (c command) execute(args []string) {
	flags := flag.NewFlagSet(c.name, flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	action := c.setUp(flags)
	args = splitJoinedFlags(flags, expandResponseFiles(args))
	var operands []string
	// The flag package stops at an operand, and flags may follow one.
	for {
		err := flags.Parse(args)
		switch {
		case errors.Is(err, flag.ErrHelp):
			c.printHelp(flags)
			return
		case err != nil:
			failUsage("%v", explainFlagError(err))
		case flags.NArg() == 0:
			action(operands)
			return
		}
		operands = append(operands, flags.Arg(0))
		args = flags.Args()[1:]
	}
}

// explainFlagError says why an unknown flag is missing, if it is one of LLVM's.
func explainFlagError(err error) error {
	name := strings.TrimPrefix(err.Error(), "flag provided but not defined: -")
	return cmp.Or(lit.Unsupported(name), err)
}

func printOverview(w io.Writer) {
	fmt.Fprint(w, "dxplay compiles LLVM IR to DXIL.\n\nUsage: dxplay COMMAND [arguments]\n\n")
	for _, c := range commands {
		fmt.Fprintf(w, "  %-9s %s\n", c.name, c.summary)
	}
	fmt.Fprint(w, "\n`dxplay help COMMAND` gives its flags and examples, and `dxplay -version` the version.\n"+
		"Flags take one dash or two, and may follow the input. - is standard input or output.\n"+
		"@FILE stands for the arguments in that file.\n")
}

func (c command) printHelp(flags *flag.FlagSet) {
	fmt.Printf("Usage: dxplay %s %s\n\n%s\n\nExamples:\n", c.name, c.arguments, c.summary)
	for _, example := range c.examples {
		fmt.Printf("  dxplay %s %s\n", c.name, example)
	}
	fmt.Print("\nFlags:\n")
	flags.SetOutput(os.Stdout)
	flags.PrintDefaults()
}
