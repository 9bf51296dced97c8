package page

import (
	"slices"
	"strconv"
	"strings"

	playground "github.com/dxplay/dxplay"
	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

func (p *Page) showDXIL() {
	c := &p.compiled
	if c.stale || c.shownView != dxilTab && c.answered > 0 {
		return
	}
	p.dxil.replace(c.shown.Text)
	p.operation = ""
	if !c.codeRevealed && len(c.shown.Origins) > 0 {
		c.codeRevealed = true
		p.dxil.reveal(c.shown.Origins[0].Line)
	}
	p.markOutput()
}

func (p *Page) onSourceCursor(line int) {
	p.source.line = line
	p.source.mark()
	if c := &p.compiled; p.state.View == dxilTab && c.asked == c.answered && !c.stale {
		p.markOutput()
	}
}

// markOutput marks the DXIL that came from the instruction at the cursor.
func (p *Page) markOutput() {
	line := p.source.line
	var lines []int
	if line > 0 {
		line = instructionStart(p.open.text, line)
	}
	for _, origin := range p.compiled.shown.Origins {
		if origin.InputLine == line && origin.File == p.open.Name {
			lines = append(lines, origin.Line)
		}
	}
	if p.dxil.mark(lines...); len(lines) > 0 {
		p.dxil.reveal(lines[0])
	}
}

// instructionStart goes back from a line that continues an instruction, which it takes deeper indentation to mean.
func instructionStart(text string, line int) int {
	start, startIndent, n := 0, 0, 0
	for text := range strings.Lines(text) {
		n++
		code := strings.TrimLeft(text, " \t")
		indent := len(text) - len(code)
		if startIndent == 0 || indent <= startIndent || strings.HasPrefix(code, ";") {
			start, startIndent = n, indent
		}
		if n == line {
			return start
		}
	}
	return line
}

func (p *Page) onDXILCursor(line int, text string) {
	p.operation = explainLine(text).String()
	origins := p.compiled.shown.Origins
	i := slices.IndexFunc(origins, func(origin playground.Origin) bool { return origin.Line == line })
	if i < 0 || p.compiled.stale {
		p.source.mark()
		p.dxil.mark()
		return
	}
	if d := p.documentNamed(origins[i].File); d != nil && d != p.open {
		p.showDocument(d)
	}
	p.source.mark(origins[i].InputLine)
	p.source.reveal(origins[i].InputLine)
	p.dxil.mark(line)
}

func (p *Page) renderDXIL() []app.UI {
	c := &p.compiled
	failed := c.shown.Text == "" && c.latest.Diagnostics.Failed()
	return []app.UI{
		editorHost(dxilID, c.shown.Text).Hidden(failed),
		app.P().Class("empty").Hidden(!failed).Text("There is no DXIL, because the input did not compile." +
			when(len(c.shown.Passes) > 0, " Passes shows how far it got.")),
		app.P().Class("operation").Aria("live", "polite").Hidden(p.operation == "").Text(p.operation),
	}
}

// An explanation is a dx.op call in words. Its zero value is for any other line.
type explanation struct {
	playground.Operation
	opcode    string
	arguments []string // after the opcode
}

func explainLine(line string) explanation {
	_, call, _ := strings.Cut(line, "@dx.op.")
	_, list, _ := strings.Cut(call, "(")
	arguments := splitArguments(list)
	opcode := strings.TrimPrefix(arguments[0], "i32 ")
	number, err := strconv.ParseUint(opcode, 10, 32)
	if err != nil {
		return explanation{}
	}
	operation, known := playground.LookUpOperation(uint32(number))
	return when(known, explanation{operation, opcode, arguments[1:]})
}

// splitArguments reads a list up to its closing parenthesis. It gives at least one item.
func splitArguments(list string) (arguments []string) {
	depth, start := 0, 0
	for i, c := range list {
		switch {
		case strings.ContainsRune("([{<", c):
			depth++
		case depth > 0 && strings.ContainsRune(")]}>", c):
			depth--
		case depth == 0 && c == ')':
			return append(arguments, strings.TrimSpace(list[start:i]))
		case depth == 0 && c == ',':
			arguments, start = append(arguments, strings.TrimSpace(list[start:i])), i+1
		}
	}
	return append(arguments, strings.TrimSpace(list[start:]))
}

func (e explanation) String() string {
	return when(e.Name != "", e.Name+"("+strings.Join(e.Operands, ", ")+"): "+e.Doc)
}

// toJS gives an Explanation of web/glue/editor.ts.
func (e explanation) toJS() any {
	if e.Name == "" {
		return nil
	}
	operands := []any{}
	for i := range min(len(e.Operands), len(e.arguments)) {
		operands = append(operands, []any{e.Operands[i], e.arguments[i]})
	}
	return map[string]any{"title": e.Name + " · operation " + e.opcode + " · shader model " + e.ShaderModel, "summary": e.Doc, "operands": operands}
}
