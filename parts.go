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

// FindPart returns the index of the part that a Request.Part names, or -1. Of several, as in "a.ll+b.ll", it gives the last.
func FindPart(parts []Part, choice string) int {
	chosen := findParts(parts, choice)
	if chosen == nil {
		return -1
	}
	return chosen[len(chosen)-1]
}

// findParts returns the indices of the parts that a Request.Part names, in the text's order. It is nil if one is missing.
func findParts(parts []Part, choice string) []int {
	find := func(name string) int {
		if number, err := strconv.Atoi(name); err == nil && 1 <= number && number <= len(parts) {
			return number - 1
		}
		return slices.IndexFunc(parts, func(part Part) bool { return part.Name == name })
	}
	if i := find(choice); i >= 0 {
		return []int{i}
	}
	var chosen []int
	for name := range strings.SplitSeq(choice, lit.PartJoiner) {
		chosen = append(chosen, find(name))
	}
	if slices.Contains(chosen, -1) {
		return nil
	}
	slices.Sort(chosen)
	return slices.Compact(chosen)
}

// takePart leaves of the first file only the parts that the request names, on the lines that they had.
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
	chosen := findParts(parts, r.Part)
	if chosen == nil {
		return compiler.InFile(file.Name, fmt.Errorf("the file has no part %q; it has %d parts", r.Part, len(parts)))
	}
	var text strings.Builder
	lines := 0
	for _, i := range chosen {
		text.WriteString(strings.Repeat("\n", parts[i].Line-lines))
		text.WriteString(parts[i].Text)
		lines = parts[i].Line + strings.Count(parts[i].Text, "\n")
	}
	file.Data = []byte(text.String())
	r.Files = slices.Concat([]File{file}, r.Files[1:])
	return nil
}
