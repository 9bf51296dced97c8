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
	setUp: func(flags *flag.FlagSet) func([]string) {
		dir := flags.String("o", "", "output `folder`; other files in it are left alone")
		return func(operands []string) {
			if *dir == "" || len(operands) > 0 {
				failUsage("site takes only -o DIR")
			}
			writeSite(*dir)
		}
	},
}

// writeSite goes in the order of names, so the assets are there before the pages that use them.
func writeSite(dir string) {
	files := must(site.Files())
	check(fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		check(err)
		if entry.IsDir() {
			return os.MkdirAll(filepath.Join(dir, name), 0o777)
		}
		writeOutput(filepath.Join(dir, name), must(fs.ReadFile(files, name)))
		return nil
	}))
}
