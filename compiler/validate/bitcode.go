package validate

import (
	"errors"
	"fmt"
	"io"

	"github.com/dxplay/dxplay/compiler/internal/bitcode"
	"github.com/dxplay/dxplay/compiler/internal/bitstream"
	"github.com/dxplay/dxplay/compiler/ir"
)

// This file checks that bitcode has nothing that came after LLVM 3.7.

// readBitcode reads a module as strictly as LLVM 3.7 does. Our own reader also takes later formats.
func readBitcode(data []byte) (*ir.Module, error) {
	m, err := bitcode.Read(data)
	if err != nil {
		return nil, err
	}
	const magicSize = 4
	stream := bitstream.NewReader(data, magicSize)
	for open := []uint32{0}; ; {
		entry, err := stream.Next()
		if errors.Is(err, io.EOF) {
			return m, nil
		} else if err != nil {
			return nil, err
		}
		switch entry.Kind {
		case bitstream.BlockStart:
			open = append(open, entry.Code)
		case bitstream.BlockEnd:
			open = open[:len(open)-1]
		}
		if what := afterLLVM37(entry, open[len(open)-1]); what != "" {
			return nil, fmt.Errorf("LLVM 3.7 has no %s (bitcode offset %#x)", what, entry.Bit/8)
		}
	}
}

// afterLLVM37 names what an entry of a block uses that came later, if anything.
func afterLLVM37(e *bitstream.Entry, block uint32) string {
	const (
		module, attributeGroups, function, identification, types, lastBlock = 8, 10, 12, 13, 17, 18
		versionRecord, lastType, lastInstruction                            = 1, 21, 47
	)
	switch {
	case e.Kind == bitstream.BlockStart && (block > lastBlock || block == identification || block != bitstream.InfoBlock && block < module):
		return fmt.Sprint("block with ID ", block)
	case e.Kind != bitstream.Record:
	case block == module && e.Code == versionRecord && len(e.Ops) > 0 && e.Ops[0] > 1:
		return fmt.Sprint("module version ", e.Ops[0])
	case block == types && e.Code > lastType:
		return fmt.Sprint("type with code ", e.Code)
	case block == function && e.Code > lastInstruction:
		return fmt.Sprint("instruction with code ", e.Code)
	case block == attributeGroups && len(e.Ops) > 2:
		return laterAttribute(e.Ops[2:])
	}
	return ""
}

// laterAttribute names the first attribute of a group's record that LLVM 3.7 does not have, if any.
func laterAttribute(ops []uint64) string {
	const flag, number, key, keyAndValue, lastKind = 0, 1, 3, 4, 45
	for i := 0; i+1 < len(ops); {
		switch form := ops[i]; {
		case form == key || form == keyAndValue:
			for strings := form - key + 1; strings > 0 && i+1 < len(ops); {
				i++
				if ops[i] == 0 {
					strings--
				}
			}
			i++
		case form != flag && form != number || ops[i+1] > lastKind:
			return fmt.Sprint("attribute of kind ", ops[i+1])
		default:
			i += 2 + int(form)
		}
	}
	return ""
}
