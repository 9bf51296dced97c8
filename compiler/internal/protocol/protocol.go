// Package protocol holds the messages between the compiler and a plugin. docs/plugins.md describes them.
package protocol

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"time"
)

// Version changes whenever a plugin that was built for the one before could misbehave.
const Version = 1

// MemoryLimit is the most memory, in bytes, that a plugin file can have.
const MemoryLimit = 512 << 20

// The things that a Call can ask for.
const (
	Describe    = "describe"
	CheckArgs   = "args"
	RunPass     = "pass"
	RunAnalysis = "analysis"
)

// A Call goes to a plugin, followed by the module's text if it runs a pass or an analysis.
type Call struct {
	Do       string                     `json:"do"`
	Name     string                     `json:"name,omitempty"`
	Args     []string                   `json:"args,omitempty"`
	Analyses map[string]json.RawMessage `json:"analyses,omitempty"`
}

// A Manifest answers Describe.
type Manifest struct {
	API       int    `json:"api"`
	Name      string `json:"name"`
	Version   string `json:"version,omitempty"`
	TakesArgs bool   `json:"takesArgs,omitempty"`
	Passes    []Step `json:"passes,omitempty"`
	Analyses  []Step `json:"analyses,omitempty"`
}

// A Step is a pass or an analysis.
type Step struct {
	Name  string   `json:"name"`
	Doc   string   `json:"doc,omitempty"`
	At    string   `json:"at,omitempty"`
	Needs []string `json:"needs,omitempty"`
}

// A Reply answers every other call. If Changed is set, the module's new text follows it.
type Reply struct {
	Error    *Notice         `json:"error,omitempty"`
	Warnings []Notice        `json:"warnings,omitempty"`
	Result   json.RawMessage `json:"result,omitempty"`
	Changed  bool            `json:"changed,omitempty"`
	// Origins gives, for each line of the new text, the line of the call's text that it came from, or 0.
	Origins []int `json:"origins,omitempty"`
}

// A Notice is a message about a function or variable, a line of the call's text, or neither.
type Notice struct {
	Message string `json:"message"`
	Symbol  string `json:"symbol,omitempty"`
	Line    int    `json:"line,omitempty"`
}

// Write sends a message: one line of JSON, and then text as it is.
func Write(w io.Writer, header any, text string) error {
	if err := json.NewEncoder(w).Encode(header); err != nil {
		return err
	}
	_, err := io.WriteString(w, text)
	return err
}

// Read fills header from a message, and returns the text that follows it.
func Read(message []byte, header any) (string, error) {
	line, text, _ := bytes.Cut(message, []byte{'\n'})
	return string(text), json.Unmarshal(line, header)
}

// A Program is a plugin file that is ready to answer calls.
type Program interface {
	Run(stdin []byte, stdout, stderr io.Writer, limit time.Duration) error
}

// CompileFile prepares a plugin file. If cache names a folder, native code is kept there for later processes.
// It is nil unless the program imports package sandbox, so that others need not link a WebAssembly engine.
var CompileFile func(file []byte, cache string) (Program, error)

// ErrTimeLimit says that a Program was stopped.
var ErrTimeLimit = errors.New("the time limit has passed")
