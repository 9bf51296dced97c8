package memory

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/dxplay/dxplay/compiler/ir"
)

// parse returns the instructions of a function with this body, which can use %p and %i.
func parse(t *testing.T, body string) []*ir.Value {
	t.Helper()
	m, err := ir.Parse("test.ll", "target datalayout = \"p:32:32\"\ndefine void @f(ptr %p, i32 %i) {\n"+body+"\nret void\n}")
	if err != nil {
		t.Fatal(err)
	}
	return slices.Collect(m.Functions[0].Instructions())
}

func TestResolve(t *testing.T) {
	for body, want := range map[string]string{
		"%q = getelementptr [8 x { i16, [3 x float] }], ptr %p, i32 1, i32 %i, i32 1, i32 2":   "p + 140 + 16 * i",
		"%n = mul nsw i32 %i, 12\n%q = getelementptr i8, ptr %p, i32 %n":                       "p + 0 + 12 * i",
		"%q = getelementptr i8, ptr %p, i32 -4\n%r = addrspacecast ptr %q to ptr addrspace(3)": "p + -4",
		"%q = getelementptr [2 x i32], ptr %p, i32 536870913":                                  "p + 8",
		"%q = getelementptr {}, ptr %p, i32 %i":                                                "p + 0",
	} {
		instructions := parse(t, body)
		at := Resolver{}.Resolve(instructions[len(instructions)-2])
		got := fmt.Sprintf("%s + %d", at.Root.Name, at.Offset)
		for _, term := range at.Terms {
			got += fmt.Sprintf(" + %d * %s", term.Scale, term.Index.Name)
		}
		if got != want {
			t.Errorf("%s\nis %s, want %s", body, got, want)
		}
	}
}

func TestACastToAnotherAddressSpaceEscapes(t *testing.T) {
	instructions := parse(t, "%a = alloca i32\n%q = addrspacecast ptr %a to ptr addrspace(3)")
	alloca, cast := instructions[0], instructions[1]
	if Root(cast) != alloca {
		t.Error("the cast hides its root")
	}
	if base, _ := ConstantOffset(cast); base != cast || !MayHaveRole(Uses(alloca), Writes) {
		t.Error("the optimizing passes would look through the cast")
	}
}

func TestFieldsIn(t *testing.T) {
	for _, c := range []struct {
		t             string
		start, length int
		withPadding   bool
		want          string
	}{
		{"{ i16, <2 x float> }", 0, 16, false, "0: i16, 8: <2 x float>"},
		{"{ i16, <2 x float> }", 0, 16, true, "0: i16, 2: i16, 4: i32, 8: <2 x float>"},
		{"<4 x float>", 4, 10, false, "0: float, 4: float, 8: i16"},
		{"[7 x i8]", 0, 7, false, "0: i32, 4: i16, 6: i8"},
		{"{ i1, <4 x i1> }", 0, 2, false, "0: i8, 1: i8"},
		{"{ [3 x {}], i32 }", 0, 100, true, "0: i32"},
		{"[5000 x i32]", 0, 20000, false, "too many"},
	} {
		fields, ok := FieldsIn(parse(t, "%a = alloca "+c.t)[0].Elem, c.start, c.length, c.withPadding)
		var listed []string
		for _, f := range fields {
			listed = append(listed, fmt.Sprintf("%d: %v", f.Offset, f.Type))
		}
		got := strings.Join(listed, ", ")
		if !ok {
			got = "too many"
		}
		if got != c.want {
			t.Errorf("%d bytes from %d of %s are %s, want %s", c.length, c.start, c.t, got, c.want)
		}
	}
}
