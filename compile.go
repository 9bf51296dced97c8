package playground

import (
	"fmt"
	"slices"
	"time"

	"github.com/dxplay/dxplay/compiler"
	"github.com/dxplay/dxplay/compiler/ir"
	"github.com/dxplay/dxplay/compiler/plugin/host"
	"github.com/dxplay/dxplay/container"
)

// A Pass describes one step of the pipeline.
type Pass struct {
	Name string
	Doc  string // one sentence
}

// Passes returns the default pipeline, which holds every built-in pass once.
func Passes() []Pass { return describePasses(compiler.Passes()) }

// OtherPasses returns what Request.Passes takes besides [Passes]: LLVM's printers, its analyses, and other names.
func OtherPasses() []Pass { return describePasses(compiler.OtherPasses()) }

func describePasses(passes []compiler.Pass) (list []Pass) {
	for _, pass := range passes {
		list = append(list, Pass{pass.Name, pass.Doc})
	}
	return list
}

// FlattenPasses returns the passes that a Request.Passes such as "function(a)", "module(b)" runs, named as in a [PassRun].
func FlattenPasses(items []string) ([]string, error) { return compiler.FlattenPasses(items) }

// Compile runs the pipeline. A module that breaks a rule of the validator still gives its text
// and a container, with warnings and no signature.
func Compile(request Request) Result { return compile(&request).result }

// A job is one request on its way to a result.
type job struct {
	request     *Request
	result      Result
	module      *ir.Module // resolves positions; set even if reading it failed part way
	compilation *compiler.Compilation
	plugins     *host.Host
	snapshot    string // the latest text of the module, where the request asks for snapshots
}

// compile returns the whole job, since a run needs its module too.
func compile(request *Request) *job {
	j := &job{request: request}
	j.build()
	j.judgeInputs()
	if request.WarningsAsErrors && len(j.result.Diagnostics) > 0 {
		for i := range j.result.Diagnostics {
			j.result.Diagnostics[i].Severity = Error
		}
		j.result.Container = nil
		j.result.Bitcode = nil
		j.result.Valid = false
	}
	return j
}

// build runs the steps of a compile, up to the first that fails.
func (j *job) build() {
	j.step(OptionsStep, j.checkOptions)
	j.step(pluginsStep, j.loadPlugins)
	whole := j.request.Files // as they are before takePart, with a test's RUN lines
	j.step(inputStep, j.takePart)
	j.step(inputStep, j.readModule)
	j.step(inputStep, func() error { return j.begin(whole) })
	var passes []compiler.Pass
	j.step(OptionsStep, func() (err error) {
		passes, err = j.compilation.Pipeline(j.plugins)
		return err
	})
	for _, pass := range passes {
		j.runPass(pass)
	}
	if !j.failed() {
		j.result.Emptied = j.compilation.Emptied()
	}
	j.step("container", j.assemble)
	j.step("print", j.print)
}

// step runs one part of the work and reports what it raised. After an error it does nothing.
func (j *job) step(name string, work func() error) {
	if j.failed() {
		return
	}
	err := compiler.Guard(work)
	if c := j.compilation; c != nil {
		j.module = c.Module
		j.result.Proposal = (*Semantics)(c.Proposal)
		j.warn(name, c.TakeWarnings())
	}
	if err != nil {
		j.report(diagnose(Error, name, j.module, err))
	}
}

func (j *job) report(d Diagnostic) { j.result.Diagnostics = append(j.result.Diagnostics, d) }

// failed looks at the last message alone, since an error ends the work.
func (j *job) failed() bool {
	said := j.result.Diagnostics
	return len(said) > 0 && said[len(said)-1].Severity == Error
}

func (j *job) warn(step string, warnings []*ir.Error) {
	for _, warning := range warnings {
		j.report(diagnose(Warning, step, j.module, warning))
	}
}

