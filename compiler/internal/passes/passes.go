// Package passes holds the pipeline's one table. The passes themselves are in the packages below it.
package passes

import (
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/passes/cbufferaccess"
	"github.com/dxplay/dxplay/compiler/internal/passes/convergence"
	"github.com/dxplay/dxplay/compiler/internal/passes/datascalarization"
	"github.com/dxplay/dxplay/compiler/internal/passes/dce"
	"github.com/dxplay/dxplay/compiler/internal/passes/debuginfo"
	"github.com/dxplay/dxplay/compiler/internal/passes/embed"
	"github.com/dxplay/dxplay/compiler/internal/passes/finalizelinkage"
	"github.com/dxplay/dxplay/compiler/internal/passes/fixirreducible"
	"github.com/dxplay/dxplay/compiler/internal/passes/flattenarrays"
	"github.com/dxplay/dxplay/compiler/internal/passes/forwardhandleaccesses"
	"github.com/dxplay/dxplay/compiler/internal/passes/globaldce"
	"github.com/dxplay/dxplay/compiler/internal/passes/globalopt"
	"github.com/dxplay/dxplay/compiler/internal/passes/handlecopies"
	"github.com/dxplay/dxplay/compiler/internal/passes/inline"
	"github.com/dxplay/dxplay/compiler/internal/passes/instsimplify"
	"github.com/dxplay/dxplay/compiler/internal/passes/intrinsicexpansion"
	"github.com/dxplay/dxplay/compiler/internal/passes/legalize"
	"github.com/dxplay/dxplay/compiler/internal/passes/libraryparameters"
	"github.com/dxplay/dxplay/compiler/internal/passes/loopunroll"
	"github.com/dxplay/dxplay/compiler/internal/passes/memintrinsics"
	"github.com/dxplay/dxplay/compiler/internal/passes/narrowcopies"
	"github.com/dxplay/dxplay/compiler/internal/passes/oldclang"
	"github.com/dxplay/dxplay/compiler/internal/passes/oplower"
	"github.com/dxplay/dxplay/compiler/internal/passes/pointermerges"
	"github.com/dxplay/dxplay/compiler/internal/passes/postoptimizationvalidation"
	"github.com/dxplay/dxplay/compiler/internal/passes/prepare"
	"github.com/dxplay/dxplay/compiler/internal/passes/removeunusedresources"
	"github.com/dxplay/dxplay/compiler/internal/passes/resourceaccess"
	"github.com/dxplay/dxplay/compiler/internal/passes/resourceimplicitbinding"
	"github.com/dxplay/dxplay/compiler/internal/passes/rootsignature"
	"github.com/dxplay/dxplay/compiler/internal/passes/scalarizer"
	"github.com/dxplay/dxplay/compiler/internal/passes/signatures"
	"github.com/dxplay/dxplay/compiler/internal/passes/simplifycfg"
	"github.com/dxplay/dxplay/compiler/internal/passes/sroa"
	"github.com/dxplay/dxplay/compiler/internal/passes/striphints"
	"github.com/dxplay/dxplay/compiler/internal/passes/translatemetadata"
)

// Embed is the pass that gives the bitcode, without which there is no container.
const Embed = "dxil-embed"

