package passes_test

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/compiler/internal/testenv"
	"github.com/dxplay/dxplay/container"
)

// A listing is a code block under a comment that says what it shows:
//
//	<!-- after PASS: PATTERN -->       the lines of the IR after a pass that match a regular expression
//	<!-- fields A/B/C: PATTERN -->     likewise, the fields inside that field of the container
var listing = regexp.MustCompile("(?s)(<!-- (after|fields) ([^:]*): ([^\n]*) -->\n```\\w*\n).*?```")

// TestWalkthrough compiles the shader in docs/walkthrough.md, and checks each listing there.
func TestWalkthrough(t *testing.T) {
	const path = "../../../docs/walkthrough.md"
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	page := string(data)
	_, shader, _ := strings.Cut(page, "```llvm\n")
	shader, _, _ = strings.Cut(shader, "```")
	result := playground.Compile(playground.Request{Files: []playground.File{{Name: "grow.ll", Data: []byte(shader)}}, Snapshots: true})
	if !result.Valid || len(result.Diagnostics) > 0 {
		t.Fatalf("the shader does not compile cleanly: %v", result.Diagnostics)
	}
	after := map[string]string{}
	for _, pass := range result.Passes {
		after[pass.Name] = pass.Text
		if pass.Changed && !strings.Contains(page, "`"+pass.Name+"`") {
			t.Errorf("%s changes the shader, but %s does not tell of it", pass.Name, path)
		}
	}
	testenv.DXVAccepts(t, result.Container)
	root, _ := playground.Describe(playground.File{Data: result.Container})
	testenv.Golden(t, path, listing.ReplaceAllStringFunc(page, func(old string) string {
		parts := listing.FindStringSubmatch(old)
		head, kind, subject, pattern := parts[1], parts[2], parts[3], regexp.MustCompile(parts[4])
		text := after[subject]
		if kind == "fields" {
			text = listFields(t, root, subject)
		}
		lines := slices.DeleteFunc(strings.Split(text, "\n"), func(line string) bool { return line == "" || !pattern.MatchString(line) })
		if len(lines) == 0 {
			t.Errorf("nothing matches %s", head)
		}
		return head + strings.Join(lines, "\n") + "\n```"
	}))
}

// listFields gives a line for each child of the field at a path: its offset, size, name and value.
func listFields(t *testing.T, field container.Field, path string) string {
	for name := range strings.FieldsFuncSeq(path, func(r rune) bool { return r == '/' }) {
		children := field.Children()
		i := slices.IndexFunc(children, func(child container.Field) bool { return child.Name == name })
		if i < 0 {
			t.Fatalf("the container has no field %s, only:\n%s", path, listFields(t, field, ""))
		}
		field = children[i]
	}
	var text strings.Builder
	for _, child := range field.Children() {
		fmt.Fprintln(&text, strings.TrimRight(fmt.Sprintf("%5d %5d  %-24s %s", child.Offset, child.Size, child.Name, child.Value), " "))
	}
	return text.String()
}
