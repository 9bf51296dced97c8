//go:build release

package site

import (
	"embed"
	"io/fs"
)

// web/cmd/release supplies this folder through the go tool's -overlay flag.
//
//go:embed built
var built embed.FS

// Files returns the site that is built into the program.
func Files() (fs.FS, error) {
	return fs.Sub(built, "built")
}
