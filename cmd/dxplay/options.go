package main

import (
	"errors"
	"flag"
	"os"
	"regexp"
	"runtime/debug"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/web/permalink"
)

// compileOptions are the flags of every command that compiles.
type compileOptions struct {
	request     playground.Request
	given       map[string]bool // the flags that the user gave, which outrank a link's options
	dumps       dumpOptions
	timePasses  bool
	mustBeValid bool            // a broken rule is an error
	link        permalink.State // that the input came from, if any
	hlsl        hlslOptions
}

func defineCompileOptions(flags *flag.FlagSet) *compileOptions {
	o := &compileOptions{given: map[string]bool{}}
	for _, option := range playground.Options() {
		o.define(flags, option)
	}
	flags.Func("T", "the stage and shader model as a `profile`, such as cs_6_6, ps_6_0 or lib_6_3", o.setProfile)
	o.hlsl.define(flags)
	o.dumps.define(flags)
	flags.BoolVar(&o.timePasses, "time-passes", false, "print each pass's time to standard error")
	return o
}

// define makes a flag of a row of the table of options.
func (o *compileOptions) define(flags *flag.FlagSet, option playground.Option) {
	set := func(value string) error {
		if o.given[option.Flag] {
			return option.Add(&o.request, value)
		}
		o.given[option.Flag] = true
		return option.Set(&o.request, value)
	}
	if option.Kind() == playground.SwitchOption {
		flags.BoolFunc(option.Flag, option.Doc, set)
	} else {
		flags.Func(option.Flag, option.Doc, set)
	}
}

// setProfile reads -T, which stands for -stage and -shader-model together.
func (o *compileOptions) setProfile(profile string) error {
	match := regexp.MustCompile(`^(ps|vs|gs|hs|ds|cs|ms|as|lib)_(6)_(\d+|x)$`).FindStringSubmatch(profile)
	if match == nil {
		return errors.New("expected a profile such as cs_6_6")
	}
	o.hlsl.Profile = profile
	o.request.Stage = match[1]
	o.request.ShaderModel = match[2] + "." + match[3]
	o.given["stage"] = true
	o.given["shader-model"] = true
	return nil
}

// readInputs makes the operands the request's files, and reads the files that flags name. HLSL becomes IR here.
func (o *compileOptions) readInputs(operands []string) {
	o.readFilesOf(operands)
	o.compileHLSL()
	o.openLink()
	o.chooseOpenShader()
}

// readFilesOf is the part of readInputs that only reads. With no operand it reads standard input, as LLVM's tools do.
func (o *compileOptions) readFilesOf(operands []string) {
	// The process is about to exit, and nearly all that it allocates from here on stays in use until then.
	// Each call of a plugin leaves its whole memory behind, though.
	if len(o.request.PluginFiles) == 0 {
		debug.SetGCPercent(-1)
		debug.SetMemoryLimit(400 << 20)
	}
	if len(operands) == 0 {
		if info, err := os.Stdin.Stat(); err != nil || info.Mode()&os.ModeCharDevice != 0 {
			failUsage("no input file was given")
		}
		operands = []string{standardStream}
	}
	for _, path := range operands {
		o.request.Files = append(o.request.Files, playground.File{Name: path})
	}
	readFiles(o.request.Files)
	preferHugePages(len(o.request.Files[0].Data))
	for _, files := range fileOptions(&o.request) {
		readFiles(*files)
	}
	if len(o.request.PluginFiles) > 0 && !o.given["plugin-cache"] {
		o.request.PluginCache = defaultPluginCache()
	}
}
