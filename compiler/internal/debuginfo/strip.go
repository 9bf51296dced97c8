package debuginfo

import (
	"slices"
	"strings"

	"github.com/dxplay/dxplay/compiler/ir"
)

const (
	unitsName = "llvm.dbg.cu"
	flagsName = "llvm.module.flags"
)

// Present reports whether m has a compile unit, without which nothing can read its debug info.
func Present(m *ir.Module) bool { return slices.ContainsFunc(m.Named(unitsName), isUnit) }

func isUnit(md *ir.Metadata) bool { return md.Is("DICompileUnit") }

func isDebugIntrinsic(f *ir.Function) bool { return strings.HasPrefix(f.IntrinsicName(), "llvm.dbg.") }

// Normalize leaves only debug records of values and declarations, which no pass takes for code.
func Normalize(m *ir.Module) {
	callsToRecords(m)
	if Present(m) {
		for f := range m.Definitions() {
			declareAssigned(f)
		}
	}
}

// declareAssigned declares each variable whose assignments are tracked into an alloca. The records
// of those miss the stores at run-time indices, so they cannot stand as the variable's values.
func declareAssigned(f *ir.Function) {
	const addressOperand = 4
	declared := map[[2]*ir.Metadata]bool{}
	for v := range f.Instructions() {
		if v.Op != ir.OpDebugRecord || v.RecordKind() != ir.RecordAssign || v.NumOperands() <= addressOperand {
			continue
		}
		address := v.Operand(addressOperand).Metadata()
		v.RemoveOperands(expressionOperand+1, v.NumOperands()-expressionOperand-2)
		key := [2]*ir.Metadata{v.Operand(variableOperand).Metadata(), address}
		switch {
		case address.Value == nil || !address.Value.IsInstruction():
			v.SetRecordKind(ir.RecordValue)
		case address.Value.Op == ir.OpAlloca && !declared[key]:
			declared[key] = true
			v.SetRecordKind(ir.RecordDeclare)
			v.SetOperand(valueOperand, f.Module().MetadataOperand(address))
		default:
			v.Erase()
		}
	}
}

// callsToRecords replaces the calls of llvm.dbg.*, which LLVM had before version 19.
func callsToRecords(m *ir.Module) {
	for _, f := range m.Functions {
		if !isDebugIntrinsic(f) {
			continue
		}
		for _, call := range f.Calls() {
			addRecord(call)
			call.Erase()
		}
	}
	m.RemoveGlobals(func(g *ir.Global) bool { return isDebugIntrinsic(g.Function()) && !g.HasUses() })
}

// addRecord inserts the record that says what a call says, unless the call is malformed.
func addRecord(call *ir.Value) {
	var operands []*ir.Value
	for _, operand := range call.Operands() {
		if operand.Op == ir.OpMetadata {
			operands = append(operands, operand)
		}
	}
	if len(operands) <= expressionOperand || call.Location() == nil ||
		!operands[variableOperand].Metadata().Is("DILocalVariable") || !operands[expressionOperand].Metadata().Is("DIExpression") {
		return
	}
	b := ir.Before(call)
	b.SetLocation(nil)
	record := b.New(ir.OpDebugRecord, b.M.Void, append(operands[:expressionOperand+1], b.M.MetadataOperand(call.Location()))...)
	record.SetAttachments(call.Attachments())
	name := call.Callee().IntrinsicName()
	if name == "llvm.dbg.declare" || name == "llvm.dbg.addr" {
		record.SetRecordKind(ir.RecordDeclare)
	}
}

// Strip removes all debug info, of any age, and the source text that DXC embeds with it.
func Strip(m *ir.Module) {
	callsToRecords(m)
	for f := range m.Definitions() {
		for _, record := range f.DebugRecords() {
			record.Erase()
		}
		if m.HadLocations() {
			for v := range f.Instructions() {
				v.SetLocation(nil)
				dropDebugAttachments(v)
			}
		}
	}
	detachGlobals(m)
	m.NamedMetadata = slices.DeleteFunc(m.NamedMetadata, func(named *ir.NamedMetadata) bool {
		return strings.HasPrefix(named.Name, "llvm.dbg.") || strings.HasPrefix(named.Name, "dx.source.")
	})
	m.SetNamed(flagsName, otherFlags(m)...)
}

func dropDebugAttachments(v *ir.Value) {
	isDebug := func(a ir.Attachment) bool {
		return a.Kind == "dbg" || a.Node != nil && a.Node.Kind == ir.MetadataSpecial
	}
	if slices.ContainsFunc(v.Attachments(), isDebug) {
		v.SetAttachments(slices.DeleteFunc(slices.Clone(v.Attachments()), isDebug))
	}
}

func detachGlobals(m *ir.Module) {
	for _, g := range m.Symbols() {
		dropDebugAttachments(&g.Value)
	}
}

// otherFlags returns the module flags that are not about debug info.
func otherFlags(m *ir.Module) []*ir.Metadata {
	return slices.DeleteFunc(slices.Clone(m.Named(flagsName)), func(flag *ir.Metadata) bool {
		key, _ := flag.At(1).AsString()
		return slices.Contains([]string{"Dwarf Version", "Debug Info Version", "CodeView", "debug-info-assignment-tracking"}, key)
	})
}
