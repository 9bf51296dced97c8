package main

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
)

// An outputFile is something to write. Its path may be - for standard output.
type outputFile struct {
	path string
	data []byte
	// replaces is the path of the one input that it may replace, if there is one.
	replaces string
}

// inputsRead are the files that this command has read, which no output may replace.
var inputsRead []fs.FileInfo

// writeOutput is writeOutputs for one file.
func writeOutput(path string, data []byte) { writeOutputs(outputFile{path: path, data: data}) }

// writeWhatWasRead shows what could be read of a corrupt file, but lets it replace no file.
func writeWhatWasRead(path string, text []byte, corrupt bool) {
	if !corrupt || path == standardStream {
		writeOutput(path, text)
	}
}

// writeOutputs replaces each file whole, and none unless all could be written: each goes to a temporary file beside
// it, and is renamed at the end. A stream, a device or a pipe cannot be replaced, and is written to.
func writeOutputs(outputs ...outputFile) {
	var files []outputFile
	for _, output := range outputs {
		info, _ := os.Stat(output.path)
		replaceable, _ := os.Stat(output.replaces)
		isInput := func(input fs.FileInfo) bool { return os.SameFile(input, info) && !os.SameFile(input, replaceable) }
		switch {
		case isStream(output.path, info):
			if err := writeStream(output); err != nil {
				check(cannotWrite(output.path, err))
			}
		case slices.ContainsFunc(inputsRead, isInput):
			failUsage("%s is an input, and the output would replace it; name another file", output.path)
		default:
			files = append(files, output)
		}
	}
	check(replaceFiles(files))
}

// isStream reports whether a path stands for something that is open already, or is no file. info is nil if it does not exist.
func isStream(path string, info fs.FileInfo) bool {
	isDescriptor := path == "/dev/stdout" || path == "/dev/stderr" || strings.HasPrefix(path, "/dev/fd/") || strings.HasPrefix(path, "/proc/self/fd/")
	return path == standardStream || isDescriptor || info != nil && !info.Mode().IsRegular()
}

func writeStream(output outputFile) error {
	if output.path == standardStream || output.path == "/dev/stdout" {
		_, err := os.Stdout.Write(output.data)
		return err
	}
	// The shell may have opened a log for appending.
	stream, err := os.OpenFile(output.path, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return err
	}
	_, err = stream.Write(output.data)
	return errors.Join(err, stream.Close())
}

// replaceFiles leaves no temporary file behind, whether it succeeds or not.
func replaceFiles(files []outputFile) error {
	// Ctrl-C waits until the temporary files are gone, which takes a moment at most.
	interrupts := make(chan os.Signal, 1)
	signal.Notify(interrupts, os.Interrupt, syscall.SIGTERM)
	defer signal.Stop(interrupts)

	temporaries := make([]string, len(files))
	for i, file := range files {
		temporaries[i] = filepath.Join(filepath.Dir(linkTarget(file.path)), ".dxplay-"+rand.Text())
		defer os.Remove(temporaries[i])
		if err := writeLike(temporaries[i], file); err != nil {
			return cannotWrite(file.path, err)
		}
	}
	if len(interrupts) > 0 {
		return errors.New("interrupted")
	}
	for i, file := range files {
		if err := os.Rename(temporaries[i], linkTarget(file.path)); err != nil {
			return cannotWrite(file.path, err)
		}
	}
	return nil
}

// linkTarget follows symbolic links, so that a link stays one and what it leads to is replaced.
func linkTarget(path string) string {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	return path
}

// writeLike writes an output's data under another name, with the permissions of the file that it will replace.
// A new file gets those that the umask leaves.
func writeLike(name string, output outputFile) error {
	if err := os.WriteFile(name, output.data, 0o666); err != nil {
		return err
	}
	if old, err := os.Stat(output.path); err == nil {
		return os.Chmod(name, old.Mode().Perm())
	}
	return nil
}

// cannotWrite names the output in an error, in place of the temporary file.
func cannotWrite(path string, err error) error {
	if cause := errors.Unwrap(err); cause != nil {
		err = cause
	}
	return fmt.Errorf("cannot write %s: %w", path, err)
}
