package ir

import (
	"iter"
	"strings"
)

// Linkage says how a global links with those of other modules.
type Linkage uint8

// The linkages.
const (
	External Linkage = iota
	Private
	Internal
	AvailableExternally
	LinkOnce
	LinkOnceODR
	WeakAny
	WeakODR
	Common
	Appending
	ExternWeak
)

var linkageNames = [...]string{
	"external", "private", "internal", "available_externally", "linkonce", "linkonce_odr",
	"weak", "weak_odr", "common", "appending", "extern_weak",
}

func (l Linkage) String() string { return nameAt(linkageNames[:], int(l)) }

// IsLocal reports whether other modules cannot see the global.
func (l Linkage) IsLocal() bool { return l == Private || l == Internal }

// A Comdat is a group of globals that link or go together.
type Comdat struct {
	Name      string
	Selection string // any, exactmatch, largest, nodeduplicate or samesize
}

// A Global is a variable or an alias, or the part of a Function that it shares with them.
// Its Value is its address, and Elem is the type of what is there. Change its name with Rename.
type Global struct {
	Value
	Linkage               Linkage
	Constant              bool
	DSOLocal              bool
	ExternallyInitialized bool

	// Keywords as written, or empty.
	Visibility  string // hidden, protected
	UnnamedAddr string // unnamed_addr, local_unnamed_addr
	DLLStorage  string // dllimport, dllexport
	ThreadLocal string // thread_local, thread_local(localexec), ...

	Section string
	Comdat  *Comdat
}

// Initializer returns a variable's initial value or an alias's target. It is nil for a declaration.
func (g *Global) Initializer() *Value {
	if len(g.operands) == 0 {
		return nil
	}
	return g.Operand(0)
}

// SetInitializer sets the initial value, or with nil makes g a declaration.
func (g *Global) SetInitializer(value *Value) {
	g.TruncateOperands(0)
	if value != nil {
		g.AppendOperand(value)
	}
}

// IsDeclaration reports whether g has no initializer or body.
func (g *Global) IsDeclaration() bool {
	if f := g.Function(); f != nil {
		return f.first == nil
	}
	return len(g.operands) == 0
}

// Rename gives g a name, with a numeric suffix if it is taken. An empty name makes g numbered.
func (g *Global) Rename(name string) {
	m := g.Module()
	if m.symbols[g.Name] == g {
		delete(m.symbols, g.Name)
	}
	g.Name = m.freeName(name, func(name string) bool { return m.symbols[name] != nil })
	if g.Name != "" {
		m.symbols[g.Name] = g
	}
	if f := g.Function(); f != nil {
		f.intrinsicName = withoutTypeSuffixes(g.Name)
	}
}

// A Function is a definition or a declaration. Its Elem is its signature.
type Function struct {
	Global
	Params []*Value

	first, last        *Block
	valueIDs, blockIDs int32
	instructions       int
	flow               *flowGraph // nil if it has changed
	intrinsicName      string
	hadAlloca          bool
	hadDebugRecord     bool
}

// IsIntrinsic reports whether f is one of LLVM's own functions.
func (f *Function) IsIntrinsic() bool { return isIntrinsicName(f.Name) }

func isIntrinsicName(name string) bool { return strings.HasPrefix(name, "llvm.") }

// Entry returns the first block, or nil for a declaration.
func (f *Function) Entry() *Block { return f.first }

// LastBlock returns the last block, or nil for a declaration.
func (f *Function) LastBlock() *Block { return f.last }

// NumInstructions counts f's instructions, debug records included.
func (f *Function) NumInstructions() int { return f.instructions }

// NumValueIDs sizes tables indexed by the ID of an instruction or parameter.
func (f *Function) NumValueIDs() int { return int(f.valueIDs) + 1 }

// NumBlockIDs sizes tables indexed by Block.ID.
func (f *Function) NumBlockIDs() int { return int(f.blockIDs) + 1 }

func (f *Function) newValueID() int32 {
	f.valueIDs++
	return f.valueIDs
}

// NewBlock adds an empty block at the end.
func (f *Function) NewBlock(name string) *Block { return f.NewBlockAfter(f.last, name) }

// NewBlockAfter adds an empty block after prev, or first if that is nil.
func (f *Function) NewBlockAfter(prev *Block, name string) *Block {
	m := f.Module()
	m.size += blockSize
	b := m.blocks.next()
	f.blockIDs++
	b.Func = f
	b.label = Value{Op: OpLabel, ID: f.blockIDs, Type: m.Label, Name: name, Block: b}
	b.linkAfter(prev)
	return b
}

// Blocks yields f's blocks in order. The loop may erase blocks, and visits those added after the current one.
func (f *Function) Blocks() iter.Seq[*Block] {
	return func(yield func(*Block) bool) {
		for b := f.first; b != nil; b = b.next {
			if b.Func != nil && !yield(b) {
				return
			}
		}
	}
}

// Instructions yields every instruction, block by block, on the terms of Block.Instructions.
// A loop that splits blocks must range over Collect instead.
func (f *Function) Instructions() iter.Seq[*Value] {
	return func(yield func(*Value) bool) {
		for b := range f.Blocks() {
			for v := range b.Instructions() {
				if !yield(v) {
					return
				}
			}
		}
	}
}

// Collect returns the instructions that match, in order, as a list that later changes leave alone.
// match must not add, move or erase any.
func (f *Function) Collect(match func(*Value) bool) []*Value {
	var found []*Value
	for b := f.first; b != nil; b = b.next {
		for v := b.first; v != nil; v = v.next {
			if match(v) {
				found = append(found, v)
			}
		}
	}
	return found
}

// Allocas returns f's allocas, in order. It does not walk a function that never had one.
func (f *Function) Allocas() []*Value {
	if !f.hadAlloca {
		return nil
	}
	return f.Collect(func(v *Value) bool { return v.Op == OpAlloca })
}

// DebugRecords returns f's debug records, in order. It does not walk a function that never had one.
func (f *Function) DebugRecords() []*Value {
	if !f.hadDebugRecord {
		return nil
	}
	return f.Collect(func(v *Value) bool { return v.Op == OpDebugRecord })
}

// Calls returns the instructions that call f, oldest first.
func (f *Function) Calls() []*Value {
	calls := f.Users()
	n := 0
	for _, call := range calls {
		if call.Callee() == f && call.Block != nil && (n == 0 || calls[n-1] != call) {
			calls[n] = call
			n++
		}
	}
	return calls[:n]
}

// DropBody turns a definition into a declaration.
func (f *Function) DropBody() {
	for f.last != nil {
		f.last.Erase()
	}
}
