package playground

import "github.com/dxplay/dxplay/compiler/offload"

// MaxRunValues is how many values a RunBuffer lists as text, over all its parts.
const MaxRunValues = 1 << 16

// maxListedValues is how many values the buffers of a run list between them.
const maxListedValues = 32 * MaxRunValues

// A RunRequest is a compute shader, or the shaders of a draw, and what to run it on.
type RunRequest struct {
	// Request holds the shader, and says how to compile it. A container is run as it is.
	// A pixel shader by itself is drawn over a rectangle.
	Request
	// Pixel holds the pixel shader of a draw whose vertex shader is in Request. Otherwise it has no Files.
	Pixel Request
	// Pipeline is a pipeline file of llvm/offload-test-suite. If its Data is nil, Run makes one up.
	Pipeline File
	// Settings change that file, as the fields of the page's Run view do. A link holds them.
	Settings []offload.Setting
	// Textures replace the size and the contents of the pipeline's buffers that they name.
	Textures []Texture
	// WaveSize is a power of two from 4 to 128, or 0 for 32. The shader's own WaveSize wins.
	WaveSize int
	// Steps is how many instructions the threads of one group, or of one wave of a draw, may run between them, or 0 for 100 million.
	Steps int64
	// OmitValues leaves each RunPart's Values empty, which saves spelling them.
	OmitValues bool
	// Origins are those of the Result whose container is run. With them, messages name the input's
	// lines rather than those of the container's disassembly.
	Origins []Origin
	// PixelOrigins are the same for Pixel.
	PixelOrigins []Origin

	// Trace is a thread whose steps are to be recorded in the result's Trace.
	Trace *Thread
	// TraceWriter takes the place of Trace, and picks the last thread that wrote any byte of a cell.
	// That takes a second run, as far as the thread.
	TraceWriter *Cell
	// Progress is called before the first thread runs, and then about every million steps, between two groups or waves.
	Progress func(RunProgress) `json:"-"`
}

// A RunProgress is the state of a run that has not ended.
type RunProgress struct {
	Done, Total int    // groups; for a draw, pixels, of as many as a render target has
	Pipeline    string // as in RunResult
	// Buffers have no Values. Their Bytes are the memory that the run goes on writing: copy what you keep.
	Buffers []RunBuffer
}

// A Texture is a picture for one of the pipeline's buffers. Package picture makes one of a PNG file.
type Texture struct {
	Buffer        string
	Width, Height int
	Pixels        []byte // red, green, blue and alpha, not premultiplied, top row first
	Optional      bool   // it is passed over unless a shader has the buffer as a texture
}

// A RunResult is what a run gave. Each check that fails is also an error among the Diagnostics.
type RunResult struct {
	Diagnostics Diagnostics
	Log         string // what plugins printed during the compile

	Pipeline string // the pipeline file that Run made up, if it was given none

	WaveSize int // the one that was used, which may be the shader's own; 0 if no thread ran
	// Trace is nil unless the request asks for one, and its thread ran or its cell was written.
	// A run that fails has the steps up to the failure.
	Trace *Trace

	// The rest is set only if the shader ran to its end.
	Finished bool
	Steps    int64       // instructions run, counted once for each thread
	Buffers  []RunBuffer // those that fail a check, and then the others, each in the pipeline's order
	Targets  []string    // the buffers that a draw wrote SV_Target0, SV_Target1, ... to; none for a dispatch
	Checks   []offload.Check
}

// A RunBuffer is one of the pipeline's buffers after the run.
type RunBuffer struct {
	Name                 string
	Format               string // as in the pipeline file: Int32, Float32, Hex16, ...
	Stride, Channels     int    // likewise; 0 and 1 where the file gives none
	Columns              int    // values in one element, structure or texel
	Writable             bool   // bound as a UAV, or drawn to
	Width, Height, Depth int    // of a texture; 0 for any other buffer
	Len                  int    // values in each part
	Failed               bool   // it is the Actual of a check that failed
	DroppedStores        int64  // stores and atomic operations that fell outside it
	Parts                []RunPart
}

// A RunPart is one resource of a buffer. Only a buffer with an ArraySize has several.
type RunPart struct {
	Values  []string // the first ones, as a pipeline file writes them
	Bytes   []byte   `json:"-"` // all of it, little-endian
	Counter *uint32  // if it was bound with one
}
