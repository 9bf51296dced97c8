package validate

import (
	"errors"

	"github.com/dxplay/dxplay/container"
)

// This file points findings about a container at the bytes that are at fault, for the hex view.

// The sizes of the headers of a container and of each part.
const headerSize, partHeaderSize = 32, 8

// maxRanges bounds the ranges of one finding. The last one takes in all further differences.
const maxRanges = 32

// atBytes runs a check, and points at the given bytes from each of its findings that names none.
func (r *reporter) atBytes(where []container.ByteRange, check func()) {
	first := len(r.findings)
	check()
	for i := first; i < len(r.findings); i++ {
		if r.findings[i].Bytes == nil {
			r.findings[i].Bytes = where
		}
	}
}

func (r *reporter) reportBytes(rule Rule, where container.ByteRange, format string, args ...any) {
	r.atBytes([]container.ByteRange{where}, func() { r.report(rule, 0, format, args...) })
}

// reportUnreadable reports an error of the container's reader, if there is one, at the byte that it names.
func (r *reporter) reportUnreadable(rule Rule, err error, fileSize int) {
	var where []container.ByteRange
	if fault, ok := errors.AsType[*container.Error](err); ok && fileSize > 0 {
		where = []container.ByteRange{{Offset: min(fault.Offset, fileSize-1), Size: 1}}
	}
	r.atBytes(where, func() { r.reportError(rule, err) })
}

// reportBrokenFile reports an error of container.Read. A part that the file cuts short is blamed whole.
func (r *reporter) reportBrokenFile(file *container.Container, err error, fileSize int) {
	fault, ok := errors.AsType[*container.Error](err)
	if last := len(file.Parts) - 1; ok && last >= 0 && fault.Offset == file.Parts[last].Offset {
		r.reportBytes(contentInvalid, wholePart(file.Parts[last]), "%v", err)
		return
	}
	r.reportUnreadable(contentInvalid, err, fileSize)
}

// wholePart includes the part's header.
func wholePart(part container.Part) container.ByteRange {
	return container.ByteRange{Offset: part.Offset - partHeaderSize, Size: partHeaderSize + len(part.Data)}
}

// differences returns the runs in which a part differs from what it should hold.
// Where no single bytes are to blame, it returns the whole part.
func differences(part container.Part, want []byte) []container.ByteRange {
	if len(part.Data) != len(want) || firstDifference(part.Data, want) < 0 {
		return []container.ByteRange{wholePart(part)}
	}
	var runs []container.ByteRange
	for i, b := range part.Data {
		if b == want[i] {
			continue
		}
		offset, last := part.Offset+i, len(runs)-1
		if last >= 0 && (runs[last].Offset+runs[last].Size == offset || len(runs) == maxRanges) {
			runs[last].Size = offset + 1 - runs[last].Offset
		} else {
			runs = append(runs, container.ByteRange{Offset: offset, Size: 1})
		}
	}
	return runs
}

// firstDifference returns the first place at which both have a byte and these differ, or -1.
func firstDifference(a, b []byte) int {
	for i := range min(len(a), len(b)) {
		if a[i] != b[i] {
			return i
		}
	}
	return -1
}
