// Package llvm37 converts a module to the form that LLVM 3.7 has, and its pointers back again.
package llvm37

import (
	"slices"
	"strings"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/passes/unit"
	"github.com/dxplay/dxplay/compiler/internal/signature"
	"github.com/dxplay/dxplay/compiler/ir"
)

const flagsOfLLVM37 = ir.Fast | ir.NoUnsignedWrap | ir.NoSignedWrap | ir.Exact | ir.InBounds | ir.Volatile | ir.Weak

// Downgrade leaves only what LLVM 3.7 can say. It also drops the metadata and the attributes that the
// validator refuses, except from input that is DXIL already, where those are the user's to answer for.
func Downgrade(u *unit.Unit) {
	m := u.Module
	p := preparer{Unit: u, attrs: map[*ir.Attrs]*ir.Attrs{}, loops: map[*ir.Metadata]*ir.Metadata{}}
	for _, g := range m.Globals {
		p.global(g)
	}
	for _, f := range m.Functions {
		p.global(&f.Global)
	}
	for f := range m.Definitions() {
		dropFreezes(f)
	}
	if m.TypedPointers {
		for f := range m.Definitions() {
			for _, v := range f.Collect(p.mayChange) {
				p.instruction(v)
			}
		}
	} else {
		setPointerForm(m, true, p.mayChange, p.instruction)
	}
	// Only now, because an attribute that LLVM 3.7 lacks may have said what a parameter points to.
	for _, f := range m.Functions {
		f.SetAttrs(p.oldAttributes(f.Attrs()))
	}
	m.SourceFilename = ""
	if u.IsDXIL && !strings.Contains(m.Triple, "shadermodel") {
		return
	}
	m.Triple = dxil.Triple
	if !u.IsDXIL {
		m.NamedMetadata = slices.DeleteFunc(m.NamedMetadata, func(named *ir.NamedMetadata) bool { return !isKnownMetadata(named.Name) })
		if err := m.SetDataLayout(pick(u.Native16, dxil.NativeLayout, dxil.MinPrecisionLayout)); err != nil {
			panic(err)
		}
	}
}

func isKnownMetadata(name string) bool {
	switch name {
	case "llvm.ident", "llvm.dbg.cu", "dx.version", "dx.valver", "dx.shaderModel", "dx.entryPoints", "dx.resources",
		"dx.typeAnnotations", "dx.viewIdState", "dx.rootSignature", "dx.subobjects", signature.GuessMark:
		return true
	}
	return false
}

type preparer struct {
	*unit.Unit
	attrs map[*ir.Attrs]*ir.Attrs
	loops map[*ir.Metadata]*ir.Metadata
}

func (p *preparer) global(g *ir.Global) {
	if g.DSOLocal = false; g.UnnamedAddr == "local_unnamed_addr" {
		g.UnnamedAddr = ""
	}
	if g.Initializer() != nil {
		g.SetOperand(0, oldConstant(g.Initializer()))
	}
	if !p.IsDXIL {
		g.Visibility = ""
		g.SetAttachments(slices.DeleteFunc(slices.Clone(g.Attachments()), func(a ir.Attachment) bool { return a.Kind != "dbg" }))
	}
}

func dropFreezes(f *ir.Function) {
	for v := range f.Instructions() {
		if v.Op == ir.OpFreeze {
			v.ReplaceWith(pick(v.Operand(0).IsUndefined(), v.Module().Zero(v.Type), v.Operand(0)))
		}
	}
}

func mayBeNewConstant(v *ir.Value) bool {
	return v.Op == ir.OpPoison || v.Op == ir.OpAggregate || v.IsConstantExpr()
}

// mayChange is false for what instruction would leave as it is.
func (p *preparer) mayChange(v *ir.Value) bool {
	for _, operand := range v.Operands() {
		if mayBeNewConstant(operand) {
			return true
		}
	}
	return v.Op == ir.OpFNeg || v.Op == ir.OpAtomicRMW || v.Op == ir.OpCmpXchg ||
		v.Flags != p.oldFlags(v) || v.Attrs() != nil || len(v.Attachments()) > 0
}

func (p *preparer) instruction(v *ir.Value) {
	for i, operand := range v.Operands() {
		if mayBeNewConstant(operand) {
			p.refuseAddress(v, operand)
			v.SetOperand(i, oldConstant(operand))
		}
	}
	v.Flags = p.oldFlags(v)
	if len(v.Attachments()) > 0 && !p.IsDXIL {
		v.SetAttachments(p.allowedAttachments(v))
	}
	switch v.Op {
	case ir.OpCall:
		v.SetAttrs(p.oldAttributes(v.Attrs()))
	case ir.OpFNeg:
		v.Op = ir.OpFSub
		v.SetOperands(p.Module.FloatBits(v.Type, 1<<(v.Type.Scalar().Bits-1)), v.Operand(0))
	case ir.OpAtomicRMW, ir.OpCmpXchg:
		atomic := v.Atomic()
		atomic.Scope = pick(atomic.Scope == "singlethread", atomic.Scope, "")
		v.SetAtomic(atomic)
		v.SetAlign(0)
	}
}

