package finalizelinkage

import (
	"cmp"
	"strings"

	"github.com/dxplay/dxplay/compiler/internal/transform"
	"github.com/dxplay/dxplay/compiler/internal/unit"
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
		mode := translateDenormalMode(u, f)
		if mode != "" && denormalMode(f) == "" {
			transform.SetAttribute(f, denormAttribute, mode)
		}
		if denormalMode(f) != "" {
			stated = append(stated, f)
		}
	}
	for i := 0; i < len(stated); i++ {
		callee := stated[i]
		for _, call := range callee.Calls() {
			caller := call.Block.Func
			switch denormalMode(caller) {
			case "":
				transform.SetAttribute(caller, denormAttribute, denormalMode(callee))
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
	if attr.Value == "any" {
		return ""
	}
	return attr.Value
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
		if !u.Model.AtLeast(6, 2) {
			return "" // these models have no attribute, and always flush
		}
		return "ftz"
	case "ieee,ieee", "ieee,dynamic", "dynamic,ieee", "preserve-sign,ieee", "positive-zero,ieee":
		if !u.Model.AtLeast(6, 2) {
			ir.Fail(f.Pos, "@%s keeps float denormals, which needs shader model 6.2 or later, not %v", f.Name, u.Model.Version)
		}
		return "preserve"
	}
	panic(ir.Errorf(f.Pos, "DXIL lacks the denormal mode %q of @%s: it keeps denormals (ieee), or flushes operands and results alike (preserve-sign)", attr.Value, f.Name))
}
