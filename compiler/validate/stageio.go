package validate

import (
	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/ir"
)

// This file checks the operations that read a shader's inputs and write its outputs.

// stageIO checks an operation on a shader's inputs or outputs.
func (c *checker) stageIO(call *ir.Value, op dxil.Opcode) {
	f := call.Block.Func
	shaders := c.shadersOf[f]
	if len(shaders) == 0 {
		c.report(signatureOpNotInEntry, call.Pos, "%v is in %s, which is not an entry point", op, symbol(&f.Global))
	}
	// Several hull shaders may share a patch constant function.
	for _, s := range shaders {
		c.shaderIO(s, call, op)
	}
}

func (c *checker) shaderIO(s *shader, call *ir.Value, op dxil.Opcode) {
	switch op {
	case dxil.OpLoadInput:
		c.element(s, call, op, dxil.In)
		c.inputVertex(s, call)
	case dxil.OpEvalCentroid, dxil.OpEvalSampleIndex, dxil.OpEvalSnapped, dxil.OpAttributeAtVertex:
		if e := c.element(s, call, op, dxil.In); e != nil {
			c.evaluated(e, call, op)
		}
	case dxil.OpStoreOutput, dxil.OpStoreVertexOutput:
		c.element(s, call, op, dxil.Out)
	case dxil.OpStorePrimitiveOutput:
		c.element(s, call, op, dxil.Patch)
	case dxil.OpLoadOutputControlPoint:
		c.hullPhase(s, call, op, true)
		c.element(s, call, op, dxil.Out)
	case dxil.OpStorePatchConstant:
		c.hullPhase(s, call, op, true)
		c.element(s, call, op, dxil.Patch)
	case dxil.OpOutputControlPointID:
		c.hullPhase(s, call, op, false)
	case dxil.OpDomainLocation:
		count := uint64(3)
		if s.Tessellation.Domain == dxil.DomainQuad {
			count = 2
		}
		if i, ok := c.needConstant(call, op, 1); ok && i >= count {
			c.report(domainLocationIndex, call.Pos, "%v reads component %d, but the domain has only %d", op, i, count)
		}
	case dxil.OpEmitStream, dxil.OpCutStream, dxil.OpEmitThenCutStream:
		if stream, ok := c.needConstant(call, op, 1); ok && s.Geometry.StreamMask&15>>stream&1 == 0 {
			c.report(operandRange, call.Pos, "%q does not declare stream %d", s.Name, stream)
		}
	case dxil.OpCoverage, dxil.OpInnerCoverage:
		if s.coverage == nil {
			s.coverage = call
		} else if s.coverage.Operand(0) != call.Operand(0) {
			c.report(psCoverageAndInner, call.Pos, "%q reads both coverage and inner coverage", s.Name).note(s.coverage.Pos, "the other is read here")
		}
	}
}

// hullPhase checks that an operation is in the right one of a hull shader's two functions.
func (c *checker) hullPhase(s *shader, call *ir.Value, op dxil.Opcode, forPatch bool) {
	switch inPatch := call.Block.Func != s.Function; {
	case forPatch && !inPatch:
		c.report(opcodeInInvalidFunction, call.Pos, "%v belongs in a hull shader's patch constant function", op)
	case op == dxil.OpLoadOutputControlPoint && call.Block.Func.HasUses():
		c.report(opcodeInInvalidFunction, call.Pos, "%v cannot be in a patch constant function that other code calls", op)
	case inPatch && !forPatch:
		c.report(opcodeInInvalidFunction, call.Pos, "%v cannot be in a patch constant function", op)
	}
}

// element checks the element, row and column that start a call's arguments, and returns the element if there is one.
func (c *checker) element(s *shader, call *ir.Value, op dxil.Opcode, d dxil.Direction) *dxil.Element {
	signature := s.Signature(d)
	id, ok := c.needConstant(call, op, 1)
	if !ok {
		return nil
	}
	if id >= uint64(len(signature)) {
		c.report(opConstRange, call.Pos, "%v names element %d, but the %v signature has %d", op, id, d, len(signature))
		return nil
	}
	e := signature[id]
	if row, ok := constant(call, 2); ok && row >= uint64(e.Rows) {
		c.report(operandRange, call.Pos, "%v names row %d, but %s has %d", op, row, e.Name, e.Rows)
	}
	// Microsoft's validator lets the column just past the last one through.
	if column, ok := c.needConstant(call, op, 3); ok && column > uint64(e.Cols) {
		c.report(operandRange, call.Pos, "%v names column %d, but %s has %d", op, column, e.Name, e.Cols)
	} else if ok && d != dxil.In {
		s.written[e] |= 1 << column
	}
	return e
}

func (c *checker) inputVertex(s *shader, call *ir.Value) {
	const vertexArg = 4
	if s.Stage == dxil.Vertex || s.Stage == dxil.Pixel {
		if !call.Operand(vertexArg).IsUndefined() {
			c.report(smOperand, call.Pos, "the vertex of LoadInput must be undef in a %v shader", s.Stage)
		}
	} else if vertex, ok := constant(call, vertexArg); ok && vertex >= s.inputVertices() {
		c.report(operandRange, call.Pos, "LoadInput names vertex %d, but %q is given %d", vertex, s.Name, s.inputVertices())
	}
}

func (c *checker) evaluated(e *dxil.Element, call *ir.Value, op dxil.Opcode) {
	switch {
	case op == dxil.OpAttributeAtVertex:
		if e.Interpolation != dxil.InterpConstant {
			c.report(attributeAtVertex, call.Pos, "%v needs %s to be declared nointerpolation", op, e.Name)
		}
	case !isInterpolated(e):
		c.report(evalInterpolationMode, call.Pos, "%v needs %s to be interpolated", op, e.Name)
	case e.Kind == dxil.SVPosition:
		c.report(cannotPullPosition, call.Pos, "%v cannot evaluate SV_Position", op)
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
		rule := undefinedOutput
		if e.Kind == dxil.SVPosition && s.Stage != dxil.Hull {
			rule = completePosition
		}
		if missing := all &^ s.written[e]; missing != 0 {
			c.report(rule, e.Pos, "%q never writes %s.%s", s.Name, e.Name, components(uint64(missing)))
		} else {
			c.report(rule, e.Pos, "%q writes past the last column of %s", s.Name, e.Name)
		}
	}
}
