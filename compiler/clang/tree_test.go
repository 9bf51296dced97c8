package clang

import "testing"

func TestErrorsFindTheirLineWithWindowsPaths(t *testing.T) {
	tree := parseTree("TranslationUnitDecl 0x1 <<invalid sloc>> <invalid sloc>\r\n" +
		"|-TypedefDecl 0x2 <C:/Temp/include/hlsl.h:4:1, col:9> col:9 uint 'unsigned int'\r\n" +
		"`-FunctionDecl 0x3 <C:\\My Shaders (old)\\a.hlsl:7:1, line:12:1> line:7:6 main 'void (vector<float, 2>)'\r\n" +
		"  |-ParmVarDecl 0x4 <col:11, col:18> col:18 v 'float2':'vector<float, 2>'\r\n" +
		"  `-CompoundStmt 0x5 <line:8:1, line:12:1>\r\n")
	for i, want := range map[int]string{1: "C:/Temp/include/hlsl.h:4: x", 3: `C:\My Shaders (old)\a.hlsl:7: x`, 4: `C:\My Shaders (old)\a.hlsl:8: x`} {
		if got := tree.errorAt(tree.nodes[i], "x").Error(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
