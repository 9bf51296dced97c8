package bitstream

import (
	"errors"
	"fmt"
	"io"
	"math"
	"strings"
	"testing"
)

func sample() []byte {
	w := NewWriter("BC\xc0\xde", 0)
	w.Enter(8, 3)
	w.Enter(InfoBlock, 2)
	name := w.DefineFor(9, Literal(1), Fixed(3), Array(), Char6())
	w.End()
	pair := w.Define(Literal(7), VBR(4), Fixed(32))
	w.Record(pair, 7, 1<<24-1, math.MaxUint32)
	w.Record(pair, 7, math.MaxUint64, 0)
	w.Record(pair, 7, 1, 1<<32)
	w.Record(pair, 7, 1)
	w.Record(pair, 7, 1, 2, 3)
	w.Record(pair, 6, 1, 2)
	w.Enter(9, 4)
	w.Record(name, 1, 7, 'a', 'Z', '9', '.', '_')
	w.Record(name, 1, 7, 'a', '-')
	w.End()
	w.End()
	return w.Bytes()
}

func listing(r *Reader) (string, error) {
	var out strings.Builder
	for {
		e, err := r.Next()
		if errors.Is(err, io.EOF) {
			return out.String(), nil
		} else if err != nil {
			return out.String(), err
		}
		switch e.Kind {
		case BlockStart:
			fmt.Fprintf(&out, "block %d\n", e.Code)
		case BlockEnd:
			fmt.Fprintln(&out, "end")
		case Definition:
			fmt.Fprintln(&out, "define", e.Abbrev)
		case Record:
			fmt.Fprintln(&out, e.Code, e.Ops, e.Abbrev != nil)
		}
	}
}

func TestRecordsAreAbbreviatedOnlyWhenTheyFit(t *testing.T) {
	const want = `block 8
block 0
1 [9] false
define literal 1, fixed 3, array, char6
end
define literal 7, vbr 4, fixed 32
7 [16777215 4294967295] true
7 [18446744073709551615 0] false
7 [1 4294967296] false
7 [1] false
7 [1 2 3] false
6 [1 2] false
block 9
1 [7 97 90 57 46 95] true
1 [7 97 45] false
end
end
`
	if got, err := listing(NewReader(sample(), 4)); err != nil || got != want {
		t.Errorf("got %v:\n%s", err, got)
	}
}

func TestEveryTruncationIsAnErrorWithAnOffset(t *testing.T) {
	data := sample()
	for size := 5; size < len(data); size++ {
		_, err := listing(NewReader(data[:size], 4))
		if fault, ok := errors.AsType[*Error](err); !ok || fault.Offset > size || !strings.Contains(fault.Msg, "cut short") {
			t.Errorf("%d bytes: got %v", size, err)
		}
	}
}

func TestForksDoNotDisturbEachOther(t *testing.T) {
	r := NewReader(sample(), 4)
	var forks []*Reader
	for err := error(nil); err == nil; _, err = r.Next() {
		forks = append(forks, r.Fork())
	}
	whole, _ := listing(NewReader(sample(), 4))
	lines := strings.SplitAfter(whole, "\n")
	for i, fork := range forks {
		if got, err := listing(fork); err != nil || got != strings.Join(lines[i:], "") {
			t.Errorf("fork %d: %v\n%s", i, err, got)
		}
	}
}

func FuzzReader(f *testing.F) {
	f.Add(sample()[4:])
	f.Fuzz(func(t *testing.T, data []byte) {
		if _, err := listing(NewReader(data, 0)); err != nil {
			if fault, ok := errors.AsType[*Error](err); !ok || fault.Offset > len(data) {
				t.Errorf("an error with no place in the data: %v", err)
			}
		}
	})
}

func TestOperandsAreLimited(t *testing.T) {
	r := NewReader(sample(), 4)
	r.operands = maxOperands - 10
	if _, err := listing(r); err == nil || !strings.Contains(err.Error(), "more operands than the limit") {
		t.Errorf("got %v", err)
	}
}
