// Package clang makes LLVM IR of HLSL by running Clang, which needs neither its DirectX backend nor its hlsl.h for that.
// It carries a header of its own, so only programs that compile HLSL should import it.
package clang

import (
	"bytes"
	"errors"
	"fmt"
	"os/exec"
	"regexp"
	"strconv"
)

// MinVersion is the oldest Clang whose IR can be trusted. Clang 22 lays matrices out wrongly in constant buffers,
// and pads a float3 in structured buffers.
const MinVersion = 23

const installHint = "Install Clang 23 or later, such as conda-forge's (`conda install -c conda-forge clang=23`), " +
	"and put it on the PATH or name it with -clang"

// A Clang is an installed compiler.
type Clang struct {
	Program string
	Version int // the major one
}

// Find returns the named Clang, or with no name the one on the PATH, if it is new enough.
func Find(program string) (Clang, error) {
	candidates := []string{program}
	if program == "" {
		// Debian's packages leave the plain name to the system's own, older Clang.
		candidates = []string{"clang", "clang-" + strconv.Itoa(MinVersion)}
	}
	problem := errors.New("compiling HLSL needs Clang, and there is none on the PATH")
	for _, candidate := range candidates {
		c, err := Open(candidate)
		switch {
		case err == nil && c.Version >= MinVersion:
			return c, nil
		case err == nil:
			problem = fmt.Errorf("%s is Clang %d, which is too old to compile HLSL correctly", c.Program, c.Version)
		case program != "" || !errors.Is(err, exec.ErrNotFound):
			problem = err
		}
	}
	return Clang{}, fmt.Errorf("%w.\n%s", problem, installHint)
}

// Open returns the named Clang, whatever its version.
func Open(program string) (Clang, error) {
	path, err := exec.LookPath(program)
	if err != nil {
		return Clang{}, fmt.Errorf("cannot run Clang: %w", err)
	}
	banner, err := exec.Command(path, "--version").Output()
	if err != nil {
		return Clang{}, fmt.Errorf("cannot run %s: %w", path, err)
	}
	match := regexp.MustCompile(`clang version (\d{1,4})\.`).FindSubmatch(banner)
	if match == nil {
		return Clang{}, fmt.Errorf("%s is not Clang", path)
	}
	version, err := strconv.Atoi(string(match[1]))
	return Clang{Program: path, Version: version}, err
}

// ErrRefused means that Clang did not compile the source. Its messages say why.
var ErrRefused = errors.New("the source was refused by Clang")

// run returns what Clang prints, and its messages.
func (c Clang) run(args ...string) (output, messages string, err error) {
	// The files that configure conda's Clang hold flags for the host's C library, which are errors in HLSL.
	// A crash would leave a copy of the source behind.
	command := exec.Command(c.Program, append([]string{"--no-default-config", "-fno-crash-diagnostics"}, args...)...)
	var stdout, stderr bytes.Buffer
	command.Stdout = &stdout
	command.Stderr = &stderr
	err = command.Run()
	var exit *exec.ExitError
	switch {
	case errors.As(err, &exit) && exit.ExitCode() == 1 && stderr.Len() > 0:
		err = ErrRefused
	case err != nil:
		err = fmt.Errorf("%s crashed or could not run: %w", c.Program, err)
	}
	// On Windows, Clang writes text with carriage returns.
	return string(bytes.ReplaceAll(stdout.Bytes(), []byte("\r\n"), []byte("\n"))), withoutBacktrace(stderr.String()), err
}

// withoutBacktrace keeps of a crash's report the lines that say what Clang was working on.
func withoutBacktrace(messages string) string {
	return regexp.MustCompile(`(?m)^( *#\d+ 0x|0\.\tProgram arguments:).*\n`).ReplaceAllString(messages, "")
}
