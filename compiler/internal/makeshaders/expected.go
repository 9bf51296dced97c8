package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	playground "github.com/dxplay/dxplay"
)

// writeExpected runs DXC's container, and writes what it computes into the pipeline file as what is expected.
func (s shader) writeExpected(dxc string) error {
	container, err := s.container(dxc)
	if err != nil {
		return err
	}
	path := filepath.Join(s.folder, "pipeline.yaml")
	pipeline, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	run := playground.Run(playground.RunRequest{
		Request:  playground.Request{Files: []playground.File{{Name: "dxc.dxbc", Data: container}}},
		Pipeline: playground.File{Name: path, Data: pipeline},
	})
	warned := slices.ContainsFunc(run.Diagnostics, func(d playground.Diagnostic) bool { return d.Severity == playground.Warning })
	if !run.Finished || warned {
		return fmt.Errorf("DXC's container does not run cleanly:\n%v", run.Diagnostics)
	}
	for _, check := range run.Checks {
		data := regexp.MustCompile(`(\{Name: ` + regexp.QuoteMeta(check.Expected) + `,[^}]* Data:)[^}]*`)
		if !data.Match(pipeline) {
			return fmt.Errorf("write the buffer as {Name: %s, ..., Data: [0]}", check.Expected)
		}
		actual := slices.IndexFunc(run.Buffers, func(b playground.RunBuffer) bool { return b.Name == check.Actual })
		pipeline = data.ReplaceAll(pipeline, []byte("$1"+wrapped(list(run.Buffers[actual]))))
	}
	return os.WriteFile(path, pipeline, 0o600)
}

// container returns DXC's container of the shader.
func (s shader) container(program string) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "makeshaders")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	output := filepath.Join(scratch, "output")
	options := slices.Concat(s.options, []string{"-Fo", output, filepath.Join(s.folder, sourceName)})
	if said, err := exec.Command(program, options...).CombinedOutput(); err != nil {
		return nil, fmt.Errorf("%s: %w\n%s", program, err, said)
	}
	return os.ReadFile(output)
}

// list spells a buffer's values as its Data.
func list(buffer playground.RunBuffer) string {
	var parts []string
	for _, part := range buffer.Parts {
		parts = append(parts, "["+strings.Join(part.Values, ", ")+"]")
	}
	if len(parts) == 1 {
		return parts[0]
	}
	return "[" + strings.Join(parts, ", ") + "]"
}

// wrapped sets text on indented lines of its own.
func wrapped(text string) string {
	const width = 120
	done, line := "", "     "
	for word := range strings.FieldsSeq(text) {
		if len(line)+1+len(word) > width {
			done += "\n" + line
			line = "      "
		}
		line += " " + word
	}
	return done + "\n" + line
}
