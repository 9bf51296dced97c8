package clang

import (
	"fmt"
	"regexp"
	"strings"
)

var (
	packMatrix   = regexp.MustCompile(`^\s*#\s*pragma\s+pack_matrix\s*\(\s*(row_major|column_major)\s*\)`)
	lineMarker   = regexp.MustCompile(`^#(?:line)? (\d+) "(.*)"`)
	clangsHeader = regexp.MustCompile(`[/\\]clang[/\\]+\d+[/\\]+include[/\\]`)
	matrixName   = regexp.MustCompile(`\bmatrix\b|\b(?:bool|half|float|double|dword|u?int|min1\w+?)(?:\d\d_t)?[1-4]x[1-4]\b`)
)

// followPackMatrix reads #pragma pack_matrix, which Clang 23 passes over in silence. One that comes before the first
// matrix does what -Zpr does, or undoes it. Clang has no way to change the order later on.
func (j *job) followPackMatrix() error {
	if !strings.Contains(j.source.Text, "pack_matrix") && !strings.Contains(j.source.Text, "include") {
		return nil // which saves a run of Clang
	}
	text, _, err := j.frontEnd("-Xclang", "-E")
	if err != nil {
		return err
	}
	file, line, hasMatrix := "", 0, false
	for content := range strings.Lines(j.withoutFolder(text, j.source.Name)) {
		marker, pragma := lineMarker.FindStringSubmatch(content), packMatrix.FindStringSubmatch(content)
		switch {
		case marker != nil:
			file, line = marker[2], number(marker[1])-1
		case pragma == nil:
			isHeader := strings.HasPrefix(file, folderName) || clangsHeader.MatchString(file)
			hasMatrix = hasMatrix || !isHeader && matrixName.MatchString(content)
		case hasMatrix && j.RowMajor != (pragma[1] == rowMajor):
			return fmt.Errorf("%s:%d: Clang cannot change the order of matrices after the first: "+
				"move #pragma pack_matrix to the top, or write %s on each", file, line, pragma[1])
		default:
			j.RowMajor = pragma[1] == rowMajor
		}
		line++
	}
	return nil
}
