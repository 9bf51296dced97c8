package main

import (
	"flag"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/dxplay/dxplay/web/site"
)

var siteCommand = command{
	name: "site", arguments: "-o DIR",
	summary:  "Write the playground as static files, for any web host.",
	examples: []string{"-o dist"},
	setUp: func(flags *flag.FlagSet) func([]string) error {
		dir := flags.String("o", "", "output `folder`; other files in it are left alone")
		return func(operands []string) error {
			if *dir == "" || len(operands) > 0 {
				return usageError("site takes only -o DIR")
			}
			return writeSite(*dir)
		}
	},
}

// writeSite goes in the order of names, so the assets are there before the pages that use them.
func writeSite(dir string) error {
	files, err := site.Files()
	if err != nil {
		return err
	}
	return fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if entry.IsDir() {
			return os.MkdirAll(filepath.Join(dir, name), 0o777)
		}
		data, err := fs.ReadFile(files, name)
		if err != nil {
			return err
		}
		return writeOutput(filepath.Join(dir, name), data)
	})
}
