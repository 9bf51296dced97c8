package bitcode

import (
	"errors"
	"fmt"
	"io"

	"github.com/dxplay/dxplay/compiler/internal/bitstream"
	"github.com/dxplay/dxplay/compiler/ir"
)

// The last codes that LLVM 3.7 has.
const (
	lastOldBlock       = blockUseLists
	lastOldType        = typeFunction
	lastOldInstruction = 47 // landingpad
)

// ReadLLVM37 is like Read, but refuses the blocks, records and attributes that came after LLVM 3.7, as Microsoft's
// validator does.
func ReadLLVM37(data []byte) (*ir.Module, error) {
	m, err := Read(data)
	if err != nil {
		return nil, err
	}
	stream := bitstream.NewReader(data, len(magic))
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
	switch {
	case e.Kind == bitstream.BlockStart && (block > lastOldBlock || block == blockIdentification || block != bitstream.InfoBlock && block < blockModule):
		return fmt.Sprint("block with ID ", block)
	case e.Kind != bitstream.Record:
	case block == blockModule && e.Code == moduleVersion && len(e.Ops) > 0 && e.Ops[0] > 1:
		return fmt.Sprint("module version ", e.Ops[0])
	case block == blockTypes && e.Code > lastOldType:
		return fmt.Sprint("type with code ", e.Code)
	case block == blockFunction && e.Code > lastOldInstruction:
		return fmt.Sprint("instruction with code ", e.Code)
	case block == blockAttributeGroups && len(e.Ops) > 2:
		return laterAttribute(e.Ops[2:])
	}
	return ""
}

// laterAttribute names the first attribute of a group's record that LLVM 3.7 does not have, if any.
func laterAttribute(ops []uint64) string {
	for i := 0; i+1 < len(ops); {
		switch form := ops[i]; {
		case form == attrKey || form == attrKeyValue:
			// Skip one or two strings, which end in zeros.
			for strings := form - attrKey + 1; strings > 0 && i+1 < len(ops); {
				i++
				if ops[i] == 0 {
					strings--
				}
			}
			i++
		case form != attrPlain && form != attrInt || ops[i+1] > lastOldAttribute:
			return fmt.Sprint("attribute of kind ", ops[i+1])
		default:
			i += 2 + int(form)
		}
	}
	return ""
}
