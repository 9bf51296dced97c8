package bitcode

import (
	"errors"
	"fmt"

	"github.com/dxplay/dxplay/compiler/internal/bitstream"
	"github.com/dxplay/dxplay/container"
)

// entriesPerGroup splits a long block, so that no field has more children than a page can show.
const entriesPerGroup = 1000

// Describe returns fields for the blocks of bitcode that starts at an offset in its file. They account for
// every byte, even of corrupt bitcode. A block is read only when its children are asked for.
func Describe(data []byte, offset int) []container.Field {
	start, end, err := unwrap(data)
	if err != nil {
		return appendBytes(nil, "Unreadable bytes", err.Msg, offset, len(data))
	}
	fields := appendBytes(nil, "Wrapper", "", offset, start)
	fields = appendBytes(fields, "Magic", "BC 0xC0DE", offset+start, len(magic))
	top := span{in: bitstream.NewReader(data[start:end], len(magic)), block: topLevel, base: offset + start, end: int64(end-start) * 8}
	return appendBytes(append(fields, top.fields()...), "Padding", "", offset+end, len(data)-end)
}

func appendBytes(fields []container.Field, name, value string, offset, size int) []container.Field {
	if size == 0 {
		return fields
	}
	return append(fields, container.Field{Name: name, Value: value, Offset: offset, Size: size})
}

const topLevel = 1<<32 - 1

// A span is the entries of one block from where a reader stands.
type span struct {
	in     *bitstream.Reader
	block  uint32
	base   int   // the stream's offset in the file
	end    int64 // the bit at which the span ends
	modern bool  // an identification block has gone by, which LLVM 3.7 does not write
}

// field makes a field of the bytes that hold the bits from one place to another.
func (s *span) field(name, value string, from, to int64) container.Field {
	return container.Field{Name: name, Value: value, Offset: s.base + int(from/8), Size: int((to+7)/8 - from/8)}
}

func (s *span) fork() span {
	fork := *s
	fork.in = s.in.Fork()
	return fork
}

// fields lists the entries, or groups of them if there are many.
func (s span) fields() []container.Field {
	var groups []container.Field
	for rest, first := s.fork(), 1; rest.in.Bit() < s.end; {
		group := rest.fork()
		count := rest.skip(entriesPerGroup)
		group.end = rest.in.Bit()
		if count < entriesPerGroup {
			group.end = s.end
		}
		groups = append(groups, s.field(fmt.Sprintf("Entries %d to %d", first, first+count-1), "", group.in.Bit(), group.end))
		groups[len(groups)-1].Children = group.entries
		if count < entriesPerGroup {
			break
		}
		first += count
	}
	if len(groups) == 1 {
		return groups[0].Children()
	}
	return groups
}

// skip passes over at most limit entries. It counts fewer at the span's end, and before a fault.
func (s *span) skip(limit int) (count int) {
	for ; count < limit && s.in.Bit() < s.end; count++ {
		e, err := s.in.Next()
		if err != nil || e.Kind == bitstream.BlockStart && s.leave(e.Code) != nil {
			break
		}
	}
	return count
}

// leave passes the block just entered. Later blocks need what an info block defines.
func (s *span) leave(block uint32) error {
	s.modern = s.modern || block == blockIdentification
	for block == bitstream.InfoBlock {
		e, err := s.in.Next()
		if err == nil && e.Kind == bitstream.BlockStart {
			err = s.in.Skip()
		} else if err == nil && e.Kind == bitstream.BlockEnd {
			return nil
		}
		if err != nil {
			return err
		}
	}
	return s.in.Skip()
}

// entries gives a field for each entry. After a fault, one field covers the rest of the span.
func (s span) entries() (fields []container.Field) {
	s = s.fork()
	for at := s.in.Bit(); at < s.end; at = s.in.Bit() {
		e, err := s.in.Next()
		switch {
		case err != nil:
		case e.Kind == bitstream.BlockStart:
			fields = append(fields, s.blockField(e))
			at = s.in.Bit() + s.in.Remaining()
			err = s.leave(e.Code)
		case e.Kind == bitstream.BlockEnd:
			fields = append(fields, s.field("End of block", "", at, s.in.Bit()))
		case e.Kind == bitstream.Definition:
			fields = append(fields, s.field("Abbreviation", e.Abbrev.String(), at, s.in.Bit()))
		default:
			fields = append(fields, s.field(recordTitle(s.block, e.Code), describeRecord(s.block, e, s.modern), at, s.in.Bit()))
		}
		if fault, ok := errors.AsType[*Error](err); ok && at < s.end {
			return append(fields, s.field("Unreadable bytes", fault.Msg, at, s.end))
		} else if err != nil {
			break
		}
	}
	return fields
}

func recordTitle(block, code uint32) string {
	name := recordName(block, code)
	if name[0] <= '9' {
		return "Record " + name
	}
	return name
}

// blockField describes the block just entered.
func (s *span) blockField(e *bitstream.Entry) container.Field {
	inner := s.fork()
	inner.block, inner.end = e.Code, s.in.Bit()+s.in.Remaining()
	header := s.field("Start of block", fmt.Sprintf("ID %d", e.Code), e.Bit, s.in.Bit())
	field := s.field(blockName(e.Code)+" block", "", e.Bit, inner.end)
	field.Children = func() []container.Field { return append([]container.Field{header}, inner.fields()...) }
	return field
}
