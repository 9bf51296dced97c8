package llir_test

import (
	"fmt"

	"github.com/llir/llvm/ir/types"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/compiler/llir"
)

// This shader multiplies each number of a buffer by a constant.
func Example() {
	m := llir.NewModule()
	f := m.NewFunc("main", types.Void)
	llir.MarkCompute(f, 4, 1, 1)

	b := f.NewBlock("")
	constants := llir.Handle(b, llir.ConstantBuffer(types.NewStruct(types.Float)), llir.Binding{Register: 0})
	numbers := llir.Handle(b, llir.StructuredBuffer(types.Float, llir.Writable), llir.Binding{Register: 0})
	factor := b.NewLoad(types.Float, llir.Member(b, constants, 0))
	number := llir.Element(b, numbers, llir.ThreadID(b, 0))
	b.NewStore(b.NewFMul(b.NewLoad(types.Float, number), factor), number)
	b.NewRet(nil)

	result := llir.Compile(m, playground.Request{ShaderModel: "6.0"})
	fmt.Print(result.Diagnostics)
	for _, f := range result.DXIL.Funcs {
		fmt.Println(f.Name())
	}

	run := playground.Run(playground.RunRequest{
		Request: playground.Request{Files: []playground.File{{Data: result.Container}}},
		Pipeline: playground.File{Data: []byte(`
Shaders: [{Stage: Compute, Entry: main}]
Buffers:
  - {Name: Numbers, Format: Float32, Stride: 4, Data: [1, 2, 3, 4]}
  - {Name: Constants, Format: Float32, Data: [2.5]}
DescriptorSets:
  - Resources:
      - {Name: Numbers, Kind: RWStructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}
      - {Name: Constants, Kind: ConstantBuffer, DirectXBinding: {Register: 0, Space: 0}}
`)},
	})
	fmt.Println(run.Buffers[0].Parts[0].Values)
	// Unordered output:
	// main
	// dx.op.createHandle
	// dx.op.cbufferLoadLegacy.f32
	// dx.op.threadId.i32
	// dx.op.bufferLoad.f32
	// dx.op.bufferStore.f32
	// [2.5 5 7.5 10]
}