// digests gives what each way to sign writes for a valid module.
var digests = map[Signing]container.DigestKind{
	SignIfValid: container.Signed, SignAlways: container.Signed, SignBypass: container.Bypass, SignNever: container.Unsigned,
}

func (j *job) checkOptions() error {
	r := j.request
	if _, known := digests[r.Signing]; !known {
		return fmt.Errorf("unknown way to sign %q: expected %s, %s or %s", r.Signing, SignAlways, SignBypass, SignNever)
	}
	return compiler.CheckOptions(r.byFlag())
}

// begin settles the target of the module that was read from the input.
func (j *job) begin(input []File) (err error) {
	j.warnOfRunLine(input)
	j.compilation, err = compiler.Begin(j.module, j.request.byFlag())
	if err != nil {
		return err
	}
	if j.request.Snapshots {
		j.snapshot = j.compilation.Snapshot()
		j.result.Input = j.snapshot
	}
	return j.compilation.CheckIntrinsics()
}

// runPass runs one pass as a step, and records its time, its log and the text after it.
func (j *job) runPass(pass compiler.Pass) {
	if j.failed() {
		return
	}
	run := PassRun{Name: pass.Name}
	j.step(pass.Name, func() error {
		start := time.Now()
		pass.Apply(j.compilation.Unit)
		run.Time = time.Since(start)
		if j.request.VerifyEach {
			if err := j.compilation.VerifyAfter(pass); err != nil {
				return err
			}
		}
		if !j.request.Snapshots {
			return nil
		}
		if text := j.compilation.Snapshot(); text != j.snapshot {
			run.Changed = true
			run.Text = text
			j.snapshot = text
		}
		return nil
	})
	run.Failed = j.failed()
	run.Log = j.plugins.TakeLog() + j.compilation.TakeLog()
	j.result.Passes = append(j.result.Passes, run)
}

// assemble builds the container, if the passes wrote bitcode, and signs it only once it has been validated.
func (j *job) assemble() error {
	if !j.compilation.HasContainer() {
		return nil
	}
	built, err := j.compilation.Assemble()
	if err != nil {
		return err
	}
	for _, finding := range built.Findings {
		j.report(diagnoseFinding(Warning, j.module, finding))
	}
	digest := digests[j.request.Signing]
	switch {
	case j.request.Signing == SignIfValid && !built.Valid:
		digest = container.Unsigned
	case digest == container.Signed && built.IsPreview:
		digest = container.PreviewBypass
	}
	container.Sign(built.Container, digest)
	j.result.Bitcode = j.compilation.Bitcode
	j.result.Container = built.Container
	j.result.Valid = built.Valid
	if j.request.Explain && built.Shader.Program != nil {
		j.result.Summary = summarize(built.Shader, built.Container)
	}
	return nil
}

func (j *job) print() error {
	if j.request.OmitText {
		return nil
	}
	var options ir.PrintOptions
	if j.request.Explain {
		options.OnInstruction = j.originRecorder()
	}
	j.result.Text = j.compilation.Text(options)
	return nil
}

// originRecorder returns what the printer calls for each instruction, to fill Result.Origins.
func (j *job) originRecorder() func(line int, v *ir.Value) {
	// Only DXIL is printed instruction for instruction as the container holds it.
	isContainersCode := j.result.Container != nil && j.module.TypedPointers
	var count, size int
	for f := range j.module.Definitions() {
		size += f.NumInstructions()
	}
	j.result.Origins = slices.Grow(j.result.Origins, size)
	// Runs of instructions come from one place, which is looked up once.
	var pos ir.Pos
	var at ir.Location
	return func(line int, v *ir.Value) {
		if isContainersCode {
			count++
		}
		if v.Pos != pos {
			pos = v.Pos
			at = j.module.Locate(pos)
		}
		if at.Line > 0 {
			j.result.Origins = append(j.result.Origins, Origin{Line: line, File: at.File, InputLine: at.Line, Instruction: count})
		}
	}
}
