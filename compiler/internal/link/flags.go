package link

import (
	"cmp"
	"slices"

	"github.com/dxplay/dxplay/compiler/ir"
)

// This file merges !llvm.module.flags, by the behavior that each flag states.

const flagsName = "llvm.module.flags"

// A behavior says how a module flag merges with another of the same key.
type behavior int

const (
	mustEqual behavior = iota + 1
	shouldEqual
	requires
	overrides
	appends
	appendsUnique
	takesMax
	takesMin
)

type flag struct {
	behavior behavior
	key      string
	value    *ir.Metadata
	pos      ir.Pos
}

// mergeFlags adds one module's flags to those of the modules before it.
func (c *copier) mergeFlags(nodes []*ir.Metadata) {
	earlier, here := len(c.flags), map[string]bool{}
	for _, node := range nodes {
		number, _ := node.At(0).AsInt()
		key, _ := node.At(1).AsString()
		f := &flag{behavior(number), key, c.metadata(node.At(2)), c.src.place(node.Pos)}
		here[key] = true
		switch old := c.flagByKey[key]; {
		case f.behavior == requires:
			c.flags = append(c.flags, f)
		case old == nil:
			c.flags = append(c.flags, f)
			c.flagByKey[key] = f
		default:
			*old = c.mergeFlag(*old, *f)
		}
	}
	// To take a minimum, a flag that one side lacks counts as 0 there.
	for i, f := range c.flags {
		if _, isInt := f.value.AsInt(); isInt && f.behavior == takesMin && earlier > 0 && (i >= earlier || !here[f.key]) {
			f.value = c.dst.ValueMetadata(c.dst.Zero(f.value.Value.Type))
		}
	}
}

// mergeFlag returns what becomes of two flags with one key. First their behaviors must agree, and then their values.
func (l *linker) mergeFlag(old, added flag) flag {
	either := func(b behavior) bool { return old.behavior == b || added.behavior == b }
	clash := func(what string) *ir.Error {
		return l.clash(added.pos, old.pos, "the module flag '"+old.key+"' has different "+what+" in")
	}
	picks := either(takesMax) || either(takesMin)
	switch {
	case old.behavior == added.behavior:
	case old.behavior == overrides:
		return old
	case added.behavior == overrides:
		return added
	case !picks || !either(shouldEqual):
		panic(clash("behaviors"))
	}
	if old.value != added.value && (either(mustEqual) || either(overrides)) {
		panic(clash("values"))
	}
	if old.value != added.value && either(shouldEqual) {
		l.warn(clash("values"))
	}
	switch {
	case picks:
		if old.behavior == shouldEqual {
			old.behavior = added.behavior
		}
		a, _ := old.value.AsInt()
		if b, _ := added.value.AsInt(); a != b && (uint64(b) > uint64(a)) == (old.behavior == takesMax) {
			old.value, old.pos = added.value, added.pos
		}
	case either(appends) || either(appendsUnique):
		none := new(ir.Metadata) // a null value counts as an empty list
		items := slices.Concat(cmp.Or(old.value, none).Operands, cmp.Or(added.value, none).Operands)
		if either(appendsUnique) {
			items = withoutRepeats(items)
		}
		old.value = l.dst.Tuple(items...)
	}
	return old
}

// withoutRepeats keeps the first of each node.
func withoutRepeats(nodes []*ir.Metadata) []*ir.Metadata {
	seen := map[*ir.Metadata]int{}
	return slices.DeleteFunc(nodes, func(node *ir.Metadata) bool {
		seen[node]++
		return seen[node] > 1
	})
}

// finishFlags checks the flags that require a value of another, and returns the nodes of all.
func (l *linker) finishFlags() (nodes []*ir.Metadata) {
	for _, f := range l.flags {
		node := l.dst.Tuple(l.dst.IntMetadata(int(f.behavior)), l.dst.StringMetadata(f.key), f.value)
		node.Pos = f.pos
		if f.behavior == requires {
			key, _ := f.value.At(0).AsString()
			if required := l.flagByKey[key]; required == nil || required.value != f.value.At(1) {
				ir.Fail(f.pos, "the module flag '%s' does not have the value that '%s' requires", key, f.key)
			}
		}
		nodes = append(nodes, node)
	}
	return withoutRepeats(nodes)
}
