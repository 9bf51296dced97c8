package ir

import (
	"fmt"
	"strings"
	"testing"
)

// The size starts near its limit, since reaching that takes hundreds of megabytes.
func TestGrowthStopsAtItsLimit(t *testing.T) {
	m, err := Parse("", "define i32 @f(i32 %x) {\n  ret i32 %x\n}")
	if err != nil {
		t.Fatal(err)
	}
	f := m.Function("f")
	m.size = MaxSize - valueSize - 2*operandSize
	b := Before(f.Entry().First())
	add := func() { b.Binary(OpAdd, f.Params[0], f.Params[0]) }
	if err := Catch(add); err != nil {
		t.Errorf("refused at the limit: %v", err)
	}
	if err := Catch(add); err == nil || !strings.Contains(err.Error(), "grows past the limit") {
		t.Errorf("past the limit, got %v", err)
	}
}

func TestAllThatIsReadCounts(t *testing.T) {
	for _, line := range []string{
		"@g%d = external global i8", "declare void @f%d()", "%%t%d = type {}", "!%d = !{}", "!n = !{!{i32 %d}}", "attributes #%d = { cold }",
	} {
		var text strings.Builder
		for i := range 100 {
			fmt.Fprintf(&text, line+"\n", i)
		}
		p := newParser("", text.String(), presumedOpaque)
		p.m.size = MaxSize - 1000
		if err := Catch(p.module); err == nil || !strings.Contains(err.Error(), "grows past the limit") {
			t.Errorf("%s: got %v", line, err)
		}
	}
}

func TestEachSplatCounts(t *testing.T) {
	_, err := Parse("", "!0 = !{"+strings.Repeat("<4096 x i8> splat (i8 1), ", 2000))
	if err == nil || !strings.Contains(err.Error(), "grows past the limit") {
		t.Errorf("got %v", err)
	}
}
