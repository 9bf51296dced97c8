package resource

import "github.com/dxplay/dxplay/compiler/ir"

// MemberList names the metadata that lists each constant buffer, with the globals that stand for its members.
const MemberList = "hlsl.cbs"

// memberSpace is the address space of those globals.
const memberSpace = 2

// CheckStrayMembers refuses a member that no constant buffer lists, as all of Clang 20's are, if the code still reads it.
func CheckStrayMembers(m *ir.Module) {
	m.RemoveGlobals(func(g *ir.Global) bool {
		if g.Op != ir.OpGlobal || g.Type.AddrSpace != memberSpace || !g.IsDeclaration() {
			return false
		}
		if g.DropDeadConstantUsers(); g.HasUses() {
			ir.Fail(g.Pos, "@%s lies in a constant buffer, but !%s does not say in which, or where: Clang writes that from version 21", g.Name, MemberList)
		}
		return true
	})
}
