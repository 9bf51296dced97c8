package main

import (
	"flag"
	"fmt"
	"os"
	"regexp"
	"runtime/debug"
	"strings"
	"time"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/web/permalink"
)

// compileOptions are the flags of every command that compiles.
type compileOptions struct {
	request                   playground.Request
	overrides, plugins        []string // paths
	printAfterAll, timePasses bool
	choseCache                bool
	mustBeValid               bool            // a broken rule is an error
	link                      permalink.State // that the input came from, if any
}

func defineCompileOptions(flags *flag.FlagSet) *compileOptions {
	o := new(compileOptions)
	r := &o.request
	flags.StringVar(&r.Triple, "mtriple", "", "target `triple`, such as dxil-pc-shadermodel6.6-compute")
	flags.Func("T", "target `profile`, such as cs_6_6, ps_6_0 or lib_6_3", o.setProfile)
	flags.StringVar(&r.Stage, "stage", "", "shader `stage` alone: compute, vertex, pixel or library")
	flags.StringVar(&r.ShaderModel, "shader-model", "", "shader `model` alone, such as 6.6")
	flags.StringVar(&r.Entry, "E", "", "entry `function`")
	flags.StringVar(&r.ValidatorVersion, "validator-version", "", "validator `version` to write for, such as 1.8")
	listFlag(flags, &r.Inputs, "inputs", "`semantics` of the inputs, in order, for IR that has none")
	listFlag(flags, &r.Outputs, "outputs", "`semantics` of the outputs, in order, for IR that has none")
	flags.BoolVar(&r.GuessSemantics, "guess-semantics", false, "accept the proposed semantics for the inputs and outputs that nothing names")
	flags.BoolVar(&r.StripDebug, "strip-debug", false, "drop debug info instead of writing an ILDB part")
	flags.StringVar((*string)(&r.Signing), "sign", "", "write the container even if it breaks a rule, with this `digest`: signed, bypass or unsigned")
	flags.BoolVar(&r.WarningsAsErrors, "Werror", false, "treat warnings as errors, the validator's too")
	listFlag(flags, &r.Passes, "passes", "run these `passes` instead of the default pipeline")
	listFlag(flags, &r.Skip, "disable-pass", "switch these `passes` off")
	flags.StringVar(&r.StopAfter, "stop-after", "", "stop after this `pass`")
	flags.BoolVar(&r.VerifyEach, "verify-each", false, "verify the IR after each pass")
	flags.BoolVar(&o.printAfterAll, "print-after-all", false, "print the IR after each pass to standard error")
	flags.BoolVar(&o.timePasses, "time-passes", false, "print each pass's time to standard error")
	o.defineLinkFlags(flags)
	o.definePluginFlags(flags)
	return o
}

// listFlag defines a flag that takes items apart by commas, and may be repeated.
func listFlag(flags *flag.FlagSet, list *[]string, name, usage string) {
	flags.Func(name, usage, func(value string) error {
		for item := range strings.SplitSeq(value, ",") {
			*list = append(*list, strings.TrimSpace(item))
		}
		return nil
	})
}

func (o *compileOptions) setProfile(profile string) error {
	match := regexp.MustCompile(`^(ps|vs|gs|hs|ds|cs|ms|as|lib)_(6)_(\d+|x)$`).FindStringSubmatch(profile)
	if match == nil {
		return usageError("expected a profile such as cs_6_6")
	}
	o.request.Stage, o.request.ShaderModel = match[1], match[2]+"."+match[3]
	return nil
}

// readInputs makes the operands the request's files. With none, it reads standard input, as LLVM's tools do.
func (o *compileOptions) readInputs(operands []string) (err error) {
	// The process is about to exit, and nearly all that it allocates from here on stays in use until then.
	debug.SetGCPercent(-1)
	debug.SetMemoryLimit(1 << 30)
	if len(operands) == 0 {
		if info, err := os.Stdin.Stat(); err != nil || info.Mode()&os.ModeCharDevice != 0 {
			return usageError("no input file was given")
		}
		operands = []string{standardStream}
	}
	if o.request.Files, err = readInputs(operands); err != nil {
		return err
	}
	if o.request.Overrides, err = readInputs(o.overrides); err != nil {
		return err
	}
	if err := o.readPlugins(); err != nil {
		return err
	}
	return o.openLink()
}

// compile runs the request and prints its messages.
func (o *compileOptions) compile() (playground.Result, error) {
	o.request.Snapshots = o.printAfterAll
	result := playground.Compile(o.request)
	for _, pass := range result.Passes {
		fmt.Fprint(os.Stderr, pass.Log)
	}
	if o.printAfterAll {
		printSnapshots(result)
	}
	if o.timePasses {
		printTimes(result.Passes)
	}
	if o.mustBeValid {
		refuseBrokenRules(result.Diagnostics)
	}
	return result, report(result.Diagnostics)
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

func printSnapshots(result playground.Result) {
	text := result.Input
	for _, pass := range result.Passes {
		if pass.Changed {
			text = pass.Text
		}
		if !pass.Failed {
			fmt.Fprintf(os.Stderr, "; *** IR Dump After %s ***\n%s\n", pass.Name, text)
		}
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