// table is the default pipeline. The test of this package gives the reasons for its order.
var table = []Pass{
	{"dxil-finalize-linkage", AnyIR, finalizelinkage.Run,
		"Picks the entry point, settles its denormal mode, resolves aliases, and makes every other function and variable internal."},
	{"dxil-old-clang", AnyIR, oldclang.Run,
		"Mends, or warns of, the code in which Clang 22 and older are known to say something else than the HLSL did."},
	{"dxil-convergence", AnyIR, convergence.Run,
		"Keeps a wave operation that comes before a break or a return inside its loop, by a branch that is never taken, and lifts derivatives out of branches that split a quad."},
	{"dxil-strip-hints", AnyIR, striphints.Run,
		"Removes assumptions, lifetime markers and convergence tokens, which only inform an optimizer."},
	{"dxil-cbuffer-access", OpaqueIR, cbufferaccess.Run,
		"Replaces the globals that stand for a constant buffer's members with pointers into the buffer."},
	{"inline", OpaqueIR, inline.Run,
		"Replaces each call of a defined function with its body."},
	{"globaldce", AnyIR, globaldce.Run,
		"Removes the functions and variables that nothing needs."},
	{"dxil-signatures", AnyIR, signatures.Run,
		"Names a vertex or pixel shader's inputs and outputs, and reads and writes them a component at a time."},
	{"dxil-handle-copies", OpaqueIR, handlecopies.Run,
		"Makes resource handles that the optimizer copied as integers move as handles again."},
	{"dxil-library-parameters", OpaqueIR, libraryparameters.Run,
		"In a library, copies what pointer parameters point to into locals, and back."},
	{"globalopt", OpaqueIR, globalopt.Run,
		"Makes static variables constant if they are never written, and local if only an entry point uses them."},
	{"sroa", OpaqueIR, sroa.Run,
		"Splits local variables into scalars and keeps those in registers."},
	{"instsimplify", AnyIR, instsimplify.Run,
		"Folds constants, identities, and branches whose way is known."},
	{"simplifycfg", AnyIR, simplifycfg.Run,
		"Removes unreachable blocks, and joins blocks that always run together."},
	{"loop-unroll", OpaqueIR, loopunroll.Run,
		"Unrolls the loops that choose between resources, or compute a texel offset, and run a constant number of times."},
	{"dxil-forward-handle-accesses", OpaqueIR, forwardhandleaccesses.Run,
		"Replaces each load of a resource handle from a global with the call that made the handle."},
	{"dxil-pointer-merges", OpaqueIR, pointermerges.Run,
		"Turns phis, selects and comparisons of pointers into those of offsets, branching where the target varies."},
	{"dxil-mem-intrinsics", OpaqueIR, memintrinsics.Run,
		"Expands memcpy, memmove and memset into loads and stores, in a loop where they are many, and interlocked calls into atomicrmw."},
	{"dxil-narrow-copies", OpaqueIR, narrowcopies.Run,
		"Makes 64-bit loads and stores of narrower data move 32-bit words, so that they need no optional feature."},
	{"dxil-resource-access", OpaqueIR, resourceaccess.Run,
		"Turns loads, stores and atomics through pointers into resources into calls on their handles, and memory orderings into barriers."},
	{"dxil-intrinsic-expansion", OpaqueIR, intrinsicexpansion.Run,
		"Rewrites the intrinsics that DXIL lacks in terms of those that it has."},
	{"dxil-data-scalarization", OpaqueIR, datascalarization.Run,
		"Splits loads and stores of vectors, arrays and structs into those of scalars."},
	{"scalarizer", OpaqueIR, scalarizer.Run,
		"Splits operations on vectors, arrays and structs into those on scalars."},
	{"dxil-flatten-arrays", OpaqueIR, flattenarrays.Run,
		"Rebuilds each variable in memory as one-dimensional arrays of scalars, by how it is accessed."},
	{"dxil-legalize", OpaqueIR, legalize.Run,
		"Removes the integer widths, freeze, undefined operands and unreachable that DXIL does not allow, and i64 that only holds two words."},
	{"fix-irreducible", AnyIR, fixirreducible.Run,
		"Gives each loop that has several entries a single one."},
	{"dce", AnyIR, dce.Run,
		"Removes the instructions that no effect depends on."},
	{"dxil-remove-unused-resources", OpaqueIR, removeunusedresources.Run,
		"Removes the handles that nothing uses, so that their resources take no register."},
	{"dxil-resource-implicit-binding", OpaqueIR, resourceimplicitbinding.Run,
		"Gives each resource that has no register the first free one."},
	{"dxil-post-optimization-validation", OpaqueIR, postoptimizationvalidation.Run,
		"Refuses resources whose registers overlap, and counters that go both up and down."},
	{"dxil-op-lower", OpaqueIR, oplower.Run,
		"Replaces each intrinsic with the dx.op calls that the shader model calls for."},
	{"dxil-root-signature", Lowered, rootsignature.Run,
		"Turns !dx.rootsignatures into the container's root signature, and checks it against the bindings."},
	{"dxil-translate-metadata", Lowered, translatemetadata.Run,
		"Describes the entry points and resources in DXIL's metadata, and works out the shader flags."},
	{"dxil-prepare", DXIL, prepare.Run,
		"Leaves only what LLVM 3.7 can say: typed pointers, fsub for fneg, undef for poison, and older attributes."},
	{"dxil-debug-info", DXIL, debuginfo.Run,
		"Rewrites debug info in LLVM 3.7's form, or strips it."},
	{Embed, DXIL, embed.Run,
		"Writes the module as LLVM 3.7 bitcode for the container; debug info goes into a copy of its own."},
}

// All returns the default pipeline.
func All() []Pass { return slices.Clone(table) }
