package shrink

import (
	"bytes"
	"slices"
)

// Before each call, Go stores a return address on its own stack. That is the function's number, counted from
// firstFunction, above 16 bits for the place within the function.
const (
	firstFunction = 0x1000
	placeBits     = 16
)

// The declarations of one local. Go's first is an i32, for the stack pointer.
var (
	oneI32 = []byte{1, 0x7f}
	oneI64 = []byte{1, 0x7e}
)

// entry is the local that shareAddresses adds. It follows the parameter and the stack pointer, to be the same in every function.
const entry = 2

// shareAddresses keeps the function's own address in a local, and adds the place to it for each call.
// Then a call looks alike in all functions. An optimizing engine folds the sum again.
func (f *function) shareAddresses(index int) {
	address := int64(firstFunction+index) << placeBits
	isOwn := func(i instruction) bool { return i.op == opI64Const && i.value>>placeBits == address>>placeBits }
	if !bytes.HasPrefix(f.locals, oneI32) || !slices.ContainsFunc(f.code, isOwn) {
		return
	}
	f.locals = slices.Concat(oneI32, oneI64, f.locals[len(oneI32):])
	f.declarations++
	out := []instruction{constant(opI64Const, address), local(opLocalSet, entry)}
	for _, i := range f.code {
		switch {
		case isOwn(i):
			out = append(out, local(opLocalGet, entry), constant(opI64Const, i.value-address), plain(opI64Add))
		case i.op >= opLocalGet && i.op <= opLocalTee && i.value >= entry:
			out = append(out, local(i.op, int(i.value)+1))
		default:
			out = append(out, i)
		}
	}
	f.code = out
}
