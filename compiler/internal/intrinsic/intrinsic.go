// Package intrinsic describes the intrinsics that dxplay accepts, in one table: their operands, their effects,
// and what becomes of them. The passes that replace them take their orders from it.
package intrinsic

import (
	"strings"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/ir"
)

// A Row describes one intrinsic.
type Row struct {
	Name      string // without "llvm." and type suffixes
	prototype string // see ir.Type.Matches; it has several forms where LLVM's versions differ
	overloads string
	Effects   Effects
	Treatment
}

// Effects is the set of things that a call does, or depends on, besides its operands and its result.
type Effects uint8

// Pure is the empty set.
const Pure Effects = 0

// The effects.
const (
	Reads      Effects = 1 << iota // reads a resource
	Writes                         // changes memory or the thread's state, so the call stays even if its result is unused
	Wave                           // depends on which lanes of the wave make the call together
	Derivative                     // takes differences across the quad, itself or to choose a mip level
)

// A Treatment says what becomes of an intrinsic's calls.
type Treatment struct {
	Action Action
	// Op is the operation that a Lowered call becomes, and Constants are the arguments that Op takes beyond the call's.
	// For GetDimensions they are the fields of its result that the call wants.
	Op        dxil.Opcode
	Constants []int
	// Note tells the manual's reader what the call becomes, where Op does not say it all.
	Note string
}

// An Action says which pass replaces a call, and how.
type Action uint8

// The actions.
const (
	Dropped   Action = iota // by dxil-strip-hints, which leaves zero for the result
	Forwarded               // by dxil-strip-hints, which leaves the first operand for the result
	Expanded                // by dxil-intrinsic-expansion, into instructions and other intrinsics
	Lowered                 // by dxil-op-lower, into DXIL operations
	Removed                 // by the pass that deals with its subject, such as signatures or pointers
)

func dropped(note string) Treatment  { return Treatment{Action: Dropped, Note: note} }
func expanded(note string) Treatment { return Treatment{Action: Expanded, Note: note} }
func removed(note string) Treatment  { return Treatment{Action: Removed, Note: note} }

func op(op dxil.Opcode, constants ...int) Treatment {
	return Treatment{Action: Lowered, Op: op, Constants: constants}
}

func lowered(op dxil.Opcode, note string) Treatment {
	return Treatment{Action: Lowered, Op: op, Note: note}
}

var byName = func() map[string]*Row {
	rows := map[string]*Row{}
	for i, row := range Table {
		rows["llvm."+row.Name] = &Table[i]
	}
	return rows
}()

// Of returns the row of a function, or nil if the table has none or f is nil.
func Of(f *ir.Function) *Row {
	if f == nil { // as for most instructions, which are no calls
		return nil
	}
	return byName[f.IntrinsicName()]
}

func (r *Row) matches(function *ir.Type) bool {
	return r.prototype == unchecked || function.Matches(r.prototype, r.overloads)
}

// Has reports whether f is an intrinsic with any of these effects.
func Has(f *ir.Function, effects Effects) bool {
	row := Of(f)
	return row != nil && row.Effects&effects != 0
}

// Check refuses a declaration that does not fit its intrinsic's prototype, so that passes can trust the calls.
// Then it runs MarkPure.
func Check(m *ir.Module) error {
	for _, f := range m.Functions {
		row := Of(f)
		if row != nil && !row.matches(f.Elem) {
			return ir.Errorf(f.Pos, "llvm.%s cannot have the signature %v", row.Name, f.Elem)
		}
	}
	MarkPure(m)
	return nil
}

// MarkPure gives attributes to the intrinsics that write nothing and were declared without any, so that
// DCE may remove their unused calls.
func MarkPure(m *ir.Module) {
	for _, f := range m.Functions {
		row := Of(f)
		if row != nil && row.Effects&Writes == 0 && len(f.Attrs().OfFunction()) == 0 {
			f.SetAttrs(&ir.Attrs{Function: row.Effects.attributes()})
		}
	}
}

// attributes spells effects other than Writes, so that an optimizer which gets the text keeps the calls in their places.
// A derivative is not convergent in LLVM either, and dxil-convergence undoes what comes of that.
func (e Effects) attributes() ir.AttrSet {
	var set ir.AttrSet
	if e&Wave != 0 {
		set = append(set, ir.Attr{Key: "convergent"})
	}
	memory := "none"
	if e&Reads != 0 {
		memory = "read"
	} else if e&Wave != 0 {
		memory = "inaccessiblemem: read" // which lanes are active; a discard changes that
	}
	return append(set, ir.Attr{Key: "nounwind"}, ir.Attr{Key: "memory", Value: memory})
}

// Pass names the pass that replaces the intrinsic's calls.
func (r *Row) Pass() string {
	switch {
	case r.Action == Dropped, r.Action == Forwarded:
		return "dxil-strip-hints"
	case r.Action == Expanded:
		return "dxil-intrinsic-expansion"
	case r.Action == Lowered:
		return "dxil-op-lower"
	case r.Name == "dx.resource.handlefromimplicitbinding":
		return "dxil-resource-implicit-binding"
	case strings.HasPrefix(r.Name, "dx.resource."):
		return "dxil-resource-access"
	case r.Name == "dx.load.input", r.Name == "dx.store.output":
		return "dxil-signatures"
	}
	return "dxil-mem-intrinsics"
}
