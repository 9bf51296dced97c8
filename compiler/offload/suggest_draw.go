package offload

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/dxplay/dxplay/compiler/internal/draw"
	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/interp"
)

// targetSide is the width and the height of a made-up render target.
const targetSide = 256

// draw writes a file that draws one triangle or, with a nil vertex shader, a rectangle. The first render target is named Target.
func (s *suggester) draw(vertex, pixel *Shader) string {
	head := pixel.listItem("Pixel") + "Bindings:\n" + s.targets(pixel.program.Main().Outputs)
	if vertex != nil {
		head = vertex.listItem("Vertex") + head + s.triangle(vertex.program.Main().Inputs)
		s.resourcesOf(vertex)
	}
	s.resourcesOf(pixel)
	return s.file(head)
}

// formatFor returns the 32-bit format that holds a signature element's values.
func formatFor(t dxil.ComponentType) string {
	switch {
	case t.IsFloat():
		return "Float32"
	case t == dxil.I16 || t == dxil.I32:
		return "Int32"
	}
	return "UInt32"
}

// targets makes a buffer for each SV_Target up to the last one that is written, and returns their line of Bindings.
func (s *suggester) targets(outputs dxil.Signature) string {
	written, count := map[int]*dxil.Element{}, 1
	for _, e := range outputs {
		for _, index := range e.Indices {
			if e.Kind == dxil.SVTarget && index < draw.MaxTargets {
				written[int(index)] = e
				count = max(count, int(index)+1)
			}
		}
	}
	var names []string
	for i := range count {
		name := strings.TrimSuffix(fmt.Sprint("Target", i), "0")
		format, channels := "Float32", 4
		if e := written[i]; e != nil {
			format, channels = formatFor(e.Type), e.Cols
		}
		fmt.Fprintf(&s.buffers, "  - Name: %s\n    Format: %s\n    Channels: %d\n", name, format, channels)
		fmt.Fprintf(&s.buffers, "    OutputProps: { Width: %d, Height: %[1]d, Depth: 1 }\n", targetSide)
		fmt.Fprintf(&s.buffers, "    FillSize: %d\n", targetSide*targetSide*channels*wordSize)
		s.taken[name] = true
		names = append(names, name)
	}
	if count == 1 {
		return "  RenderTarget: Target\n"
	}
	return "  RenderTarget: [ " + strings.Join(names, ", ") + " ]\n"
}

// The values of a made-up triangle, by vertex.
var (
	trianglePositions   = [3][4]float64{{0, 0.75, 0.5, 1}, {-0.75, -0.75, 0.5, 1}, {0.75, -0.75, 0.5, 1}}
	triangleColors      = [3][4]float64{{1, 0, 0, 1}, {0, 1, 0, 1}, {0, 0, 1, 1}}
	triangleCoordinates = [3][4]float64{{0.5, 0, 0, 1}, {0, 1, 0, 1}, {1, 1, 0, 1}}
)

// triangle makes three vertices for a vertex shader's inputs, and returns the rest of Bindings.
func (s *suggester) triangle(inputs dxil.Signature) string {
	var attributes strings.Builder
	var vertices [3][]string
	position := positionInput(inputs)
	for _, e := range inputs {
		if e.Kind == dxil.SVVertexID || e.Kind == dxil.SVInstanceID {
			continue
		}
		values := triangleCoordinates
		switch {
		case !e.Type.IsFloat():
			values = [3][4]float64{} // whose bits are the same as an integer's
		case e == position:
			values = trianglePositions
		case e.Cols > 2:
			values = triangleColors
		}
		cols := max(1, min(e.Cols, 4))
		for _, index := range e.Indices {
			name := plain(e.Name)
			if index > 0 {
				name += fmt.Sprint(index)
			}
			fmt.Fprintf(&attributes, "    - { Name: %s, Format: %s, Channels: %d, Offset: %d }\n", name, formatFor(e.Type), cols, wordSize*len(vertices[0]))
			for i := range vertices {
				vertices[i] = append(vertices[i], numbers(values[i][:cols])...)
			}
		}
	}
	if attributes.Len() == 0 {
		return "DispatchParameters:\n  VertexCount: 3\n"
	}
	s.taken["Vertices"] = true
	fmt.Fprintf(&s.buffers, "  - Name: Vertices\n    Format: Float32\n    Stride: %d\n    Data: [ %s,\n            %s,\n            %s ]\n",
		wordSize*len(vertices[0]), strings.Join(vertices[0], ", "), strings.Join(vertices[1], ", "), strings.Join(vertices[2], ", "))
	return "  VertexBuffer: Vertices\n  VertexAttributes:\n" + attributes.String()
}

// positionInput returns the input that is named as a position, or else the first that could be one.
func positionInput(inputs dxil.Signature) (position *dxil.Element) {
	for _, e := range inputs {
		if strings.Contains(strings.ToUpper(e.Name), "POS") {
			return e
		}
		if position == nil && e.Type.IsFloat() && e.Cols > 1 {
			position = e
		}
	}
	return position
}

func numbers(values []float64) (texts []string) {
	for _, x := range values {
		texts = append(texts, strconv.FormatFloat(x, 'g', -1, 32))
	}
	return texts
}

// identityAt returns the i'th value in a list of 4 by 4 identity matrices.
func identityAt(i int) int {
	if i%4 == i/4%4 {
		return 1
	}
	return 0
}

// drawValues returns count values for a resource of a draw, where counting up would leave nothing to see, or else nil.
// A vertex shader's floats are identity matrices, and a pixel shader's texture is a chequerboard.
func (s *suggester) drawValues(r *dxil.Resource, f Format, count int, e interp.Extent) []string {
	if !f.IsFloat() || f.hex {
		return nil
	}
	values := make([]float64, count)
	switch stage := s.program.Main().Stage; {
	case stage == dxil.Vertex && r.Class != dxil.UAV && !r.Kind.IsTyped():
		for i := range values {
			values[i] = float64(identityAt(i))
		}
	case stage == dxil.Pixel && r.Kind.IsTexture():
		channels := max(1, count/int(e.Texels()))
		for i := range values {
			texel := i / channels
			values[i] = 1
			if isDark := (texel%e.Size[0]+texel/e.Size[0])%2 == 1; isDark {
				values[i] = [...]float64{0.25, 0.25, 0.5, 1}[i%channels%4]
			}
		}
	default:
		return nil
	}
	return numbers(values)
}
