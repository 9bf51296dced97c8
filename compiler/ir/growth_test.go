package ir

import (
	"strings"
	"testing"
)

// The counts start near their limits, since reaching those takes most of a gigabyte.
func TestGrowthStopsAtItsLimits(t *testing.T) {
	for name, fill := range map[string]func(*Module){
		"instructions": func(m *Module) { m.instructions = maxInstructions - 1 },
		"operands":     func(m *Module) { m.operands = maxOperands - 2 },
	} {
		m, err := Parse("", "define void @f() {\n  ret void\n}")
		if err != nil {
			t.Fatal(err)
		}
		fill(m)
		b := Before(m.Function("f").Entry().First())
		add := func() { b.BinaryInt(OpAdd, m.Int32(1), 2) }
		if err := Catch(add); err != nil {
			t.Errorf("%s: refused at the limit: %v", name, err)
		}
		if err := Catch(add); err == nil || !strings.Contains(err.Error(), "grows past the limit") {
			t.Errorf("%s: past the limit, got %v", name, err)
		}
	}
}
