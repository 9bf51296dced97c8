// Package ir is LLVM IR as dxplay holds it. One representation serves both Clang's IR, with opaque pointers,
// and DXIL, with typed ones.
//
// # Structure
//
// A [Module] holds variables ([Global]) and functions. A [Function] is a list of blocks, and a [Block] a list of
// instructions. Every instruction, constant, parameter, global and label is a [Value], told apart by its [Op],
// whose constants list the operands of each. Types ([Type]) and simple constants are interned, so they compare by
// pointer. All of them belong to one module, which is not safe for concurrent use.
//
// [Parse] reads text, [Print] writes it, and [Verify] checks a module. [Module.Clone] copies one.
//
// # Changing code
//
// A [Builder] inserts instructions, and [Value.ReplaceWith] puts a new value in the place of an old one.
// This turns x*2 into x+x:
//
//	for v := range f.Instructions() {
//		if v.Op == ir.OpMul && v.Operand(1) == m.Int(v.Type, 2) {
//			b := ir.Before(v)
//			v.ReplaceWith(b.Binary(ir.OpAdd, v.Operand(0), v.Operand(0)))
//		}
//	}
//
// Each value knows its uses, and those lists follow every change. So do the analyses of control flow, such as
// [Function.Dominators] and [Function.Loops], which a function keeps until one of its edges changes.
//
// # Errors
//
// Each value has the [Pos] of its source text, which [Before] and [After] hand on to new instructions.
// An [Error] is a message at such a place. Code that meets bad input deep in a recursion calls [Fail],
// and the caller at the top gets the error from [Catch].
package ir
