package offload

import (
	"cmp"

	"github.com/dxplay/dxplay/compiler/internal/draw"
	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/interp"
	"github.com/dxplay/dxplay/compiler/internal/reflection"
	"github.com/dxplay/dxplay/compiler/ir"
	"github.com/dxplay/dxplay/container"
)

// What a caller asks to see of a run, and what it gets.
type (
	Watch = interp.Watch
	Stats = interp.Stats
	Trace = interp.Trace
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

// Run binds the pipeline's buffers, and dispatches or draws with the shaders, which change them in place.
// It takes a compute shader, a vertex and a pixel shader, or a pixel shader alone, which covers the render targets once.
// A waveSize or steps of 0 stands for the interpreter's default.
func (p *Pipeline) Run(shaders []*Shader, waveSize int, steps int64, watch Watch) (Stats, error) {
	first, last := shaders[0], shaders[len(shaders)-1]
	given := computeStages
	var vertex *dxil.Program
	if len(shaders) == 2 {
		given, vertex = drawStages, first.program
	} else if first.Stage() == "pixel" {
		given = rectangleStages
	}
	if p.stages != given {
		return Stats{}, p.shaders.errorf("the pipeline's Shaders are %s, but the run was given %s", p.stages, given)
	}
	bindings, err := p.bind(cmp.Or(first.rootSignature, last.rootSignature))
	if err != nil {
		return Stats{}, err
	}
	d := interp.Dispatch{Bindings: bindings, WaveSize: waveSize, Steps: steps, Watch: watch}
	if p.graphics != nil {
		return draw.Run(vertex, last.program, &p.graphics.call, d)
	}
	d.Groups = p.Groups
	return interp.Run(first.program, d)
}
