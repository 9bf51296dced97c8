package signature

import (
	"os"
	"testing"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/testenv"
	"github.com/dxplay/dxplay/compiler/ir"
)

func TestPackingMatchesDXC(t *testing.T) {
	for _, path := range testenv.Shared(t, "corpus/*/*/dxc.ll") {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		m, err := ir.Parse(path, string(text))
		if err != nil {
			t.Fatal(err)
		}
		p, err := dxil.Load(m)
		if err != nil {
			t.Fatal(err)
		}
		for _, e := range p.Entries {
			if e.Stage == dxil.Vertex || e.Stage == dxil.Pixel {
				repack(t, p, e, dxil.In)
				repack(t, p, e, dxil.Out)
			}
		}
	}
}

func repack(t *testing.T, p *dxil.Program, e *dxil.Entry, d dxil.Direction) {
	var ours dxil.Signature
	for _, theirs := range e.Signature(d) {
		unpacked := *theirs
		unpacked.StartRow, unpacked.StartCol = dxil.Unpacked, dxil.Unpacked
		ours = append(ours, &unpacked)
	}
	pack(ours, e.Stage, d, p.Flags&dxil.UseNativeLowPrecision != 0)
	for i, theirs := range e.Signature(d) {
		if ours[i].StartRow != theirs.StartRow || ours[i].StartCol != theirs.StartCol {
			t.Errorf("%s: %v %s is at %d:%d, want %d:%d", p.Module.Name, d, theirs.Name, ours[i].StartRow, ours[i].StartCol, theirs.StartRow, theirs.StartCol)
		}
	}
}
