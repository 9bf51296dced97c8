package compiler_test

import (
	"fmt"
	"strings"
	"testing"

	playground "github.com/dxplay/dxplay"
)

// dot4addFrom defines a function that adds to 100, with the operands as that Clang orders them.
func dot4addFrom(clang int) playground.File {
	operands := "i32 100, i32 %a, i32 %b"
	if clang == 20 {
		operands = "i32 %a, i32 %b, i32 100"
	}
	return playground.File{Name: fmt.Sprintf("clang%d.ll", clang), Data: fmt.Appendf(nil, `
define i32 @from%d(i32 %%a, i32 %%b) {
  %%sum = call i32 @llvm.dx.dot4add.u8packed(%s)
  ret i32 %%sum
}
!llvm.ident = !{!0}
!0 = !{!"clang version %[1]d.1.0"}
`, clang, operands)}
}

func TestDot4AddIsUpgradedOnceForEachModule(t *testing.T) {
	files := []playground.File{dot4addFrom(20), dot4addFrom(22)}
	for range 2 {
		text, diagnostics := playground.Link(playground.Request{Files: files})
		if len(diagnostics) > 0 || strings.Count(text, "(i32 100, i32 %a, i32 %b)") != 2 {
			t.Fatalf("both calls must take the accumulator first:\n%v\n%s", diagnostics, text)
		}
		files = []playground.File{{Name: "linked.ll", Data: []byte(text)}}
	}
}

func TestDot4AddOfUnknownOrderIsRefused(t *testing.T) {
	mixed := dot4addFrom(20)
	mixed.Data = append(mixed.Data, "!llvm.ident = !{!1}\n!1 = !{!\"clang version 22.1.0\"}\n"...)
	diagnostics := playground.Compile(playground.Request{Files: []playground.File{mixed}}).Diagnostics
	if len(diagnostics) != 1 || diagnostics[0].Line != 3 || !strings.Contains(diagnostics[0].Message, "order the operands of dot4add differently") {
		t.Errorf("got %v", diagnostics)
	}
}
