package ir

import "strings"

// This file recognizes IR that was copied together with what stood around it.

// explainSurroundings names what has been put before the lines of src, or around them. offset is where parsing failed.
func explainSurroundings(src string, offset int) (string, bool) {
	failed, _, _ := strings.Cut(src[strings.LastIndexByte(src[:offset], '\n')+1:], "\n")
	prefix, hasPrefix := linePrefix(src)
	switch {
	case hasLine(src, "#if 0") && hasLine(src, "const unsigned char ", "const BYTE "):
		if hasLine(src, "dcl_") {
			return "", false // FXC writes such headers too
		}
		return "this is a C header from dxc -Fh: keep only the text between #if 0 and #endif, or write the shader with -Fo or -Fc", true
	case isDiffLine(failed) && (hasPrefix || hasLine(src, "define ")), prefix == "+", prefix == "-":
		return "this is a diff: keep the lines of one side, and remove the + or - before them and the diff's headings", true
	case !hasPrefix:
		return "", false
	case strings.Trim(prefix, "> ") == "":
		return "the lines start with quote marks, as in a reply: remove the > before each", true
	case strings.Trim(strings.TrimRight(prefix, ":|. \t"), "0123456789") == "":
		return "the lines start with line numbers: remove them, or copy the raw file", true
	}
	return "the lines start with a prefix such as `" + strings.ToValidUTF8(prefix, "?") + "`, as in a log: remove it from each", true
}

func isDiffLine(line string) bool {
	if strings.HasPrefix(line, "diff --git") || strings.HasPrefix(line, "@@ ") {
		return true
	}
	// A line of IR may start with a negative number.
	return strings.HasPrefix(line, "+") || strings.HasPrefix(line, "-") && strings.TrimLeft(line[1:], "0123456789") == line[1:]
}

// linePrefix returns what stands before the first line that names the target or defines a function.
func linePrefix(src string) (string, bool) {
	const longest = 120
	for line := range strings.Lines(src) {
		prefix, rest, found := strings.Cut(line, "define ")
		found = found && strings.Contains(rest, " @")
		if !found {
			prefix, _, found = strings.Cut(line, "target triple = ")
		}
		prefix = strings.TrimSpace(prefix)
		isComment := strings.Contains(prefix, ";") || strings.HasPrefix(prefix, "//") || prefix == "#"
		if found && !isComment {
			return prefix, prefix != "" && len(prefix) <= longest
		}
	}
	return "", false
}
