package offload

import (
	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/interp"
	"github.com/dxplay/dxplay/compiler/internal/reflection"
	"github.com/dxplay/dxplay/compiler/ir"
	"github.com/dxplay/dxplay/container"
)

// What a caller asks to see of a run, and what it gets.
type (
	Watch   = interp.Watch
	Watched = interp.Watched
	Trace   = interp.Trace
)

// MaxTraceSteps is how many steps a Trace holds.
const MaxTraceSteps = interp.MaxTraceSteps

// A Shader is a compute, vertex or pixel shader that the interpreter can run.
type Shader struct {
	program       *dxil.Program
	rootSignature *container.RootSignature // nil if it has none
	reflected     map[*dxil.Resource][]reflection.Variable
}

// NewShader takes the program from a container's verified module, and the root signature from the container.
func NewShader(m *ir.Module, data []byte) (*Shader, error) {
	program, err := dxil.Load(m)
	if err != nil {
		return nil, err
	}
	if err := interp.Check(program); err != nil {
		return nil, err
	}
	file, err := container.Read(data)
	if err != nil {
		return nil, err
	}
	s := &Shader{program: program}
	s.readReflection(data)
	if part, ok := file.Part("RTS0"); ok {
		s.rootSignature = new(container.RootSignature)
		err = part.Decode(s.rootSignature)
	}
	return s, err
}

// Stage returns "compute", "vertex" or "pixel".
func (s *Shader) Stage() string { return s.program.Main().Stage.String() }

func (p *Pipeline) checkStages(given string) error {
	if p.stages != given {
		return p.shaders.errorf("the pipeline's Shaders are %s, but the run was given %s", p.stages, given)
	}
	return nil
}

// Run binds the pipeline's buffers and dispatches the shader, which changes them in place.
// A waveSize or steps of 0 stands for the interpreter's default.
func (p *Pipeline) Run(s *Shader, waveSize int, steps int64, watch Watch) (interp.Stats, error) {
	if err := p.checkStages(computeStages); err != nil {
		return interp.Stats{}, err
	}
	bindings, err := p.bind(s.rootSignature)
	if err != nil {
		return interp.Stats{}, err
	}
	return interp.Run(s.program, interp.Dispatch{Groups: p.Groups, Bindings: bindings, WaveSize: waveSize, Steps: steps, Watch: watch})
}
