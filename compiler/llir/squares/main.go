// Squares builds a compute shader in Go, and writes its container to the file that it is given.
// Each thread stores the square of its number in the structured buffer at u0.
package main

import (
	"errors"
	"fmt"
	"os"

	"github.com/llir/llvm/ir/types"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/compiler/llir"
)

func main() {
	if len(os.Args) != 2 {
		fmt.Fprintln(os.Stderr, "usage: squares OUT.dxbc")
		os.Exit(2)
	}
	if err := write(os.Args[1]); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func write(path string) error {
	m := llir.NewModule()
	f := m.NewFunc("main", types.Void)
	llir.MarkCompute(f, 8, 1, 1)

	b := f.NewBlock("")
	squares := llir.Handle(b, llir.StructuredBuffer(types.I32, llir.Writable), llir.Binding{Register: 0})
	id := llir.ThreadID(b, 0)
	b.NewStore(b.NewMul(id, id), llir.Element(b, squares, id))
	b.NewRet(nil)

	result := llir.Compile(m, playground.Request{ShaderModel: "6.0"})
	if !result.Valid {
		return errors.New(result.Diagnostics.String())
	}
	return os.WriteFile(path, result.Container, 0o666)
}