// refuseAddress stops a constant that takes an address for a number, or that flattening has not resolved.
// The validator overlooks it, but a driver's memory has no bytes, and would give another value.
func (p *preparer) refuseAddress(user, constant *ir.Value) {
	if !constant.IsConstantExpr() || p.IsDXIL || p.Analysis == nil {
		return
	}
	switch root := constant.Operand(0); constant.Op {
	case ir.OpPtrToInt, ir.OpIntToPtr, ir.OpPtrToAddr:
		ir.Fail(user.Pos, "DXIL has no %v, which a constant here holds", constant.Op)
	case ir.OpGEP:
		if root.Op != ir.OpGlobal || root.Elem != constant.Elem {
			ir.Fail(user.Pos, "DXIL cannot reach into a variable by another type than its own, and dxil-flatten-arrays has not resolved this address")
		}
	}
	for _, operand := range constant.Operands() {
		p.refuseAddress(user, operand)
	}
}

// oldFlags gives fast, which in 3.7 implies every flag, only to what has all of HLSL's.
func (p *preparer) oldFlags(v *ir.Value) ir.Flags {
	flags := v.Flags & flagsOfLLVM37
	if unit.IsFast(v) {
		flags |= ir.Fast
	} else {
		flags &^= ir.Reassoc | ir.Contract | ir.ApproxFunc
	}
	switch {
	case v.Op == ir.OpCall && p.IsDXIL:
		return v.Flags & (ir.Tail | ir.MustTail)
	case v.Op == ir.OpGEP:
		return flags & ir.InBounds
	case v.Op == ir.OpCall, v.Op == ir.OpSelect, v.Op == ir.OpPhi, v.Op.IsCast():
		return 0
	}
	return flags
}

// oldConstant turns poison into undef, and drops the newer flags of a constant expression.
func oldConstant(c *ir.Value) *ir.Value {
	m := c.Module()
	switch c.Op {
	case ir.OpPoison:
		return m.Undef(c.Type)
	case ir.OpAggregate:
		elements := make([]*ir.Value, c.NumOperands())
		for i, element := range c.Operands() {
			elements[i] = oldConstant(element)
		}
		return m.Aggregate(c.Type, elements...)
	case ir.OpGEP:
		c.Flags &= ir.InBounds
	}
	return c
}

func (p *preparer) allowedAttachments(v *ir.Value) []ir.Attachment {
	all := v.Attachments()
	if len(all) == 1 && all[0].Kind == "dx.precise" {
		return all
	}
	var kept []ir.Attachment
	for _, a := range all {
		switch a.Kind {
		case "llvm.loop":
			if a.Node = p.loopHint(a.Node); a.Node == nil {
				continue
			}
		case "hlsl.controlflow.hint":
			a = ir.Attachment{Kind: "dx.controlflow.hints", Node: p.selfNamed(p.Module.StringMetadata("dx.controlflow.hints"), a.Node.At(1))}
		case "dx.precise", "dx.nonuniform", "dx.controlflow.hints":
		default:
			continue
		}
		kept = append(kept, a)
	}
	return kept
}

// loopHint keeps the one hint that DXIL allows a loop, if it has any.
func (p *preparer) loopHint(loop *ir.Metadata) *ir.Metadata {
	if _, known := p.loops[loop]; !known {
		p.loops[loop] = nil
		for _, hint := range loop.Operands {
			name, _ := hint.At(0).AsString()
			if name == "llvm.loop.unroll.enable" {
				name = "llvm.loop.unroll.full"
			}
			switch count, isNumber := hint.At(1).AsInt(); {
			case name == "llvm.loop.unroll.full", name == "llvm.loop.unroll.disable":
				p.loops[loop] = p.selfNamed(p.Module.Tuple(p.Module.StringMetadata(name)))
			case name == "llvm.loop.unroll.count" && isNumber:
				p.loops[loop] = p.selfNamed(p.Module.Tuple(hint.At(0), p.Module.IntMetadata(int(count))))
			}
		}
	}
	return p.loops[loop]
}

// selfNamed returns a distinct node whose first operand is itself.
func (p *preparer) selfNamed(operands ...*ir.Metadata) *ir.Metadata {
	node := p.Module.NewMetadata(ir.MetadataTuple)
	node.Distinct, node.Operands = true, append([]*ir.Metadata{node}, operands...)
	return node
}

func pick[T any](first bool, a, b T) T {
	if first {
		return a
	}
	return b
}
