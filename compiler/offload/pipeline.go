// Package offload reads, writes and runs the pipeline files of llvm/offload-test-suite. Such a file gives
// the buffers of a dispatch or a draw, where they are bound, and what they must hold afterwards.
//
// Programs call the root package's Run. Apart from Check and Mismatch, which its result holds,
// this package may change in any release.
package offload

import (
	"fmt"

	"github.com/dxplay/dxplay/compiler/internal/interp"
)

// Limits on a pipeline file.
const (
	maxFileSize    = 1 << 20            // the YAML library takes up to 250 bytes of memory for each byte
	maxNodes       = maxFileSize / 2    // as many as the densest list has, so that the tree and the buffers fit in memory together
	maxBufferBytes = 256 << 20          // all buffers together
	maxCompared    = maxBufferBytes / 2 // bytes, by all results together
	maxArrayParts  = 1 << 16            // all buffers together, and all bindings together
	maxMipLevels   = 16
	maxTextureSide = 1 << 16
)

// A Pipeline is one dispatch of a compute shader, or one draw.
type Pipeline struct {
	Groups  [3]uint32
	Buffers []*Buffer

	shaders        position  // of the list
	stages         string    // that it names, as stageList gives them
	graphics       *graphics // nil for a dispatch
	results        []result
	sets           [][]resource
	rootParameters []rootParameter
}

// A Buffer is named data: a resource's contents, or the values expected of one.
type Buffer struct {
	Name     string
	Format   Format
	Channels int
	Stride   int      // 0 unless it holds structures
	Parts    [][]byte // one for each resource of an array, all of one size
	Counters []uint32 // one for each part, once bound with a counter
	Writable bool     // bound as a UAV, or drawn to

	extent interp.Extent
}

// Size returns a texture's width, height and depth, or zeros for a buffer that has no OutputProps.
func (b *Buffer) Size() [3]int { return b.extent.Size }

func (b *Buffer) texelFormat() interp.TexelFormat {
	return interp.TexelFormat{Number: b.Format.number, Size: b.Format.Size, Channels: b.Channels}
}

// ElementSize returns the size in bytes of a structure or texel.
func (b *Buffer) ElementSize() int {
	if b.Stride > 0 {
		return b.Stride
	}
	return b.Format.Size * b.Channels
}

// A resource is a view of a buffer, or a sampler, and the place where it is bound.
type resource struct {
	at         position
	name       string
	kind       resourceKind
	buffer     *Buffer
	sampler    *interp.Sampler
	hasCounter bool
	unmapped   int // bytes at the end of a reserved resource that have no tile

	inHeap bool // index is a place in the descriptor heap, not a register
	index  uint32
	space  uint32
}

// A rootParameter supplies one parameter of the shader's root signature.
type rootParameter struct {
	at       position
	isTable  bool
	resource resource // the constants or the descriptor
}

type position struct{ line, column int }

// An Error is a fault in a pipeline file. Line and Column start at 1, and are 0 where unknown.
type Error struct {
	Line, Column int
	Message      string
	Notes        []string
}

func (e *Error) Error() string { return fmt.Sprintf("%d:%d: %s", e.Line, e.Column, e.Message) }

func (p position) errorf(format string, args ...any) *Error {
	return &Error{Line: p.line, Column: p.column, Message: fmt.Sprintf(format, args...)}
}
