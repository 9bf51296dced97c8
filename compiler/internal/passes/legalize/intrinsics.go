package legalize

import (
	"slices"
	"strings"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/intrinsic"
	"github.com/dxplay/dxplay/compiler/internal/resource"
	"github.com/dxplay/dxplay/compiler/ir"
)

// widenIntrinsics makes the intrinsics that work on i8, and on i16 unless that is native, work on i32. DXIL has no i8,
// and would read the i16 as minimum precision. It reports whether it changed anything; then there may be vectors to split.
func widenIntrinsics(m *ir.Module, native16 bool) bool {
	changed := false
	for _, f := range slices.Clone(m.Functions) {
		r := intrinsic.Of(f)
		if r == nil || r.Action != intrinsic.Lowered {
			continue
		}
		narrow := overloadToWiden(r, f.Elem)
		if narrow == nil || narrow.Scalar() != m.I8 && (narrow.Scalar() != m.I16 || native16) {
			continue
		}
		for _, call := range f.Calls() {
			widenCall(call, r, narrow)
			changed = true
		}
	}
	return changed
}

// overloadToWiden gives the type of the numbers that an intrinsic works on, or nil if their width is part of
// its meaning, as in a raw buffer. LLVM's own intrinsics are widened with the instructions.
func overloadToWiden(r *intrinsic.Row, signature *ir.Type) *ir.Type {
	if !strings.HasPrefix(r.Name, "dx.") || len(signature.Fields) == 0 {
		return nil
	}
	first, result := signature.Fields[0], signature.Elem
	switch {
	case !resource.IsHandle(first) && result.Kind != ir.KindStruct:
		return first
	case !resource.IsTyped(first) || r.Op == dxil.OpAtomicBinOp || r.Op == dxil.OpAtomicCompareExchange:
		return nil
	case result.Kind == ir.KindVoid:
		return signature.Fields[len(signature.Fields)-1]
	case result.Kind == ir.KindStruct:
		return result.Fields[0]
	}
	return signature.Elem
}

// widenCall extends the operands of the narrow type, and truncates the result.
func widenCall(call *ir.Value, r *intrinsic.Row, narrow *ir.Type) {
	b := ir.Before(call)
	wide := narrow.WithScalar(b.M.I32)
	extension := ir.OpZExt
	if takesSigned(call, r) {
		extension = ir.OpSExt
	}
	args := make([]*ir.Value, call.NumArgs())
	for i := range args {
		args[i] = call.Operand(i)
		if args[i].Type == narrow {
			args[i] = b.Cast(extension, args[i], wide)
		}
	}
	emit := func(result *ir.Type) *ir.Value {
		wider := b.CallIntrinsic(call.Callee().IntrinsicName(), result, args...)
		wider.Callee().SetAttrs(call.Callee().Attrs())
		return wider
	}
	switch t := call.Type; {
	case t == narrow:
		call.ReplaceWith(b.Cast(ir.OpTrunc, emit(wide), narrow))
	case t.Kind == ir.KindStruct:
		loaded := emit(b.M.StructType(false, wide, b.M.I1))
		call.ReplaceWith(b.Compose(t, b.Cast(ir.OpTrunc, b.Extract(loaded, 0), narrow), b.Extract(loaded, 1)))
	case r.Op == dxil.OpFirstbitHi || r.Op == dxil.OpFirstbitSHi:
		// These count from the top, and give -1 if they find nothing.
		count := emit(t)
		call.ReplaceWith(b.Select(b.Compare(ir.SLT, count, b.M.Zero(t)), count, b.BinaryInt(ir.OpSub, count, int64(32-narrow.Scalar().Bits))))
	default:
		call.ReplaceWith(emit(t))
	}
}

// takesSigned reports whether the sign of the operands matters to the call.
func takesSigned(call *ir.Value, r *intrinsic.Row) bool {
	if first := call.Operand(0).Type; resource.IsHandle(first) {
		return first.Ints[2] != 0
	}
	return r.Name == "dx.wave.reduce.min" || r.Name == "dx.wave.reduce.max" || r.Name == "dx.firstbitshigh"
}
