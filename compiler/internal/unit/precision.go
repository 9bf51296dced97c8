package unit

import (
	"cmp"

	"github.com/dxplay/dxplay/compiler/internal/memory"
	"github.com/dxplay/dxplay/compiler/ir"
)

// firstOfType finds an instruction whose result or operand holds a type that wanted picks, or gives nil.
func (u *Unit) firstOfType(wanted func(*ir.Type) bool) *ir.Value {
	holds := memory.Holding(wanted)
	isOfType := func(v *ir.Value) bool { return holds(v.Type) }
	return cmp.Or(u.Collect(func(v *ir.Value) bool { return isOfType(v) || v.HasOperand(isOfType) })...)
}

func holdingI16(m *ir.Module) func(*ir.Type) bool {
	return memory.Holding(func(t *ir.Type) bool { return t == m.I16 })
}

// first16BitUser finds a half, or an i16 that the outside sees: in a resource, a signature, or a function of a library.
func (u *Unit) first16BitUser() *ir.Value {
	m := u.Module
	holdsI16 := holdingI16(m)
	if v := u.firstOfType(func(t *ir.Type) bool { return t == m.F16 || t.Kind == ir.KindTarget && holdsI16(t) }); v != nil {
		return v
	}
	if u.Model.AtLeast(6, 2) && (u.IsLibrary() || len(u.Entries()) == 0 && u.Options.Text("E") == "") {
		holds16Bits := memory.Holding(func(t *ir.Type) bool { return t == m.I16 || t == m.F16 })
		for _, f := range m.Functions {
			isVisible := f.IsDeclaration() && f.HasUses() || !f.IsDeclaration() && !f.Linkage.IsLocal() && f.Visibility == ""
			if isVisible && !f.IsIntrinsic() && holds16Bits(f.Elem) {
				return &f.Value
			}
		}
	}
	return firstI16InSignature(m)
}

func firstI16InSignature(m *ir.Module) *ir.Value {
	holdsI16 := holdingI16(m)
	for _, call := range Calls(m, "llvm.dx.load.input", "llvm.dx.store.output") {
		if holdsI16(call.Elem) {
			return call
		}
	}
	return nil
}

// checkMinPrecision tells what a model before 6.2 does to 16-bit types that cannot be widened.
func (u *Unit) checkMinPrecision() error {
	if call := firstI16InSignature(u.Module); call != nil {
		return ir.Errorf(call.Pos, "an i16 input or output needs shader model 6.2 or later, not %v", u.Model.Version)
	}
	half := u.firstOfType(func(t *ir.Type) bool { return t == u.Module.F16 })
	if half != nil {
		u.Warn(half.Pos, "in shader model %v half has minimum precision, so a GPU may compute it as float; from 6.2 it is exact", u.Model.Version)
	}
	return nil
}

// choosePrecision turns native 16-bit types on where the module asks for them or cannot be exact
// without them. A plain i16 can: it is widened. A module that declines them gets minimum precision.
func (u *Unit) choosePrecision() error {
	asked, isStated := u.Module.Flag("dx.nativelowprec").AsInt()
	available := u.Model.AtLeast(6, 2)
	u.Native16 = asked != 0 && available
	if u.Native16 || isStated && asked == 0 {
		return nil
	}
	user := u.first16BitUser()
	switch {
	case user == nil:
	case available:
		u.Native16 = true
		if !u.IsFragment() || u.Options.Text("E") != "" {
			// A later compile of this module's text may find no 16-bit value left.
			u.Module.SetFlag("dx.nativelowprec", 1)
		}
	case asked != 0:
		return ir.Errorf(user.Pos, "16-bit types need shader model 6.2 or later, not %v", u.Model.Version)
	default:
		return u.checkMinPrecision()
	}
	return nil
}

// ClassifiesHalves reports whether the target has IsNaN and its kin for half.
func (u *Unit) ClassifiesHalves() bool { return u.Native16 && u.Model.AtLeast(6, 9) }
