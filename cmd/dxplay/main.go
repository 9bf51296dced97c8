// Command dxplay compiles LLVM IR to DXIL, inspects and runs containers, and serves the playground.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	playground "github.com/dxplay/dxplay"
)

// A command is one verb of the command line.
type command struct {
	name, arguments, summary string
	examples                 []string
	// setUp defines the flags, and returns what to do once they are parsed.
	setUp func(flags *flag.FlagSet) func(operands []string) error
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

// errReported ends a command whose messages are out already.
var errReported = errors.New("reported")

// A usageError is a fault in the command line itself.
type usageError string

func (e usageError) Error() string { return string(e) }

func main() { os.Exit(run(os.Args[1:])) }

func run(args []string) int {
	const done, faultyInput, faultyUsage = 0, 1, 2
	var usage usageError
	err := dispatch(args)
	switch {
	case err == nil:
		return done
	case errors.As(err, &usage):
		fmt.Fprintf(os.Stderr, "dxplay: error: %v\nRun `dxplay help` or `dxplay help COMMAND` for usage.\n", err)
		return faultyUsage
	case !errors.Is(err, errReported):
		fmt.Fprintln(os.Stderr, "dxplay: error:", err)
	}
	return faultyInput
}

func dispatch(args []string) error {
	if len(args) == 0 {
		printOverview(os.Stderr)
		return usageError("no command was given")
	}
	switch strings.TrimLeft(args[0], "-") {
	case "version":
		fmt.Println("dxplay", playground.Version)
		return nil
	case "help", "h":
		if len(args) == 1 {
			printOverview(os.Stdout)
			return nil
		}
		args = []string{args[1], "-help"}
	}
	i := slices.IndexFunc(commands, func(c command) bool { return c.name == args[0] })
	if i < 0 {
		return usageError(fmt.Sprintf("unknown command %q", args[0]))
	}
	return commands[i].execute(args[1:])
}

func (c command) execute(args []string) error {
	flags := flag.NewFlagSet(c.name, flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	action := c.setUp(flags)
	args, err := expandResponseFiles(args)
	if err != nil {
		return err
	}
	args = splitJoinedFlags(flags, args)
	var operands []string
	// The flag package stops at an operand, and flags may follow one.
	for {
		err := flags.Parse(args)
		switch {
		case errors.Is(err, flag.ErrHelp):
			c.printHelp(flags)
			return nil
		case err != nil:
			return usageError(err.Error())
		case flags.NArg() == 0:
			return action(operands)
		}
		operands = append(operands, flags.Arg(0))
		args = flags.Args()[1:]
	}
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
