package printer

import (
	"fmt"

	"github.com/dxplay/dxplay/compiler/internal/disasm"
	"github.com/dxplay/dxplay/compiler/internal/dxil"
)

// classWords holds a class's name, and the prefixes of its IDs and of its registers.
var classWords = [...]struct{ name, id, register string }{
	dxil.SRV: {"texture", "T", "t"}, dxil.UAV: {"UAV", "U", "u"}, dxil.CBV: {"cbuffer", "CB", "cb"}, dxil.Sampler: {"sampler", "S", "s"},
}

// Bindings is the output of dxil-pretty-printer. It differs from DXC's table in its words and widths.
func Bindings(p *dxil.Program) string {
	const row = "; %-30s %10s %7s %11s %7s %14s %9s"
	var l listing
	l.line(";\n; Resource Bindings:\n;")
	l.line(row, "Name", "Type", "Format", "Dim", "ID", "HLSL Bind", "Count")
	l.line("; ------------------------------ ---------- ------- ----------- ------- -------------- ---------")
	for _, r := range p.Bindings() {
		words := classWords[r.Class]
		register := fmt.Sprint(words.register, r.LowerBound)
		if r.Space != 0 {
			register += fmt.Sprint(",space", r.Space)
		}
		count := fmt.Sprint(r.Count)
		if r.Count == dxil.Unbounded {
			count = "unbounded"
		}
		format, dimension := disasm.ShapeOf(r)
		l.line(row, r.Name, words.name, format, dimension, fmt.Sprint(words.id, r.ID), register, count)
	}
	l.line(";")
	return l.String()
}
