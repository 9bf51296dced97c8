package oplower

import (
	"cmp"
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/transform"
	"github.com/dxplay/dxplay/compiler/ir"
)

// slots spreads a scalar or vector of t over the operands that an operation has for it. Of that total, the
// texture's kind needs the first few, and the validator wants the rest undefined.
func (l *lowerer) slots(v *ir.Value, t *ir.Type, used, total int) []*ir.Value {
	lanes := transform.Lanes(&l.Builder, v)
	slots := slices.Repeat([]*ir.Value{l.M.Undef(t)}, total)
	if len(lanes) < min(used, total) || v.Type.Scalar() != t {
		ir.Fail(l.Pos, "llvm.%s needs %d of %v for this texture, not %v", l.row.Name, used, t, v.Type)
	}
	for i := range min(used, total) {
		slots[i] = l.defined(lanes[i])
	}
	return slots
}

// spatial counts a texture's coordinates without the layer of an array. Each has an offset, except for a cube's three.
func spatial(kind dxil.ResourceKind) int { return cmp.Or(kind.Offsets(), 3) }

// textureLoad takes: texture, coordinates, mip level or sample, offset.
func (l *lowerer) textureLoad() *ir.Value {
	handle, r := l.resourceArg(0, dxil.ResourceKind.IsTexture)
	level := l.defined(l.arg(2))
	if r.Class == dxil.UAV && !r.Kind.IsMultisampled() {
		level = l.M.Undef(l.M.I32)
	}
	offsets := r.Kind.Offsets()
	if l.arg(3).IsZero() {
		offsets = 0
	}
	args := slices.Concat([]*ir.Value{handle, level}, l.slots(l.arg(1), l.M.I32, r.Kind.Coordinates(), 3), l.slots(l.arg(3), l.M.I32, offsets, 3))
	return l.readTexel(args)
}

func (l *lowerer) textureStore() *ir.Value {
	handle, r := l.writableArg(dxil.ResourceKind.IsTexture)
	return l.typedStore(dxil.OpTextureStore, l.arg(2), append([]*ir.Value{handle}, l.slots(l.arg(1), l.M.I32, r.Kind.Coordinates(), 3)...)...)
}

// sampled starts the operands of an operation that takes a texture, a sampler, coordinates and some offsets.
func (l *lowerer) sampled(offsetArg, offsetSlots int) ([]*ir.Value, dxil.ResourceKind) {
	texture, r := l.resourceArg(0, dxil.ResourceKind.IsTexture)
	sampler, _ := l.resourceArg(1, isKind(dxil.SamplerState))
	return slices.Concat(
		[]*ir.Value{texture, sampler},
		l.slots(l.arg(2), l.M.F32, r.Kind.Coordinates(), 4),
		l.slots(l.arg(offsetArg), l.M.I32, r.Kind.Offsets(), offsetSlots),
	), r.Kind
}

// sample takes: texture, sampler, coordinates, the operation's own operands, offset, [clamp].
func (l *lowerer) sample() *ir.Value {
	op := l.row.Op
	offsetArg := l.call.NumArgs() - 1
	clamp := l.M.Undef(l.M.F32)
	if l.arg(offsetArg).Type.IsFloat() {
		clamp = l.arg(offsetArg)
		offsetArg--
	}
	args, kind := l.sampled(offsetArg, 3)
	for i := 3; i < offsetArg; i++ {
		if op == dxil.OpSampleGrad {
			args = append(args, l.slots(l.arg(i), l.M.F32, spatial(kind), 3)...)
		} else {
			args = append(args, l.arg(i))
		}
	}
	if op.Arg("clamp") >= 0 {
		args = append(args, clamp)
	}
	return l.readTexel(args)
}

// readTexel emits the row's operation, and replaces the call's uses with the components that it gives.
func (l *lowerer) readTexel(args []*ir.Value) *ir.Value {
	component := l.typedComponent(l.call.Type)
	return l.finishLoad(component, l.op(l.row.Op, component, args...))
}

// gather takes: texture, sampler, coordinates, [value to compare with], channel, offset.
func (l *lowerer) gather() *ir.Value {
	last := l.call.NumArgs() - 1
	args, _ := l.sampled(last, 2)
	args = append(args, l.arg(last-1))
	if l.row.Op == dxil.OpTextureGatherCmp {
		args = append(args, l.arg(3))
	}
	return l.readTexel(args)
}

// levelOfDetail gives the mip level that sampling at these coordinates would use.
func (l *lowerer) levelOfDetail() *ir.Value {
	texture, r := l.resourceArg(0, dxil.ResourceKind.IsTexture)
	sampler, _ := l.resourceArg(1, isKind(dxil.SamplerState))
	at := l.slots(l.arg(2), l.M.F32, spatial(r.Kind), 3)
	return l.op(dxil.OpCalculateLOD, l.M.F32, texture, sampler, at[0], at[1], at[2], l.M.Bool(l.row.Constants[0] != 0))
}

// dimensions lowers a call that gives some fields of GetDimensions.
func (l *lowerer) dimensions() *ir.Value {
	fields := l.row.Constants
	handle, r := l.resourceArg(0, isView)
	if max(l.call.Type.Len, 1) != len(fields) || l.call.Type.Scalar() != l.M.I32 {
		ir.Fail(l.Pos, "llvm.%s gives %d of i32, not %v", l.row.Name, len(fields), l.call.Type)
	}
	level := l.M.Undef(l.M.I32)
	if r.Kind.IsTexture() && !r.Kind.IsMultisampled() {
		level = l.M.Int32(0)
		if l.call.NumArgs() > 1 {
			level = l.arg(1)
		}
	}
	all := l.op(dxil.OpGetDimensions, nil, handle, level)
	return l.scalars(l.call, func(i int) *ir.Value { return l.Extract(all, fields[i]) })
}
