package validate

import "github.com/dxplay/dxplay/compiler/internal/dxil"

// This file checks the operations that read a shader's inputs and write its outputs.

// stageIO checks an operation on a shader's inputs or outputs.
func (o operation) stageIO() {
	f := o.call.Block.Func
	shaders := o.shadersOf[f]
	if len(shaders) == 0 {
		o.reject("INSTR.SIGNATUREOPERATIONNOTINENTRY", "%v is in %s, which is not an entry point", o.op, symbol(&f.Global))
	}
	// Several hull shaders may share a patch constant function.
	for _, s := range shaders {
		o.shaderIO(s)
	}
}

func (o operation) shaderIO(s *shader) {
	switch o.op {
	case dxil.OpLoadInput:
		o.element(s, dxil.In)
		o.inputVertex(s)
	case dxil.OpEvalCentroid, dxil.OpEvalSampleIndex, dxil.OpEvalSnapped, dxil.OpAttributeAtVertex:
		if e := o.element(s, dxil.In); e != nil {
			o.evaluated(e)
		}
	case dxil.OpStoreOutput, dxil.OpStoreVertexOutput:
		o.element(s, dxil.Out)
	case dxil.OpStorePrimitiveOutput:
		o.element(s, dxil.Patch)
	case dxil.OpLoadOutputControlPoint:
		o.hullPhase(s, true)
		o.element(s, dxil.Out)
	case dxil.OpStorePatchConstant:
		o.hullPhase(s, true)
		o.element(s, dxil.Patch)
	case dxil.OpOutputControlPointID:
		o.hullPhase(s, false)
	case dxil.OpDomainLocation:
		count := uint64(3)
		if s.Tessellation.Domain == dxil.DomainQuad {
			count = 2
		}
		if i, ok := o.needConstant(1); ok && i >= count {
			o.reject("SM.DOMAINLOCATIONIDXOOB", "%v reads component %d, but the domain has only %d", o.op, i, count)
		}
	case dxil.OpEmitStream, dxil.OpCutStream, dxil.OpEmitThenCutStream:
		if stream, ok := o.needConstant(1); ok && s.Geometry.StreamMask&15>>stream&1 == 0 {
			o.reject(operandRange, "%q does not declare stream %d", s.Name, stream)
		}
	case dxil.OpCoverage, dxil.OpInnerCoverage:
		if s.coverage == nil {
			s.coverage = o.call
		} else if s.coverage.Operand(0) != o.arg(0) {
			o.reject("SM.PSCOVERAGEANDINNERCOVERAGE", "%q reads both coverage and inner coverage", s.Name).note(s.coverage.Pos, "the other is read here")
		}
	}
}

// hullPhase checks that an operation is in the right one of a hull shader's two functions.
func (o operation) hullPhase(s *shader, forPatch bool) {
	switch inPatch := o.call.Block.Func != s.Function; {
	case forPatch && !inPatch:
		o.reject(opcodeInInvalidFunction, "%v belongs in a hull shader's patch constant function", o.op)
	case o.op == dxil.OpLoadOutputControlPoint && o.call.Block.Func.HasUses():
		o.reject(opcodeInInvalidFunction, "%v cannot be in a patch constant function that other code calls", o.op)
	case inPatch && !forPatch:
		o.reject(opcodeInInvalidFunction, "%v cannot be in a patch constant function", o.op)
	}
}

// element checks the element, row and column that start a call's arguments, and returns the element if there is one.
func (o operation) element(s *shader, d dxil.Direction) *dxil.Element {
	signature := s.Signature(d)
	id, ok := o.needConstant(1)
	if !ok {
		return nil
	}
	if id >= uint64(len(signature)) {
		o.reject(opConstRange, "%v names element %d, but the %v signature has %d", o.op, id, d, len(signature))
		return nil
	}
	e := signature[id]
	if row, ok := o.constant(2); ok && row >= uint64(e.Rows) {
		o.reject(operandRange, "%v names row %d, but %s has %d", o.op, row, e.Name, e.Rows)
	}
	// Microsoft's validator lets the column just past the last one through.
	if column, ok := o.needConstant(3); ok && column > uint64(e.Cols) {
		o.reject(operandRange, "%v names column %d, but %s has %d", o.op, column, e.Name, e.Cols)
	} else if ok && d != dxil.In {
		s.written[e] |= 1 << column
	}
	return e
}

func (o operation) inputVertex(s *shader) {
	const vertexArg = 4
	if s.Stage == dxil.Vertex || s.Stage == dxil.Pixel {
		if o.has(vertexArg) {
			o.reject("SM.OPERAND", "the vertex of LoadInput must be undef in %s shader", s.Stage.WithArticle())
		}
	} else if vertex, ok := o.constant(vertexArg); ok && vertex >= s.inputVertices() {
		o.reject(operandRange, "LoadInput names vertex %d, but %q is given %d", vertex, s.Name, s.inputVertices())
	}
}

func (o operation) evaluated(e *dxil.Element) {
	switch {
	case o.op == dxil.OpAttributeAtVertex:
		if e.Interpolation != dxil.InterpConstant {
			o.reject("INSTR.ATTRIBUTEATVERTEXNOINTERPOLATION", "%v needs %s to be declared nointerpolation", o.op, e.Name)
		}
	case !isInterpolated(e):
		o.reject("INSTR.EVALINTERPOLATIONMODE", "%v needs %s to be interpolated", o.op, e.Name)
	case e.Kind == dxil.SVPosition:
		o.reject("INSTR.CANNOTPULLPOSITION", "%v cannot evaluate SV_Position", o.op)
	}
}

// outputsWritten checks, after the walk, that the system values among a shader's outputs have been given a value.
func (c *checker) outputsWritten(s *shader) {
	outputs := s.Outputs
	if s.Stage == dxil.Hull {
		outputs = s.PatchConstants
	}
	for _, e := range outputs {
		all := uint8(1)<<min(e.Cols, 4) - 1
		if e.Kind == dxil.Arbitrary || e.Kind == dxil.SVTarget || s.written[e] == all {
			continue
		}
		rule := Rule("SM.UNDEFINEDOUTPUT")
		if e.Kind == dxil.SVPosition && s.Stage != dxil.Hull {
			rule = "SM.COMPLETEPOSITION"
		}
		if missing := all &^ s.written[e]; missing != 0 {
			c.report(rule, e.Pos, "%q never writes %s.%s", s.Name, e.Name, components(uint64(missing)))
		} else {
			c.report(rule, e.Pos, "%q writes past the last column of %s", s.Name, e.Name)
		}
	}
}
