package playground_test

import (
	"fmt"
	"strings"
	"testing"

	playground "github.com/dxplay/dxplay"
)

func TestRunLines(t *testing.T) {
	const parts = ";--- a.ll\n@a = global i32 0\n;--- b.ll\n@b = global i32 0\n"
	for text, want := range map[string]string{
		"; RUN: opt -S -disable-verify -scalarizer --dxil-op-lower -mtriple dxil-x-shadermodel6.1-pixel < %s | FileCheck %s -v": `1 false "dxil-x-shadermodel6.1-pixel" ["scalarizer" "dxil-op-lower"] [] "" []`,
		"\r\n;; RUN: not --crash opt 2>&1 -passes='print<dxil-resources>' \\\r\n; RUN:  -o - %s > %t":                           `2 true "" ["print<dxil-resources>"] [] "" []`,
		`; RUN: opt -O2 -passes="function(dce,sroa)" -x=1 %s && false`:                                                          `1 false "" ["default<O2>" "function(dce" "sroa)"] [] "" ["-x=1"]`,
		"; RUN: llc -O0 %s -disable-dxil-remove-unused-resources --filetype=obj -o %t.bc":                                       `1 false "" [] ["dxil-remove-unused-resources"] "" []`,
		"; RUN: split-file %s %t\n; RUN: llc %t/b.ll -o %t/a.ll\n" + parts:                                                      `2 false "" [] [] "b.ll" []`,
		"; RUN: cat %t/a.ll %t/b.ll > %t/c.ll\n; RUN: llc < %t/c.ll\n" + parts:                                                  `2 false "" [] [] "a.ll+b.ll" []`,
		"; RUN: llc %S/Inputs/a.ll -dx-embed-debug":                                                                             `1 false "" [] [] "" ["%S/Inputs/a.ll"]`,
		"; RUN: llvm-dis %t.bc\n; a RUN: opt line would go here":                                                                "",
	} {
		var got string
		for _, line := range playground.RunLines(text) {
			r := playground.Request{Stage: "compute", StopAfter: "dce"}
			line.Apply(&r)
			if !line.IsApplied(&r) || r.Stage != "" || r.StopAfter != "" {
				t.Errorf("%q leaves the request %+v", text, r)
			}
			got += fmt.Sprintf("%d %t %q %q %q %q %q", line.Line, line.MustFail, r.Triple, r.Passes, r.Skip, r.Part, line.Ignored)
		}
		if got != want {
			t.Errorf("%q\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestSplitParts(t *testing.T) {
	for text, want := range map[string]string{
		"; top\n;--- a.ll\r\nA\r\n;--- in/b.ll\nB": `[{"a.ll" 2 "A\r\n"} {"in/b.ll" 4 "B"}]`,
		"*** IR Dump After X (x) ***\nA\n*** IR Dump After Y on f omitted because no change ***\n*** IR Pass Z ignored ***\n" +
			"; *** IR Dump Before W on [module] ***\nB\n": `[{"After X (x)" 1 "A\n"} {"Before W" 5 "B\n"}]`,
		";--- helpers\nA\n;--- entry point ---\nB": "[]",
		"; *** IR Dump After X ***\nA":             "[]",
	} {
		var parts []string
		for _, part := range playground.SplitParts(text) {
			parts = append(parts, fmt.Sprintf("{%q %d %q}", part.Name, part.Line, part.Text))
		}
		if got := fmt.Sprint(parts); got != want {
			t.Errorf("%q\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestJoinedPartsKeepTheirLines(t *testing.T) {
	const text = ";--- head.ll\n@a = global i32 0\n;--- other.ll\nnot IR\n;--- body.ll\n@b = global ptr @a\n@c = global ptr @d\n"
	for part, want := range map[string]string{"body.ll+head.ll": "a.ll:7:", "1+3": "a.ll:7:", "body.ll": "a.ll:6:", "head.ll+tail.ll": "no part"} {
		result := playground.Compile(playground.Request{Files: []playground.File{{Name: "a.ll", Data: []byte(text)}}, Part: part})
		if got := result.Diagnostics.String(); !strings.Contains(got, want) {
			t.Errorf("the part %s gives %q, want %q", part, got, want)
		}
	}
}

func TestMarksAroundTheIRAreNamed(t *testing.T) {
	lines := []string{`target triple = "dxil-pc-shadermodel6.6-compute"`, `define void @main() "hlsl.numthreads"="1,1,1" {`, "  ret void", "}"}
	prefixed := func(format string) (text string) {
		for i, line := range lines {
			text += strings.ReplaceAll(format, "N", fmt.Sprint(i+1)) + line + "\n"
		}
		return text
	}
	for text, want := range map[string]string{
		prefixed("+"): "this is a diff",
		"diff --git a/x b/x\n@@ -1 +1 @@\n" + prefixed(" "):   "this is a diff",
		strings.Replace(prefixed(" "), "   ret", "-  ret", 1): "this is a diff",
		prefixed("> > "):                  "quote marks",
		prefixed("  N\t"):                 "line numbers",
		prefixed("N: "):                   "line numbers",
		prefixed("N | "):                  "line numbers",
		prefixed("2030-01-0NT10:00:00Z "): "prefix such as `2030-01-01T10:00:00Z`",
		prefixed("[build] "):              "prefix such as `[build]`",
		"#if 0\n" + prefixed("") + "#endif\nconst unsigned char g_main[] = {": "dxc -Fh",
		"#define N 1 // @ todo\n[numthreads(1, 1, 1)] void main() {}":         "looks like HLSL",
	} {
		result := playground.Compile(playground.Request{Files: []playground.File{{Name: "a.ll", Data: []byte(text)}}})
		if got := result.Diagnostics.String(); !strings.Contains(got, want) {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}
