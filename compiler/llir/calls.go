package llir

import (
	"fmt"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"
	"github.com/llir/llvm/ir/value"

	"github.com/dxplay/dxplay/compiler/internal/unit"
)

// DXIL's address spaces.
const (
	constantSpace    = 2
	groupSharedSpace = 3
)

// MarkEntry makes f the entry point of a stage such as "vertex" or "pixel". It takes nothing and returns void.
func MarkEntry(f *ir.Func, stage string) {
	f.FuncAttrs = append(f.FuncAttrs, ir.AttrPair{Key: unit.ShaderAttribute, Value: stage})
}

// MarkCompute makes f the entry point of a compute shader with groups of x by y by z threads.
func MarkCompute(f *ir.Func, x, y, z int) {
	MarkEntry(f, "compute")
	f.FuncAttrs = append(f.FuncAttrs, ir.AttrPair{Key: "hlsl.numthreads", Value: fmt.Sprintf("%d,%d,%d", x, y, z)})
}

// NewGroupShared adds a variable that the threads of a group share.
func NewGroupShared(m *ir.Module, name string, t types.Type) *ir.Global {
	g := m.NewGlobalDef(name, constant.NewUndef(t))
	g.Linkage = enum.LinkageInternal
	g.AddrSpace = groupSharedSpace
	g.Typ.AddrSpace = groupSharedSpace
	return g
}

// Call appends a call of any intrinsic, such as "llvm.dx.wave.reduce.sum". It needs no type suffix or declaration.
func Call(b *ir.Block, intrinsic string, result types.Type, args ...value.Value) *ir.InstCall {
	params := make([]*ir.Param, len(args))
	for i, arg := range args {
		params[i] = ir.NewParam("", arg.Type())
	}
	return b.NewCall(ir.NewFunc(intrinsic, result, params...), args...)
}

func i32(n int) constant.Constant { return constant.NewInt(types.I32, int64(n)) }

// ThreadID gives SV_DispatchThreadID along an axis: 0, 1 or 2.
func ThreadID(b *ir.Block, axis int) *ir.InstCall {
	return Call(b, "llvm.dx.thread.id", types.I32, i32(axis))
}

// GroupID gives SV_GroupID along an axis.
func GroupID(b *ir.Block, axis int) *ir.InstCall {
	return Call(b, "llvm.dx.group.id", types.I32, i32(axis))
}

// GroupThreadID gives SV_GroupThreadID along an axis.
func GroupThreadID(b *ir.Block, axis int) *ir.InstCall {
	return Call(b, "llvm.dx.thread.id.in.group", types.I32, i32(axis))
}

// GroupIndex gives SV_GroupIndex.
func GroupIndex(b *ir.Block) *ir.InstCall {
	return Call(b, "llvm.dx.flattened.thread.id.in.group", types.I32)
}

// GroupSync appends GroupMemoryBarrierWithGroupSync.
func GroupSync(b *ir.Block) { Call(b, "llvm.dx.group.memory.barrier.with.group.sync", types.Void) }

// A Binding says where a resource is. Its type decides between the t, u, b and s registers.
type Binding struct {
	Register, Space int

	// For an array of resources.
	Count      int         // its length, or -1 if it is unbounded
	Index      value.Value // an i32 that picks one, from 0
	NonUniform bool        // the threads of a wave may differ on Index
}

// Handle gives the handle of the resource at a binding.
func Handle(b *ir.Block, t *HandleType, at Binding) *ir.InstCall {
	if at.Count == 0 {
		at.Count = 1
	}
	if at.Index == nil {
		at.Index = i32(0)
	}
	if at.NonUniform {
		at.Index = Call(b, "llvm.dx.resource.nonuniformindex", types.I32, at.Index)
	}
	noName := constant.NewNull(types.I8Ptr)
	return Call(b, "llvm.dx.resource.handlefrombinding", t, i32(at.Space), i32(at.Register), i32(at.Count), at.Index, noName)
}

// typeOf panics for a handle of the wrong kind, as llir does for an operand of the wrong type.
func typeOf(handle value.Value, wanted string, fits func(*HandleType) bool) *HandleType {
	t, ok := handle.Type().(*HandleType)
	if !ok || !fits(t) {
		panic(fmt.Sprintf("llir: expected the handle of %s, got %v", wanted, handle.Type()))
	}
	return t
}

func (t *HandleType) holdsBytes() bool     { return t.name == "dx.RawBuffer" && t.element.Equal(types.I8) }
func (t *HandleType) holdsConstants() bool { return t.name == "dx.CBuffer" }
func (t *HandleType) isTexture() bool      { return t.dimensions > 0 }
func (t *HandleType) holdsElements() bool {
	return t.element != nil && !t.holdsBytes() && !t.holdsConstants()
}

func pointer(b *ir.Block, t *types.PointerType, handle, index value.Value) *ir.InstCall {
	return Call(b, "llvm.dx.resource.getpointer", t, handle, index)
}

// Element points to an element of a structured or typed buffer, or to a texel, for loads, stores and atomics.
// The index is an i32, or a vector of them for a texture with several coordinates.
func Element(b *ir.Block, handle, index value.Value) *ir.InstCall {
	t := typeOf(handle, "a structured buffer, a typed buffer or a texture", (*HandleType).holdsElements)
	return pointer(b, types.NewPointer(t.element), handle, index)
}

// Bytes points to a value of type t at an offset in a byte-address buffer.
func Bytes(b *ir.Block, t types.Type, handle, offset value.Value) *ir.InstCall {
	typeOf(handle, "a byte-address buffer", (*HandleType).holdsBytes)
	return pointer(b, types.NewPointer(t), handle, offset)
}

// Member points to a member of a constant buffer, counted from 0.
func Member(b *ir.Block, handle value.Value, member int) *ir.InstGetElementPtr {
	t := typeOf(handle, "a constant buffer", (*HandleType).holdsConstants)
	contents := pointer(b, &types.PointerType{ElemType: t.element, AddrSpace: constantSpace}, handle, i32(0))
	return b.NewGetElementPtr(t.element, contents, i32(0), i32(member))
}

// SampleLevel samples a mip level of a texture. The level is a float, and the coordinates are a float or a vector of them.
func SampleLevel(b *ir.Block, texture, sampler, coordinates, level value.Value) *ir.InstCall {
	t := typeOf(texture, "a texture", (*HandleType).isTexture)
	noOffset := i32(0)
	if t.dimensions > 1 {
		noOffset = constant.NewZeroInitializer(types.NewVector(uint64(t.dimensions), types.I32))
	}
	return Call(b, "llvm.dx.resource.samplelevel", t.element, texture, sampler, coordinates, level, noOffset)
}
