package offload

import (
	"fmt"
	"maps"
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/interp"
	"github.com/dxplay/dxplay/compiler/ir"
)

// This file works out the types in a buffer from how the code loads and stores it, where reflection does not tell.

// loadedConstants gives the format of each number that the code loads from a constant buffer, by its offset.
// It gives none if the code picks a row at run time.
func loadedConstants(p *dxil.Program, r *dxil.Resource) map[int]Format {
	loaded := map[int]Format{}
	isIndexed := false
	eachOperation(p, func(call *ir.Value, op dxil.Opcode) {
		if op != dxil.OpCBufferLoadLegacy || p.Resolve(call.Operand(1)).Resource != r {
			return
		}
		row := call.Operand(2)
		if row.Op != ir.OpInt {
			isIndexed = true
			return
		}
		for _, value := range extracted(call) {
			offset := row.Bits*constantRowSize + value.Operand(1).Bits*uint64(value.Type.Size())
			if offset < uint64(r.Size) {
				loaded[int(offset)] = loadedFormat(value)
			}
		}
	})
	if isIndexed {
		return nil
	}
	return loaded
}

// loadedVariables makes a variable of each such number, named as packoffset names its place.
func loadedVariables(loaded map[int]Format) (variables []variable) {
	for _, offset := range slices.Sorted(maps.Keys(loaded)) {
		name := fmt.Sprintf("c%d.%c", offset/constantRowSize, "xyzw"[offset%constantRowSize/wordSize])
		if offset%wordSize != 0 {
			name += " high"
		}
		f := loaded[offset].Name
		variables = append(variables, variable{name, TypeName(f), []Scalar{{name, f, offset}}})
	}
	return variables
}

// extracted returns the numbers that the code takes from the result of a load.
func extracted(load *ir.Value) []*ir.Value {
	return slices.DeleteFunc(load.Users(), func(user *ir.Value) bool { return user.Op != ir.OpExtractValue })
}

func loadedFormat(value *ir.Value) Format {
	size := value.Type.Size()
	isOnlyBits := value.HasOneUse() && value.Users()[0].Op == ir.OpBitCast && value.Users()[0].Type.IsFloat()
	if value.Type.IsFloat() || isOnlyBits {
		return formatOf(interp.Float, size)
	}
	return formatOf(signOfUsers(value).number(), size)
}

// A sign is the evidence on whether an integer is signed, which DXIL's types do not say.
type sign uint8

const (
	seemsSigned sign = 1 << iota
	seemsUnsigned
)

// signDepth is how many instructions back the search for a stored value's sign goes.
const signDepth = 4

// number takes doubt for signed, since -1 is more common than 4294967295.
func (s sign) number() interp.Number {
	if s == seemsUnsigned {
		return interp.Unsigned
	}
	return interp.Signed
}

// signOf tells what one instruction takes its integers for.
func signOf(v *ir.Value) sign {
	switch op, _ := dxil.WellFormedOp(v); op {
	case dxil.OpUMax, dxil.OpUMin, dxil.OpUMad, dxil.OpUbfe, dxil.OpThreadId, dxil.OpGroupId, dxil.OpThreadIdInGroup, dxil.OpFlattenedThreadIdInGroup:
		return seemsUnsigned
	case dxil.OpIMax, dxil.OpIMin, dxil.OpIMad, dxil.OpIbfe:
		return seemsSigned
	}
	switch v.Op {
	case ir.OpUDiv, ir.OpURem, ir.OpLShr, ir.OpUIToFP, ir.OpFPToUI:
		return seemsUnsigned
	case ir.OpSDiv, ir.OpSRem, ir.OpAShr, ir.OpSIToFP, ir.OpFPToSI, ir.OpSExt:
		return seemsSigned
	}
	switch {
	case v.Op == ir.OpICmp && v.Predicate() >= ir.SGT, v.Flags&(ir.NoSignedWrap|ir.NoUnsignedWrap) == ir.NoSignedWrap:
		return seemsSigned
	case v.Op == ir.OpICmp && v.Predicate() >= ir.UGT:
		return seemsUnsigned
	}
	return 0
}

func signOfUsers(v *ir.Value) (evidence sign) {
	for _, user := range v.Users() {
		evidence |= signOf(user)
	}
	return evidence
}

// signOfResult looks back through arithmetic that suits both signs. A difference or a small negative constant may well be negative.
func signOfResult(v *ir.Value, depth int) sign {
	const smallest = -1 << 16
	switch evidence := signOf(v); {
	case v.Op == ir.OpSub, v.Op == ir.OpInt && v.Int() < 0 && v.Int() > smallest:
		return seemsSigned
	case evidence != 0 || depth == 0 || !v.Op.IsBinary() && v.Op != ir.OpSelect && v.Op != ir.OpPhi:
		return evidence
	}
	var evidence sign
	for _, operand := range v.Operands() {
		if operand.Type == v.Type {
			evidence |= signOfResult(operand, depth-1)
		}
	}
	return evidence
}

// signOfAccess tells what the code takes the integers for that one operation loads or stores.
func signOfAccess(call *ir.Value, op dxil.Opcode) (evidence sign) {
	for _, value := range extracted(call) {
		evidence |= signOfUsers(value)
	}
	if op == dxil.OpBufferStore || op == dxil.OpRawBufferStore {
		evidence |= signOfResult(call.Operand(op.Arg("value0")), signDepth)
	}
	return evidence
}
