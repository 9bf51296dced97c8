package diff

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// show writes the changed lines, with brackets around their changed words.
func show(lines []Line) string {
	var out strings.Builder
	for _, line := range lines {
		if line.Kind == Same {
			continue
		}
		text := line.Text
		for _, word := range slices.Backward(line.Words) {
			text = text[:word.Start] + "[" + text[word.Start:word.End] + "]" + text[word.End:]
		}
		if line.ReplacedBy != "" {
			text += " => " + line.ReplacedBy
		}
		fmt.Fprintf(&out, "%c%s\n", line.Kind, text)
	}
	return out.String()
}

func TestPass(t *testing.T) {
	function := func(body string) string { return "define void @f(i32 %0) {\n" + body + "}\n" }
	for _, c := range []struct{ name, before, after, want string }{
		{
			"each old line stands above its new one",
			"%1 = add i32 %0, 1\n%2 = mul i32 %1, 2\n", "%1 = add i32 %0, 3\n%2 = shl i32 %1, 1\n",
			"-%1 = add i32 %0, [1]\n+%1 = add i32 %0, [3]\n-%2 = [mul] i32 %1, [2]\n+%2 = [shl] i32 %1, [1]\n",
		},
		{
			"a replaced value is one change",
			"%1 = add i32 %0, 0\n%2 = mul i32 %1, %1\nret i32 %1\n", "%2 = mul i32 %0, %0\nret i32 %0\n",
			"-%1 = add i32 %0, 0 => %0\n",
		},
		{
			"another operand is a change",
			"%1 = add i32 %0, 1\n%2 = sub i32 %1, %0\n", "%1 = add i32 %0, 1\n%2 = sub i32 %0, %0\n",
			"-%2 = sub i32 [%1], %0\n+%2 = sub i32 [%0], %0\n",
		},
		{
			"uses that go different ways are changes",
			"%1 = add i32 %0, 0\n%2 = mul i32 %1, 2\nret i32 %1\n", "%2 = mul i32 %0, 2\nret i32 %2\n",
			"-%1 = add i32 %0, 0\n-%2 = mul i32 [%1], 2\n+%2 = mul i32 [%0], 2\n-ret i32 [%1]\n+ret i32 [%2]\n",
		},
		{"a new name is a change", "%a = add i32 %0, 1\n", "%b = add i32 %0, 1\n", "-[%a] = add i32 %0, 1\n+[%b] = add i32 %0, 1\n"},
		{"predecessors are none", "4:   ; preds = %1, %2\n", "4:   ; preds = %2, %1\n", ""},
	} {
		if got := show(Pass(function(c.before), function(c.after))); got != c.want {
			t.Errorf("%s: got\n%swant\n%s", c.name, got, c.want)
		}
	}
}

// The texts differ more than the library looks for in one call.
func TestDiffHoldsBothTexts(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	text := func() (lines string) {
		for range random.IntN(600) {
			lines += fmt.Sprintf("  %%%d = add i32 %%%d, 1\n", random.IntN(20), random.IntN(3))
		}
		return lines
	}
	for range 20 {
		old, new := text(), text()
		var gotOld, gotNew string
		for _, line := range Texts(old, new) {
			if line.Kind != Added {
				gotOld += line.Text + "\n"
			}
			if line.Kind != Removed {
				gotNew += line.Text + "\n"
			}
		}
		if gotOld != old || gotNew != new {
			t.Fatalf("the diff loses lines of\n%s\nand\n%s", old, new)
		}
	}
}

func TestHunks(t *testing.T) {
	var sizes []int
	for _, hunk := range Hunks(Texts("a\nb\nc\nd\ne\nf\ng\nh\n", "b\nc\ne\nf\ng\n"), 1) {
		sizes = append(sizes, len(hunk))
	}
	if !slices.Equal(sizes, []int{5, 2}) {
		t.Errorf("the hunks have %v lines", sizes)
	}
}
