// Package archive reads static libraries: the GNU and BSD forms that llvm-ar writes, and the COFF form of llvm-lib.
package archive

import (
	"bytes"
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// A Member is one file of an archive.
type Member struct {
	Name string
	Data []byte // a slice of the archive
}

const (
	magic     = "!<arch>\n"
	thinMagic = "!<thin>\n"

	// A member's header is text in fixed columns. Between the name and the size are a date, an owner and a mode.
	nameEnd    = 16
	sizeStart  = 48
	sizeEnd    = 58
	headerSize = 60
	headerTail = "`\n"

	maxNameSize = 4096
)

// Is reports whether data starts like an archive.
func Is(data []byte) bool {
	return bytes.HasPrefix(data, []byte(magic)) || bytes.HasPrefix(data, []byte(thinMagic))
}

// Read returns an archive's members in order, without its symbol tables.
func Read(data []byte) ([]Member, error) {
	if !Is(data) {
		return nil, errors.New("not an archive")
	}
	if string(data[:len(thinMagic)]) == thinMagic {
		return nil, errors.New("a thin archive holds only the paths of its members: link those files, or make the archive without --thin")
	}
	var members []Member
	var longNames []byte
	for offset := len(magic); offset < len(data); {
		member, err := readMember(data[offset:])
		next := offset + headerSize + len(member.Data) + len(member.Data)%2
		if err == nil {
			member, err = resolveName(member, longNames)
		}
		switch {
		case err != nil:
			return nil, fmt.Errorf("archive member at offset %d: %w", offset, err)
		case member.Name == "//":
			longNames = member.Data
		case !isIndex(member.Name):
			member.Name = strings.TrimSuffix(member.Name, "/")
			members = append(members, member)
		}
		offset = next
	}
	return members, nil
}

func readMember(data []byte) (Member, error) {
	if len(data) < headerSize {
		return Member{}, errors.New("the file ends inside the header")
	}
	if string(data[sizeEnd:headerSize]) != headerTail {
		return Member{}, errors.New("the header is damaged")
	}
	field := strings.TrimRight(string(data[sizeStart:sizeEnd]), " ")
	size, err := strconv.ParseUint(field, 10, 64)
	if err != nil {
		return Member{}, fmt.Errorf("the size %q is not a number", field)
	}
	body := data[headerSize:]
	if size > uint64(len(body)) {
		return Member{}, fmt.Errorf("it has %d bytes, but the file ends after %d", size, len(body))
	}
	return Member{Name: strings.TrimRight(string(data[:nameEnd]), " "), Data: body[:size:size]}, nil
}

// resolveName finds a name that is too long for the header.
// BSD's "#1/N" means the first N bytes of the member; "/N" means offset N of the member named "//".
func resolveName(m Member, longNames []byte) (Member, error) {
	if size, ok := numberAfter("#1/", m.Name); ok {
		if size > uint64(len(m.Data)) {
			return m, errors.New("the name is longer than the member")
		}
		return Member{Name: string(bytes.TrimRight(m.Data[:size], "\x00")), Data: m.Data[size:]}, nil
	}
	if offset, ok := numberAfter("/", m.Name); ok {
		name := longNames[min(offset, uint64(len(longNames))):]
		end := bytes.IndexAny(name[:min(len(name), maxNameSize)], "\n\x00")
		if end < 0 {
			return m, errors.New("the name is not in the table of long names")
		}
		m.Name = string(name[:end])
	}
	return m, nil
}

func numberAfter(prefix, s string) (uint64, bool) {
	digits, ok := strings.CutPrefix(s, prefix)
	n, err := strconv.ParseUint(digits, 10, 64)
	return n, ok && err == nil
}

// isIndex reports whether a member is a table that the archiver made for linkers.
func isIndex(name string) bool {
	return name == "/" || name == "/SYM64/" || strings.HasPrefix(name, "/<") || strings.HasPrefix(name, "__.SYMDEF")
}
