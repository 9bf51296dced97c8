// Package lit reads the comments by which LLVM's tests and logs say more than their IR does:
// RUN lines, and the marks between the modules of one file.
package lit

import "strings"

// A Part is one module of a text that holds several.
type Part struct {
	Name string // the file's in a test, or the pass's in a log, as in "After sroa"
	Line int    // of the mark that opens it, from 1
	Text string
}

// PartJoiner stands between the names of parts that together are one module.
const PartJoiner = "+"

const (
	fileMark = ";--- "
	logMark  = "*** IR "
)

// Split returns the files of a test for split-file, or the dumps of a log of -print-after-all.
// It returns nil unless there are several.
func Split(text string) (parts []Part, isLog bool) {
	if strings.Contains(text, fileMark) {
		parts = splitAt(text, fileName)
	}
	if parts == nil && strings.Contains(text, logMark) {
		return splitAt(text, dumpName), true
	}
	return parts, false
}

// splitAt cuts at each line that nameOf takes for a mark. A mark with no name opens nothing.
func splitAt(text string, nameOf func(line string) (name string, isMark bool)) []Part {
	var parts []Part
	var open Part
	start := 0
	closeAt := func(end int) {
		open.Text = text[start:end]
		if open.Name != "" && strings.TrimSpace(open.Text) != "" {
			parts = append(parts, open)
		}
	}
	offset, number := 0, 0
	for line := range strings.Lines(text) {
		number++
		if name, ok := nameOf(strings.TrimSpace(line)); ok {
			closeAt(offset)
			open = Part{Name: name, Line: number}
			start = offset + len(line)
		}
		offset += len(line)
	}
	closeAt(len(text))
	if len(parts) < 2 {
		return nil
	}
	return parts
}

// fileName reads ";--- first.ll". It asks for an extension, since people also draw headings so.
func fileName(line string) (string, bool) {
	name, ok := strings.CutPrefix(line, fileMark)
	name = strings.TrimSpace(name)
	return name, ok && strings.Contains(strings.Trim(name, "."), ".") && !strings.Contains(name, " ")
}

// dumpName reads "; *** IR Dump After SROAPass on main ***". LLVM's pass managers differ in what stands around it.
func dumpName(line string) (string, bool) {
	title, ok := strings.CutPrefix(strings.TrimLeft(line, ";# "), logMark)
	if !ok {
		return "", false
	}
	title, isDump := strings.CutPrefix(strings.TrimRight(title, "*: "), "Dump ")
	if !isDump || strings.HasSuffix(title, "no change") || strings.HasSuffix(title, "filtered out") {
		return "", true
	}
	return strings.TrimSuffix(title, " on [module]"), true
}
