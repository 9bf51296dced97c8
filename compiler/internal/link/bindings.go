package link

import (
	"strconv"

	"github.com/dxplay/dxplay/compiler/ir"
)

// OrdersPerModule is how far apart a link sets the order numbers of each module's implicit bindings.
const OrdersPerModule = 1 << 16

// shiftImplicitBindings keeps the resources that have no register in the order of their files. Clang gives each
// an order number, from 0 in each file, so a module's numbers are moved past those of the modules before it.
func (l *linker) shiftImplicitBindings(src *ir.Module) {
	shift := l.nextOrder
	for _, f := range src.Functions {
		if f.IntrinsicName() != "llvm.dx.resource.handlefromimplicitbinding" {
			continue
		}
		for _, call := range f.Calls() {
			if call.NumArgs() == 0 || call.Operand(0).Type != src.I32 {
				continue
			}
			order := call.Operand(0)
			l.nextOrder = max(l.nextOrder, shift+(constantPart(order)/OrdersPerModule+1)*OrdersPerModule)
			if shift != 0 {
				// The sum folds, unless unoptimized IR passes the number through a local.
				b := ir.Before(call)
				call.SetOperand(0, b.Folding().BinaryInt(ir.OpAdd, order, shift))
			}
		}
	}
}

// constantPart returns a constant order number, or what earlier links have added to another.
func constantPart(order *ir.Value) int64 {
	const maxLinks = 64 // ends the walk in unreachable code, where a sum may feed itself
	var sum int64
	for i := 0; i < maxLinks && order.Op == ir.OpAdd && order.Operand(1).Op == ir.OpInt; i++ {
		sum += int64(order.Operand(1).Bits)
		order = order.Operand(0)
	}
	if order.Op == ir.OpInt {
		sum += int64(order.Bits)
	}
	return sum
}

// constantBufferMembers returns the globals that !hlsl.cbs places in a constant buffer. They are declarations,
// but each stands for a place in its own module's buffer, whatever another module has of that name.
func constantBufferMembers(m *ir.Module) map[*ir.Global]bool {
	members := map[*ir.Global]bool{}
	for _, buffer := range m.Named("hlsl.cbs") {
		for i := 1; i < buffer.Len(); i++ {
			if member := buffer.At(i).AsValue(); member != nil && member.Op == ir.OpGlobal && member.Global().IsDeclaration() {
				members[member.Global()] = true
			}
		}
	}
	return members
}

// renameApart gives a global of the module being added a name that the destination lacks.
func (l *linker) renameApart(g *ir.Global) {
	name := g.Name
	for i := 1; l.dst.Symbol(g.Name) != nil && g.Name != ""; i++ {
		g.Rename(name + "." + strconv.Itoa(i))
	}
}
