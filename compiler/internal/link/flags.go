package link

import "github.com/dxplay/dxplay/compiler/ir"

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

type moduleFlags struct {
	list  []flag
	byKey map[string]int // index in list; requirements are not in it
}

func (c *copier) mergeFlags(nodes []*ir.Metadata) {
	flags, earlier, here := &c.flags, len(c.flags.list), map[string]bool{}
	for _, node := range nodes {
		number, _ := node.At(0).AsInt()
		key, _ := node.At(1).AsString()
		f := flag{behavior(number), key, c.metadata(node.At(2)), c.src.place(node.Pos)}
		here[key] = true
		if i, ok := flags.byKey[key]; ok && f.behavior != requires {
			flags.list[i] = c.mergeFlag(flags.list[i], f)
			continue
		}
		if f.behavior != requires {
			flags.byKey[key] = len(flags.list)
		}
		flags.list = append(flags.list, f)
	}
	// To take a minimum, a flag that one side lacks counts as 0 there.
	for i := range flags.list {
		f := &flags.list[i]
		if _, isInt := f.value.AsInt(); isInt && f.behavior == takesMin && earlier > 0 && (i >= earlier || !here[f.key]) {
			f.value = c.dst.ValueMetadata(c.dst.Zero(f.value.Value.Type))
		}
	}
}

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
		old.value = l.dst.Tuple(joinLists(old.value, added.value, either(appendsUnique))...)
	}
	return old
}

func joinLists(a, b *ir.Metadata, unique bool) (joined []*ir.Metadata) {
	seen := map[*ir.Metadata]bool{}
	for _, list := range [...]*ir.Metadata{a, b} {
		for i := range list.Len() {
			if item := list.At(i); !unique || !seen[item] {
				seen[item] = true
				joined = append(joined, item)
			}
		}
	}
	return joined
}

// finishFlags checks the flags that require a value of another, and returns the nodes of all.
func (l *linker) finishFlags() (nodes []*ir.Metadata) {
	listed := map[*ir.Metadata]bool{}
	for _, f := range l.flags.list {
		node := l.dst.Tuple(l.dst.IntMetadata(int(f.behavior)), l.dst.StringMetadata(f.key), f.value)
		node.Pos = f.pos
		if f.behavior == requires {
			key, _ := f.value.At(0).AsString()
			if i, ok := l.flags.byKey[key]; !ok || l.flags.list[i].value != f.value.At(1) {
				ir.Fail(f.pos, "the module flag '%s' does not have the value that '%s' requires", key, f.key)
			}
		}
		if !listed[node] {
			listed[node] = true
			nodes = append(nodes, node)
		}
	}
	return nodes
}
