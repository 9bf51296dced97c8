// Package ir is LLVM IR as dxplay holds it: types, values, a builder, a parser,
// a printer and a verifier.
//
// One representation serves both Clang's IR, with opaque pointers, and DXIL,
// with typed ones. Every instruction, constant, argument, global and label is a
// [Value], told apart by its [Op]. Types and simple constants are interned, so
// they compare by pointer. All of them belong to one [Module], which is not safe
// for concurrent use.
package ir
