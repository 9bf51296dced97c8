// Package debuginfo keeps debug records right while passes change code, and lowers debug info
// to the form that LLVM 3.7 has.
package debuginfo

import (
	"strconv"

	"github.com/dxplay/dxplay/compiler/ir"
)

// The operands of a record about a variable. The location is the last.
const (
	valueOperand = iota
	variableOperand
	expressionOperand
)

const fragmentOp = "DW_OP_LLVM_fragment"

func isVariableRecord(v *ir.Value) bool {
	return v.Op == ir.OpDebugRecord && v.NumOperands() > expressionOperand+1
}

// Subject returns the value that a debug record is about. It is nil for any other instruction,
// and for a record about several values.
func Subject(v *ir.Value) *ir.Value {
	if !isVariableRecord(v) {
		return nil
	}
	return v.Operand(valueOperand).Metadata().AsValue()
}

// Declares returns the records that say which variables live in each alloca of f.
func Declares(f *ir.Function) map[*ir.Value][]*ir.Value {
	declares := map[*ir.Value][]*ir.Value{}
	for v := range f.Instructions() {
		subject := Subject(v)
		if subject != nil && subject.Op == ir.OpAlloca && v.RecordKind() == ir.RecordDeclare {
			declares[subject] = append(declares[subject], v)
		}
	}
	return declares
}

// A fragment is a range of a variable's bits. With size 0 it is the whole variable.
type fragment struct{ offset, size int }

// plainFragment reads an expression that does no more than pick a fragment.
func plainFragment(expression *ir.Metadata) (fragment, bool) {
	switch {
	case !expression.Is("DIExpression"):
	case len(expression.Fields) == 0:
		return fragment{}, true
	case len(expression.Fields) == 3:
		return lastFragment(expression)
	}
	return fragment{}, false
}

// lastFragment reads the fragment that an expression ends with, if it has one.
func lastFragment(expression *ir.Metadata) (fragment, bool) {
	if !expression.Is("DIExpression") || len(expression.Fields) < 3 {
		return fragment{}, false
	}
	items := expression.Fields[len(expression.Fields)-3:]
	if items[0].Literal != fragmentOp && items[0].Literal != "DW_OP_bit_piece" {
		return fragment{}, false
	}
	return fragment{int(items[1].Int()), int(items[2].Int())}, true
}

func (f fragment) expression(m *ir.Module, op string) *ir.Metadata {
	if f.size == 0 {
		return newNode(m, "DIExpression")
	}
	return newNode(m, "DIExpression", ir.Field{Literal: op}, ir.Field{Literal: strconv.Itoa(f.offset)}, ir.Field{Literal: strconv.Itoa(f.size)})
}

func newNode(m *ir.Module, class string, fields ...ir.Field) *ir.Metadata {
	md := m.NewMetadata(ir.MetadataSpecial)
	md.Text = class
	md.Fields = fields
	return md
}

// withSubject returns a copy of a record, not yet inserted, about another value.
func withSubject(record, subject *ir.Value) *ir.Value {
	m := record.Module()
	c := record.Clone()
	c.SetOperand(valueOperand, m.MetadataOperand(m.ValueMetadata(subject)))
	return c
}

// Describe adds and returns a copy of a record, about a part of its subject: size bits from offset.
// It returns nil if the record's expression cannot be cut so.
func Describe(record, part *ir.Value, offset, size int) *ir.Value {
	whole, ok := plainFragment(record.Operand(expressionOperand).Metadata())
	if !ok || offset < 0 || whole.size > 0 && offset+size > whole.size {
		return nil
	}
	m := record.Module()
	c := withSubject(record, part)
	c.SetOperand(expressionOperand, m.MetadataOperand(fragment{whole.offset + offset, size}.expression(m, fragmentOp)))
	c.InsertBefore(record)
	return c
}

// Assign records, before next, that the variable of a declare record takes a value.
func Assign(declare, value, next *ir.Value) {
	if _, ok := plainFragment(declare.Operand(expressionOperand).Metadata()); ok {
		c := withSubject(declare, value)
		c.SetRecordKind(ir.RecordValue)
		c.InsertBefore(next)
	}
}

// SplitVector replaces a record about a vector with one about each lane.
func SplitVector(record *ir.Value, lanes []*ir.Value) {
	for i, lane := range lanes {
		size := 8 * lane.Type.Size()
		Describe(record, lane, i*size, size)
	}
	// An expression that could not be cut still ends the variable's earlier value.
	if _, cut := plainFragment(record.Operand(expressionOperand).Metadata()); cut {
		record.Erase()
	}
}
