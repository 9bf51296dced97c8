package finalizelinkage

import (
	"cmp"
	"slices"
	"strings"

	"github.com/dxplay/dxplay/compiler/internal/passes/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

// DXIL's attribute for float denormals, and LLVM's: one for floats, which overrides the one for all types.
// The parser reads denormal_fpenv as the last two.
const (
	denormAttribute      = "fp32-denorm-mode"
	floatDenormAttribute = "denormal-fp-math-f32"
	allDenormAttribute   = "denormal-fp-math"
)

// carryDenormalModes gives each function DXIL's attribute for the denormal mode that it states, or that a
// function it calls states, since that one is to be inlined. Where none is stated the driver chooses.
func carryDenormalModes(u *unit.Unit) {
	var stated []*ir.Function
	for f := range u.Module.Definitions() {
		if mode := translateDenormalMode(u, f); mode != "" && denormalMode(f) == "" {
			setDenormalMode(f, mode)
		}
		if denormalMode(f) != "" {
			stated = append(stated, f)
		}
	}
	for ; len(stated) > 0; stated = stated[1:] {
		callee := stated[0]
		for _, call := range callee.Calls() {
			switch caller := call.Block.Func; denormalMode(caller) {
			case "":
				setDenormalMode(caller, denormalMode(callee))
				stated = append(stated, caller)
			case denormalMode(callee):
			default:
				ir.Fail(call.Pos, "a shader has one denormal mode, but @%s has %s and @%s has %s",
					caller.Name, denormalMode(caller), callee.Name, denormalMode(callee))
			}
		}
	}
}

// denormalMode gives "preserve" or "ftz", or "" if f leaves the choice to the driver.
func denormalMode(f *ir.Function) string {
	attr, _ := f.Attrs().OfFunction().Find(denormAttribute)
	return pick(attr.Value == "any", "", attr.Value)
}

func setDenormalMode(f *ir.Function, mode string) {
	var attrs ir.Attrs
	if f.Attrs() != nil {
		attrs = *f.Attrs()
	}
	attrs.Function = slices.DeleteFunc(slices.Clone(attrs.Function), func(a ir.Attr) bool { return a.Key == denormAttribute })
	attrs.Function = append(attrs.Function, ir.Attr{Key: denormAttribute, Value: mode, Quoted: true})
	f.SetAttrs(&attrs)
}

// translateDenormalMode reads LLVM's "output,input". A flushing output mode allows results to be flushed,
// and a flushing input mode demands that operands are.
func translateDenormalMode(u *unit.Unit, f *ir.Function) string {
	attr, found := f.Attrs().OfFunction().Find(floatDenormAttribute)
	if !found {
		attr, _ = f.Attrs().OfFunction().Find(allDenormAttribute)
	}
	output, input, _ := strings.Cut(attr.Value, ",")
	switch output + "," + cmp.Or(input, output) {
	case ",", "dynamic,dynamic":
		return ""
	case "preserve-sign,preserve-sign", "preserve-sign,dynamic", "dynamic,preserve-sign":
		// Earlier models have no attribute, and always flush.
		return pick(u.Model.AtLeast(6, 2), "ftz", "")
	case "ieee,ieee", "ieee,dynamic", "dynamic,ieee", "preserve-sign,ieee", "positive-zero,ieee":
		if !u.Model.AtLeast(6, 2) {
			ir.Fail(f.Pos, "@%s keeps float denormals, which needs shader model 6.2 or later, not %v", f.Name, u.Model.Version)
		}
		return "preserve"
	}
	panic(ir.Errorf(f.Pos, "DXIL lacks the denormal mode %q of @%s: it keeps denormals (ieee), or flushes operands and results alike (preserve-sign)", attr.Value, f.Name))
}
