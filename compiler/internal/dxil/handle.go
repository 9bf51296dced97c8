package dxil

import "github.com/dxplay/dxplay/compiler/ir"

// This file traces a handle back to its resource. Operations never name a resource: they take a handle, which one of
// the createHandle operations makes and, from shader model 6.6, annotateHandle wraps.

// Handle is what is known about a value of type %dx.types.Handle.
type Handle struct {
	// Properties come from annotateHandle, or else from the Resource. Kind is InvalidKind if neither is known.
	Properties
	// Resource is nil for a handle from a heap or from a function's argument.
	Resource  *Resource
	Annotated bool
	// Source is the operation that made the handle, under any annotation, and SourceOp is its opcode.
	// It is nil if no createHandle operation did.
	Source   *ir.Value
	SourceOp Opcode
	// Index is the register, the slot of the heap, or in a library the element of a resource
	// array. It is nil for a library's resource that is no array.
	Index *ir.Value
}

// maxTraceSteps bounds a walk from a value to its origin, which malformed code can make a cycle.
const maxTraceSteps = 64

// Resolve traces a handle to where it was made. Of a phi or a select it follows the first choice.
func (p *Program) Resolve(handle *ir.Value) Handle {
	var h Handle
	for range maxTraceSteps {
		op, isOp := WellFormedOp(handle)
		switch {
		case isOp && op == OpAnnotateHandle:
			if properties, ok := Annotated(handle); ok && !h.Annotated {
				h.Properties, h.Annotated = properties, true
			}
			handle = handle.Operand(1)
		case isOp:
			p.resolveSource(&h, handle, op)
			return h
		default:
			handle = firstChoice(handle)
			if handle == nil {
				return h
			}
		}
	}
	return h
}

// Annotated gives the properties that a call of annotateHandle states, or none if they are not two constants.
func Annotated(call *ir.Value) (Properties, bool) {
	words, ok := ConstantFields(call.Operand(2), 2)
	return UnpackProperties(words[0], words[1]), ok
}

// firstChoice gives the first value that a phi or select can yield, and nil for any other instruction.
func firstChoice(v *ir.Value) *ir.Value {
	switch {
	case v.Op == ir.OpPhi && v.NumIncoming() > 0:
		return v.Operand(0)
	case v.Op == ir.OpSelect:
		return v.Operand(1)
	}
	return nil
}

// resolveSource fills in h from the call that made the handle.
func (p *Program) resolveSource(h *Handle, call *ir.Value, op Opcode) {
	switch op {
	case OpCreateHandle:
		h.Resource, h.Index = p.resourceByID(call.Operand(1), call.Operand(2)), call.Operand(3)
	case OpCreateHandleFromBinding:
		if key, ok := ConstantFields(call.Operand(1), 4); ok {
			h.Resource = p.indexed().byBinding[key]
		}
		h.Index = call.Operand(2)
	case OpCreateHandleForLib:
		if load := call.Operand(1); load.Op == ir.OpLoad {
			address := load.Operand(0)
			if address.Op == ir.OpGEP {
				address, h.Index = address.Operand(0), address.Operand(address.NumOperands()-1)
			}
			h.Resource = p.indexed().byGlobal[address.Global()]
		}
	case OpCreateHandleFromHeap:
		h.Index = call.Operand(1)
	default:
		return
	}
	h.Source, h.SourceOp = call, op
	if h.Resource != nil && !h.Annotated {
		h.Properties = h.Resource.Properties
	}
}

func (p *Program) resourceByID(class, id *ir.Value) *Resource {
	for steps := 0; id != nil && id.Op != ir.OpInt && steps < maxTraceSteps; steps++ {
		id = firstChoice(id)
	}
	if id == nil || id.Op != ir.OpInt || class.Op != ir.OpInt ||
		class.Bits >= uint64(len(p.Resources)) || id.Bits >= uint64(len(p.Resources[class.Bits])) {
		return nil
	}
	return p.Resources[class.Bits][id.Bits]
}

// ConstantFields reads a constant struct of n integers, where n is at most four. It gives zeros for any other value.
func ConstantFields(v *ir.Value, n int) (fields [4]uint32, ok bool) {
	if v.Type.NumMembers() != n || v.Op != ir.OpAggregate && v.Op != ir.OpZero {
		return fields, false
	}
	for i, field := range v.Operands() {
		if field.Op != ir.OpInt {
			return [4]uint32{}, false
		}
		fields[i] = uint32(field.Bits)
	}
	return fields, true
}

// resourceIndex finds resources by what handles are made from. It is built when first needed.
type resourceIndex struct {
	byBinding map[[4]uint32]*Resource
	byGlobal  map[*ir.Global]*Resource
}

func (p *Program) indexed() *resourceIndex {
	if p.index == nil {
		p.index = &resourceIndex{map[[4]uint32]*Resource{}, map[*ir.Global]*Resource{}}
		for _, r := range p.Bindings() {
			if p.index.byBinding[r.binding()] == nil {
				p.index.byBinding[r.binding()] = r
			}
			if g := r.Global(); g != nil {
				p.index.byGlobal[g] = r
			}
		}
	}
	return p.index
}

// binding gives the fields of the resource's %dx.types.ResBind.
func (r *Resource) binding() [4]uint32 {
	return [4]uint32{r.LowerBound, r.UpperBound(), r.Space, uint32(r.Class)}
}

// Global gives the variable that stands for the resource in a library, or nil.
func (r *Resource) Global() *ir.Global {
	switch {
	case r.Symbol == nil:
		return nil
	case r.Symbol.Op == ir.OpBitCast:
		return r.Symbol.Operand(0).Global()
	}
	return r.Symbol.Global()
}

// BindingConstant gives the first operand of createHandleFromBinding.
func (r *Resource) BindingConstant(m *ir.Module) *ir.Value {
	b := r.binding()
	return m.Aggregate(StructType(m, "ResBind"), m.Int32(int(b[0])), m.Int32(int(b[1])), m.Int32(int(b[2])), m.Int(m.I8, int64(b[3])))
}

// Constant gives the second operand of annotateHandle.
func (p Properties) Constant(m *ir.Module) *ir.Value {
	basic, detail := p.pack()
	return m.Aggregate(StructType(m, "ResourceProperties"), m.Int32(int(basic)), m.Int32(int(detail)))
}
