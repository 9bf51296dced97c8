package validate

import "github.com/dxplay/dxplay/compiler/ir"

// This file checks the calls that mesh and amplification shaders must make, and their order.

const maxMeshPayload = 16 << 10

// meshCalls are the calls of one function that mesh and amplification shaders must make in order.
type meshCalls struct {
	counts, payload, dispatch *ir.Value
	outputs                   []*ir.Value
}

// once keeps the first call of an operation that a function may have only one of.
func (o operation) once(rule Rule, first **ir.Value) {
	if *first == nil {
		*first = o.call
		return
	}
	o.reject(rule, "%v is called in a second place", o.op).note((*first).Pos, "this is the first")
}

func (c *checker) meshOrder(s *shader, tree *ir.Dominators) {
	counts := c.mesh.counts
	for _, output := range c.mesh.outputs {
		if counts == nil {
			c.report("INSTR.MISSINGSETMESHOUTPUTCOUNTS", output.Pos, "%q writes this output, but never calls SetMeshOutputCounts", s.Name)
			break
		}
		if !tree.Dominates(counts.Block, output.Block) {
			c.report("INSTR.NONDOMINATINGSETMESHOUTPUTCOUNTS", output.Pos, "this output can be written before SetMeshOutputCounts is called").
				note(counts.Pos, "it is called here")
		}
	}
	call := c.mesh.payload
	if call == nil {
		return
	}
	if t := pointee(call.Type); int64(t.Size()) > int64(s.PayloadSize) {
		c.report("SM.MESHSHADERPAYLOADSIZEDECLARED", call.Pos, "%q declares %d bytes for its payload, but %v takes %d", s.Name, s.PayloadSize, t, t.Size())
	}
	c.payloadLimit("SM.MESHSHADERPAYLOADSIZE", s, call, 0)
}

func (c *checker) amplificationOrder(s *shader) {
	call := c.mesh.dispatch
	if call == nil {
		c.report(notOnceDispatchMesh, s.pos, "%q never calls DispatchMesh", s.Name)
		return
	}
	if canSkip(call.Block) {
		c.report("INSTR.NONDOMINATINGDISPATCHMESH", call.Pos, "%q can return without this call of DispatchMesh", s.Name)
	}
	// Microsoft's validator measures the pointer here, and not the payload.
	if least := call.Operand(4).Type.Size(); int64(s.PayloadSize) < int64(least) {
		c.report("SM.AMPLIFICATIONSHADERPAYLOADSIZEDECLARED", call.Pos, "%q declares %d bytes for its payload, but must declare at least %d", s.Name, s.PayloadSize, least)
	}
	c.payloadLimit("SM.AMPLIFICATIONSHADERPAYLOADSIZE", s, call, pointee(call.Operand(4).Type).Size())
}

func (c *checker) payloadLimit(rule Rule, s *shader, call *ir.Value, actual int) {
	if size := max(int64(actual), int64(s.PayloadSize)); size > maxMeshPayload {
		c.report(rule, call.Pos, "the payload of %q has %d bytes; the limit is %d", s.Name, size, maxMeshPayload)
	}
}
