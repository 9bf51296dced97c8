package bitcode

import (
	"github.com/dxplay/dxplay/compiler/internal/bitstream"
	"github.com/dxplay/dxplay/compiler/ir"
)

// A symbol is an entry of a symbol table. It is collected while its instruction is written, which saves a second
// walk over the function.
type symbol struct {
	name    string
	id      uint32
	isBlock bool
}

func (w *writer) addSymbol(v *ir.Value, id uint32) {
	if v.Name != "" {
		w.symbols = append(w.symbols, symbol{v.Name, id, v.Op == ir.OpLabel})
	}
}

func (w *writer) symbolBlock() {
	if len(w.symbols) == 0 {
		return
	}
	w.out.Enter(blockSymbols, 4)
	for _, s := range w.symbols {
		code, narrow, wide := uint32(symbolValue), w.abbrevs.symbol6, w.abbrevs.symbol8
		if s.isBlock {
			code, narrow, wide = symbolBlock, w.abbrevs.blockSymbol6, w.abbrevs.blockSymbol8
		}
		w.add(uint64(s.id))
		w.addText(s.name)
		if bitstream.IsChar6(s.name) {
			w.emit(narrow, code)
		} else {
			w.emit(wide, code)
		}
	}
	w.out.End()
	w.symbols = w.symbols[:0]
}
