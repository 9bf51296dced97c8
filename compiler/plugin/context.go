package plugin

import (
	"encoding/json"
	"fmt"
	"io"

	"github.com/dxplay/dxplay/compiler/internal/protocol"
	"github.com/dxplay/dxplay/compiler/ir"
)

// A Context is what one run of a pass or an analysis works with.
type Context struct {
	// Args are the plugin's arguments, in order.
	Args []string

	input    string
	module   *ir.Module
	newText  *string
	analyses map[string]json.RawMessage
	warnings []protocol.Notice
	log      io.Writer
}

// Module returns the module, which a pass changes in place.
func (c *Context) Module() *ir.Module {
	if c.module == nil {
		var err error
		c.module, err = ir.Parse("", c.input)
		if err != nil {
			ir.Fail(0, "the plugin cannot read the module, so rebuild it with this version of dxplay: %v", err)
		}
	}
	return c.module
}

// Text returns the module as it was when the pass started, for use with another IR library.
func (c *Context) Text() string { return c.input }

// SetText replaces the module with text. Changes made through Module are then dropped.
func (c *Context) SetText(text string) { c.newText = &text }

// Analysis decodes the result of an analysis that is listed in Needs, as json.Unmarshal does.
// The result describes the module as it was when the pass started.
func (c *Context) Analysis(name string, result any) error {
	data, ok := c.analyses[name]
	if !ok {
		return fmt.Errorf("the analysis %q is not listed in Needs", name)
	}
	return json.Unmarshal(data, result)
}

// Printf shows text to the user: on standard error, or in the page's pass view.
func (c *Context) Printf(format string, args ...any) { fmt.Fprintf(c.log, format, args...) }

// Warnf raises a warning at the Pos of an instruction, a function or a variable, or with 0 at no place.
func (c *Context) Warnf(pos ir.Pos, format string, args ...any) {
	c.warnings = append(c.warnings, c.notice(pos, fmt.Sprintf(format, args...)))
}

// notice says where pos is in terms that the compiler shares: a symbol, or a line of the text that it sent.
func (c *Context) notice(pos ir.Pos, message string) protocol.Notice {
	if c.module == nil || pos == 0 {
		return protocol.Notice{Message: message}
	}
	for _, g := range c.module.Symbols() {
		if g.Pos == pos {
			return protocol.Notice{Message: message, Symbol: g.Name}
		}
	}
	return protocol.Notice{Message: message, Line: c.module.Locate(pos).Line}
}

// output returns the module's new text if the pass changed it, and says so in the reply.
func (c *Context) output(reply *protocol.Reply) string {
	if c.newText != nil {
		reply.Changed = true
		return *c.newText
	}
	if c.module == nil {
		return ""
	}
	var origins []int
	text := string(ir.Print(c.module, ir.PrintOptions{OnInstruction: func(line int, v *ir.Value) {
		origins = append(origins, make([]int, line-len(origins))...)
		origins[line-1] = c.module.Locate(v.Pos).Line
	}}))
	if text == c.input {
		return ""
	}
	reply.Changed = true
	reply.Origins = origins
	return text
}
