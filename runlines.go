package playground

import (
	"slices"
	"strings"

	"github.com/dxplay/dxplay/compiler/lit"
)

// A RunLine is a command of opt or llc in one of LLVM's tests.
type RunLine struct {
	Line     int      // from 1
	Command  string   // the tool and its flags
	MustFail bool     // the test expects an error
	Ignored  []string // the flags that mean nothing to dxplay, and any input that lies in another file

	chosen Request
}

// runLineFlags are the options that a RUN line decides, whether it gives them or not.
var runLineFlags = []string{
	"part", "mtriple", "stage", "shader-model", "passes", "disable-pass", "start-before", "start-after", "stop-before", "stop-after",
}

// outputFlags say what LLVM's tools write, and where, or when they verify. None changes a Result.
var outputFlags = []string{"S", "f", "o", "filetype", "disable-output", "verify-each", "disable-verify", "dx-embed-debug"}

// RunLines returns the commands in a text's RUN lines.
func RunLines(text string) []RunLine {
	var lines []RunLine
	hasParts := SplitParts(text) != nil
	for _, command := range lit.Commands(text) {
		lines = append(lines, readRunLine(command, hasParts))
	}
	return lines
}

// Apply gives a request the line's part, target and passes, in place of its own.
func (l RunLine) Apply(r *Request) {
	for _, option := range options {
		if slices.Contains(runLineFlags, option.Flag) {
			option.Copy(r, &l.chosen)
		}
	}
}

// IsApplied reports whether a request has the line's target and passes.
func (l RunLine) IsApplied(r *Request) bool {
	return !slices.ContainsFunc(options, func(o Option) bool {
		return slices.Contains(runLineFlags, o.Flag) && (o.IsSet(r) != o.IsSet(&l.chosen) || o.Text(r) != o.Text(&l.chosen))
	})
}

func readRunLine(command lit.Command, hasParts bool) RunLine {
	l := RunLine{Line: command.Line, Command: command.Tool, MustFail: command.MustFail}
	if command.Tool == "opt" {
		l.chosen.Passes = []string{}
	}
	for i := 0; i < len(command.Args); i++ {
		arg := command.Args[i]
		if !strings.HasPrefix(arg, "-") {
			if strings.HasPrefix(arg, "%t") && hasParts {
				_, l.chosen.Part, _ = strings.Cut(arg, "/")
				l.Command += " " + l.chosen.Part
			}
			if strings.HasPrefix(arg, "%S/") || strings.HasPrefix(arg, "%p/") {
				l.Command += " " + arg
				l.Ignored = append(l.Ignored, arg)
			}
			continue
		}
		name, value, hasValue := strings.Cut(strings.TrimLeft(arg, "-"), "=")
		takesValue := name == "o" || name == "filetype" || slices.Contains(runLineFlags, name)
		if takesValue && !hasValue && i+1 < len(command.Args) {
			i++
			value = command.Args[i]
			arg += "=" + value
		}
		if name != "" && !slices.Contains(outputFlags, name) {
			l.Command += " " + arg
			l.readFlag(name, value, arg)
		}
	}
	return l
}

// readFlag takes any flag of opt that has no value for the name of a pass. The compile says if there is no such pass.
func (l *RunLine) readFlag(name, value, spelled string) {
	r := &l.chosen
	isOpt := r.Passes != nil
	switch {
	case slices.Contains(runLineFlags, name):
		i := slices.IndexFunc(options, func(o Option) bool { return o.Flag == name })
		_ = options[i].Add(r, value) // any text suits these options
	case name == "disable-dxil-remove-unused-resources" && value != "false", name == "dx-remove-unused-resources" && value == "false":
		r.Skip = append(r.Skip, "dxil-remove-unused-resources")
	case len(name) == 2 && name[0] == 'O':
		if isOpt {
			r.Passes = append(r.Passes, "default<"+name+">")
		}
	case isOpt && value == "":
		r.Passes = append(r.Passes, name)
	default:
		l.Ignored = append(l.Ignored, spelled)
	}
}

// warnOfRunLine tells that a test's target is not the one in use, where only its RUN lines name one.
func (j *job) warnOfRunLine(files []File) {
	r := j.request
	if j.module.Triple != "" || r.Triple != "" || r.ShaderModel != "" {
		return
	}
	for _, l := range RunLines(DecodeText(files[0].Data)) {
		if l.chosen.Triple != "" {
			j.report(Diagnostic{
				Severity: Warning, Pass: inputStep, Place: Place{File: files[0].Name, Line: l.Line},
				Message: "the module has no triple, so the default shader model is used; for this RUN line's, give -mtriple=" + l.chosen.Triple,
			})
			return
		}
	}
}
