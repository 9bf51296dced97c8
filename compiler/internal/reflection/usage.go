package reflection

import (
	"math"
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/ir"
)

// reads says what the code reads of the constant buffers of one struct type.
type reads struct {
	offsets  []int64
	anywhere bool
}

// markUsedVariables works out again which variables of each constant buffer the code reads. An engine may skip
// the others, so where the place of a read is not known, every variable that it could reach counts as used.
func markUsedVariables(p *dxil.Program, structs []dxil.Annotation) {
	byType := bufferReads(p)
	for i, a := range structs {
		if read := byType[a.Subject.Type]; read != nil {
			structs[i].Node = withUsage(p.Module, a, read)
		}
	}
}

func bufferReads(p *dxil.Program) map[*ir.Type]*reads {
	byType := map[*ir.Type]*reads{}
	for _, r := range p.Bindings() {
		if r.Class == dxil.CBV || r.Kind == dxil.TBuffer {
			byType[r.HLSLType()] = &reads{anywhere: r.Kind == dxil.TBuffer}
		}
	}
	if len(byType) == 0 {
		return nil
	}
	for _, f := range p.Module.Functions {
		for _, call := range f.Calls() {
			op, ok := dxil.WellFormedOp(call)
			if !ok || op != dxil.OpCBufferLoadLegacy && op != dxil.OpCBufferLoad {
				continue
			}
			switch handle := p.Resolve(call.Operand(1)); {
			case handle.Resource != nil && byType[handle.Resource.HLSLType()] != nil:
				byType[handle.Resource.HLSLType()].add(call, op)
			case handle.Source == nil:
				for _, read := range byType {
					read.anywhere = true
				}
			}
		}
	}
	return byType
}

// add notes the byte offsets that a load reads. CBufferLoadLegacy loads a whole row, so the components that are
// extracted from it decide.
func (r *reads) add(load *ir.Value, op dxil.Opcode) {
	place := load.Operand(2)
	switch {
	case place.Op != ir.OpInt:
		r.anywhere = true
	case op == dxil.OpCBufferLoad:
		r.offsets = append(r.offsets, place.Int())
	default:
		for _, user := range load.Users() {
			if user.Op != ir.OpExtractValue {
				r.anywhere = true
				continue
			}
			r.offsets = append(r.offsets, place.Int()*rowSize+user.Operand(1).Int()*rowSize/int64(len(load.Type.Fields)))
		}
	}
}

// withUsage gives a struct's annotation with each field marked as used or not. A field is taken to extend to the
// start of the next one.
func withUsage(m *ir.Module, a dxil.Annotation, read *reads) *ir.Metadata {
	operands := slices.Clone(a.Node.Operands)
	if len(operands) <= len(a.Subject.Type.Fields) {
		return a.Node
	}
	fields := operands[1 : 1+len(a.Subject.Type.Fields)]
	starts := []int64{math.MaxInt64}
	for _, field := range fields {
		starts = append(starts, offsetOf(field))
	}
	slices.Sort(starts)
	slices.Sort(read.offsets)
	for i, field := range fields {
		start := offsetOf(field)
		next, _ := slices.BinarySearch(starts, start+1)
		firstRead, _ := slices.BinarySearch(read.offsets, start)
		fields[i] = marked(m, field, read.anywhere || firstRead < len(read.offsets) && read.offsets[firstRead] < starts[next])
	}
	return m.Tuple(operands...)
}

func offsetOf(field *ir.Metadata) int64 {
	offset, _ := dxil.FieldTag(field, dxil.FieldOffset).AsInt()
	return int64(uint32(offset))
}

// marked gives a field's annotation with its "used" tag set or removed.
func marked(m *ir.Module, field *ir.Metadata, used bool) *ir.Metadata {
	var tags []*ir.Metadata
	for i := 0; i < field.Len(); i += 2 {
		if tag, _ := field.At(i).AsInt(); tag != dxil.FieldUsed {
			tags = append(tags, field.At(i), field.At(i+1))
		}
	}
	if used {
		tags = append(tags, m.IntMetadata(dxil.FieldUsed), m.ValueMetadata(m.Bool(true)))
	}
	return m.Tuple(tags...)
}
