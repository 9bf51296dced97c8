// Package llvm37 converts a module to what LLVM 3.7 can say, which is the dialect of DXIL: typed pointers, and fewer
// instructions, flags and attributes. The pass dxil-prepare shows an example.
package llvm37

import (
	"slices"
	"strings"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/signature"
	"github.com/dxplay/dxplay/compiler/internal/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

// flagsOfLLVM37 are the flags of instructions that it has.
const flagsOfLLVM37 = ir.Fast | ir.NoUnsignedWrap | ir.NoSignedWrap | ir.Exact | ir.InBounds | ir.Volatile | ir.Weak

// Downgrade leaves only what LLVM 3.7 can say. It also drops the metadata and the attributes that the
// validator refuses, except from input that is DXIL already, where those are the user's to answer for.
func Downgrade(u *unit.Unit) {
	m := u.Module
	d := downgrader{Unit: u, attrs: map[*ir.Attrs]*ir.Attrs{}, loops: map[*ir.Metadata]*ir.Metadata{}}
	for _, g := range m.Symbols() {
		d.global(g)
	}
	var withPointers []*ir.Value
	for f := range m.Definitions() {
		for v := range f.Instructions() {
			d.instruction(v)
			if v.Block != nil && mentionsPointer(v) {
				withPointers = append(withPointers, v)
			}
		}
	}
	if !m.TypedPointers {
		setPointerForm(m, true, withPointers)
	}
	// Only now, because an attribute that LLVM 3.7 lacks may have said what a parameter points to.
	for _, f := range m.Functions {
		f.SetAttrs(d.oldAttributes(f.Attrs()))
	}
	m.SourceFilename = ""
	// DXIL's triple names no shader model.
	if u.IsDXIL && !strings.Contains(m.Triple, "shadermodel") {
		return
	}
	m.Triple = dxil.Triple
	if !u.IsDXIL {
		m.NamedMetadata = slices.DeleteFunc(m.NamedMetadata, func(named *ir.NamedMetadata) bool { return !slices.Contains(knownMetadata, named.Name) })
		layout := dxil.MinPrecisionLayout
		if u.Native16 {
			layout = dxil.NativeLayout
		}
		if err := m.SetDataLayout(layout); err != nil {
			panic(err)
		}
	}
}

// knownMetadata lists the named metadata that may stay. The validator refuses any name that it does not know.
var knownMetadata = []string{
	"llvm.ident", "llvm.dbg.cu", "dx.version", "dx.valver", "dx.shaderModel", "dx.entryPoints", "dx.resources",
	"dx.typeAnnotations", "dx.viewIdState", "dx.rootSignature", "dx.subobjects", signature.GuessMark, dxil.PendingAnnotationsName,
}

// A downgrader remembers the old form of the attributes and loop hints that instructions share.
type downgrader struct {
	*unit.Unit
	attrs map[*ir.Attrs]*ir.Attrs
	loops map[*ir.Metadata]*ir.Metadata
}

func (d *downgrader) global(g *ir.Global) {
	g.DSOLocal = false
	if g.UnnamedAddr == "local_unnamed_addr" {
		g.UnnamedAddr = ""
	}
	if g.Initializer() != nil {
		g.SetOperand(0, oldConstant(g.Initializer()))
	}
	if !d.IsDXIL {
		g.Visibility = ""
		g.SetAttachments(slices.DeleteFunc(slices.Clone(g.Attachments()), func(a ir.Attachment) bool { return a.Kind != "dbg" }))
	}
}

func (d *downgrader) instruction(v *ir.Value) {
	for i, operand := range v.Operands() {
		if operand.Op == ir.OpPoison || operand.Op == ir.OpAggregate || operand.IsConstantExpr() {
			d.refuseAddress(v, operand)
			v.SetOperand(i, oldConstant(operand))
		}
	}
	v.Flags = d.oldFlags(v)
	if len(v.Attachments()) > 0 && !d.IsDXIL {
		v.SetAttachments(d.allowedAttachments(v))
	}
	switch v.Op {
	case ir.OpCall:
		v.SetAttrs(d.oldAttributes(v.Attrs()))
	case ir.OpFreeze: // 3.7 has no poison to stop, but each use of an undef could differ
		if v.Operand(0).IsUndefined() {
			v.SetOperand(0, d.Module.Zero(v.Type))
		}
		v.ReplaceWith(v.Operand(0))
	case ir.OpFNeg:
		NegateBySubtracting(v)
	case ir.OpAtomicRMW, ir.OpCmpXchg:
		atomic := v.Atomic()
		if atomic.Scope != "singlethread" { // the only named scope in 3.7
			atomic.Scope = ""
		}
		v.SetAtomic(atomic)
		v.SetAlign(0)
	}
}

// NegateBySubtracting turns an fneg into a subtraction from -0.
func NegateBySubtracting(v *ir.Value) {
	v.Op = ir.OpFSub
	v.SetOperands(v.Module().FloatBits(v.Type, 1<<(v.Type.Scalar().Bits-1)), v.Operand(0))
}

// refuseAddress stops a constant that takes an address for a number, or that flattening has not resolved.
// The validator overlooks it, but a driver's memory has no bytes, and would give another value.
func (d *downgrader) refuseAddress(user, constant *ir.Value) {
	if !constant.IsConstantExpr() || d.IsDXIL || d.Analysis == nil {
		return
	}
	root := constant.Operand(0)
	switch constant.Op {
	case ir.OpPtrToInt, ir.OpIntToPtr, ir.OpPtrToAddr:
		ir.Fail(user.Pos, "DXIL has no %v, which a constant here holds", constant.Op)
	case ir.OpGEP:
		if root.Op != ir.OpGlobal || root.Elem != constant.Elem {
			ir.Fail(user.Pos, "DXIL cannot reach into a variable by another type than its own, and dxil-flatten-arrays has not resolved this address")
		}
	}
	for _, operand := range constant.Operands() {
		d.refuseAddress(user, operand)
	}
}

// oldFlags gives fast, which in 3.7 implies every flag, only to what has all of HLSL's.
func (d *downgrader) oldFlags(v *ir.Value) ir.Flags {
	flags := v.Flags & flagsOfLLVM37
	if unit.IsFast(v) {
		flags |= ir.Fast
	} else {
		flags &^= ir.Reassoc | ir.Contract | ir.ApproxFunc
	}
	switch {
	case v.Op == ir.OpCall && d.IsDXIL:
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

// allowedAttachments keeps the attachments that the validator allows, and gives hints DXIL's spelling.
func (d *downgrader) allowedAttachments(v *ir.Value) []ir.Attachment {
	var kept []ir.Attachment
	for _, a := range v.Attachments() {
		switch a.Kind {
		case "llvm.loop":
			a.Node = d.loopHint(a.Node)
			if a.Node == nil {
				continue
			}
		case "hlsl.controlflow.hint":
			a = ir.Attachment{Kind: "dx.controlflow.hints", Node: d.selfNamed(d.Module.StringMetadata("dx.controlflow.hints"), a.Node.At(1))}
		case "dx.precise", "dx.nonuniform", "dx.controlflow.hints":
		default:
			continue
		}
		kept = append(kept, a)
	}
	return kept
}

// loopHint keeps the one hint that DXIL allows a loop, if it has any.
func (d *downgrader) loopHint(loop *ir.Metadata) *ir.Metadata {
	if _, known := d.loops[loop]; !known {
		d.loops[loop] = nil
		for _, hint := range LoopHints(loop) {
			name, _ := hint.At(0).AsString()
			if name == "llvm.loop.unroll.enable" {
				name = "llvm.loop.unroll.full"
			}
			count, isNumber := hint.At(1).AsInt()
			switch {
			case name == "llvm.loop.unroll.full", name == "llvm.loop.unroll.disable":
				d.loops[loop] = d.selfNamed(d.Module.Tuple(d.Module.StringMetadata(name)))
			case name == "llvm.loop.unroll.count" && isNumber:
				d.loops[loop] = d.selfNamed(d.Module.Tuple(hint.At(0), d.Module.IntMetadata(int(count))))
			}
		}
	}
	return d.loops[loop]
}

// LoopHints returns the operands of a loop's node, which may be nil. A node that holds only another loop's node stands for that.
func LoopHints(loop *ir.Metadata) []*ir.Metadata {
	if loop == nil {
		return nil
	}
	seen := map[*ir.Metadata]bool{}
	for loop.Len() == 2 && loop.At(1) != nil && loop.At(1).At(0) == loop.At(1) && !seen[loop] {
		seen[loop] = true
		loop = loop.At(1)
	}
	return loop.Operands
}

// selfNamed returns a distinct node whose first operand is itself.
func (d *downgrader) selfNamed(operands ...*ir.Metadata) *ir.Metadata {
	node := d.Module.NewMetadata(ir.MetadataTuple)
	node.Distinct = true
	node.Operands = append([]*ir.Metadata{node}, operands...)
	return node
}
