package playground

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/dxplay/dxplay/compiler"
	"github.com/dxplay/dxplay/compiler/lit"
)

// A Part is one module of a text that holds several.
type Part struct {
	Name string // the file's in a test, or the pass's in a log, as in "After sroa"
	Line int    // of the mark that opens it, from 1
	Text string
}

// SplitParts returns the files of a test for LLVM's split-file, or the dumps in a log of -print-after-all.
// It returns nil unless there are several. [Compile] needs Request.Part for such a text.
func SplitParts(text string) []Part {
	found, _ := lit.Split(text)
	var parts []Part
	for _, part := range found {
		parts = append(parts, Part(part))
	}
	return parts
}

// FindPart returns the index of the part that a Request.Part names, or -1.
func FindPart(parts []Part, choice string) int {
	if number, err := strconv.Atoi(choice); err == nil && 1 <= number && number <= len(parts) {
		return number - 1
	}
	return slices.IndexFunc(parts, func(part Part) bool { return part.Name == choice })
}

// takePart leaves of the first file only the part that the request names, on the lines that it had.
func (j *job) takePart() error {
	r := j.request
	if r.Part == "" || len(r.Files) == 0 {
		return nil
	}
	file := r.Files[0]
	if err := checkFiles(file); err != nil {
		return err
	}
	parts := SplitParts(DecodeText(file.Data))
	i := FindPart(parts, r.Part)
	if i < 0 {
		return compiler.InFile(file.Name, fmt.Errorf("the file has no part %q; it has %d parts", r.Part, len(parts)))
	}
	file.Data = []byte(strings.Repeat("\n", parts[i].Line) + parts[i].Text)
	r.Files = slices.Concat([]File{file}, r.Files[1:])
	return nil
}
