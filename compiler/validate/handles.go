package validate

import (
	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/ir"
)

// This file checks where handles come from, and finds the resource behind one. The validator follows a handle only
// one step, so this is stricter than dxil.Program.Resolve.

// withImpliedClass gives properties the class that their kind implies, which is what the rules for operations go by.
func withImpliedClass(p dxil.Properties) dxil.Properties {
	switch {
	case p.Kind == dxil.CBuffer:
		p.Class = dxil.CBV
	case p.Kind == dxil.SamplerState:
		p.Class = dxil.Sampler
	case p.Class != dxil.UAV:
		p.Class = dxil.SRV
	}
	return p
}

// rangeOf returns the resource that a call of createHandle names, or nil.
func (c *checker) rangeOf(call *ir.Value) *dxil.Resource {
	if call.Operand(2).Op != ir.OpInt { // Resolve would follow a phi or a select
		return nil
	}
	return c.Resolve(call).Resource
}

// resourceBehind returns what is known of the resource behind a handle, and its range where the handle names one.
func (c *checker) resourceBehind(handle *ir.Value) (p dxil.Properties, r *dxil.Resource, ok bool) {
	switch op, isOperation := dxil.WellFormedOp(handle); {
	case !isOperation:
	case op == dxil.OpAnnotateHandle:
		p, _ = dxil.Annotated(handle)
		return withImpliedClass(p), nil, p.Kind != dxil.InvalidKind
	case op == dxil.OpCreateHandle:
		r = c.rangeOf(handle)
	case op == dxil.OpCreateHandleForLib:
		r = c.resourceOf[handle.Operand(1)]
	}
	if r == nil {
		return p, nil, false
	}
	return withImpliedClass(r.Properties), r, true
}

// resourceAt returns the properties of the resource that is argument i. handleArguments has checked that they are
// known.
func (o operation) resourceAt(i int) dxil.Properties {
	p, _, _ := o.resourceBehind(o.arg(i))
	return p
}

// handleArguments reports whether every handle that an operation takes is a known one.
func (o operation) handleArguments() bool {
	switch o.op {
	case dxil.OpAnnotateHandle, dxil.OpAnnotateNodeHandle, dxil.OpAnnotateNodeRecordHandle, dxil.OpCreateHandleForLib:
		return true
	}
	for i, operand := range o.op.Operands() {
		if operand.Type != "Handle" && operand.Type != "NodeHandle" && operand.Type != "NodeRecordHandle" {
			continue
		}
		handle := o.arg(i + 1)
		if handle.IsUndefined() || handle.Op == ir.OpZero {
			o.reject(noReadingUninitialized, "the %s of %v is a handle that was never set", operand.Name, o.op)
			return false
		}
		p, _, ok := o.resourceBehind(handle)
		if p.ReorderCoherent && !o.Model.AtLeast(6, 9) {
			o.report(reorderCoherent, handle.Pos, "reordercoherent needs shader model 6.9, and this is %v", o.Model.Version)
		}
		if !ok && operand.Type == "Handle" {
			o.reject("INSTR.HANDLENOTFROMCREATEHANDLE", "the %s of %v must come straight from %s", operand.Name, o.op, o.handleSource()).
				note(handle.Pos, "it comes from this %v", handle.Op)
			return false
		}
	}
	return true
}

func (c *checker) handleSource() string {
	switch {
	case c.Model.AtLeast(6, 6):
		return "annotateHandle"
	case c.IsLibrary():
		return "createHandleForLib"
	}
	return "createHandle"
}

func (o operation) createHandle() {
	if o.IsLibrary() || o.Model.AtLeast(6, 6) {
		o.reject(opcodeInInvalidFunction, "%v has no CreateHandle, which is for shaders of models 6.0 to 6.5", o.Model)
		return
	}
	r := o.rangeOf(o.call)
	if r == nil {
		o.reject(opConstRange, "the class and range ID of CreateHandle must be constants that name a resource in !dx.resources")
		return
	}
	if _, ok := o.constant(3); !ok && pointee(r.Symbol.Type).Kind != ir.KindArray {
		o.reject(opConstRange, "%v is not an array, so its index must be a constant", r)
	}
	o.register(3, r.LowerBound, r.UpperBound())
}

func (o operation) createHandleFromBinding() {
	const low, high, class = 0, 1, 3
	binding, ok := dxil.ConstantFields(o.arg(1), 4)
	if !ok || binding[class] > uint32(dxil.Sampler) {
		o.reject(opConstRange, "the binding of CreateHandleFromBinding must be four constant integers, with a class from 0 to 3")
		return
	}
	o.register(2, binding[low], binding[high])
}

// register checks that argument i, if it is a constant, is within a resource's range.
func (o operation) register(i int, low, high uint32) {
	if index, ok := o.constant(i); ok && (index < uint64(low) || index > uint64(high)) {
		o.reject(opConstRange, "register %d is outside the resource's range, %d to %d", index, low, high)
	}
}
