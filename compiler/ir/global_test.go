package ir_test

import (
	"testing"

	"github.com/dxplay/dxplay/compiler/ir"
)

func TestAllocasAndDebugRecords(t *testing.T) {
	m, err := ir.Parse("test.ll", `
define void @with() {
  %a = alloca i32
    #dbg_declare(ptr %a, !0, !DIExpression(), !0)
  ret void
}
define void @without() {
  ret void
}
!0 = !{}`)
	if err != nil {
		t.Fatal(err)
	}
	for _, m := range []*ir.Module{m, m.Clone()} {
		for name, want := range map[string]int{"with": 1, "without": 0} {
			f := m.Function(name)
			if len(f.Allocas()) != want || len(f.DebugRecords()) != want {
				t.Errorf("@%s has %d allocas and %d debug records, want %d of each", name, len(f.Allocas()), len(f.DebugRecords()), want)
			}
		}
	}
}
