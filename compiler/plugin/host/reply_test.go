package host

import (
	"io"
	"strings"
	"testing"
	"time"

	"github.com/dxplay/dxplay/compiler/internal/protocol"
	"github.com/dxplay/dxplay/compiler/internal/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

const module = "define i32 @f(i32 %x) {\n  %y = add i32 %x, 1\n  ret i32 %y\n}\n!list = !{!0}\n!0 = !{!0}\n"

// FuzzReply gives the same bytes as a manifest, and as a pass's reply.
func FuzzReply(f *testing.F) {
	f.Add(`{"api":1,"name":"P","passes":[{"name":"p","at":"start","needs":["a"]}],"analyses":[{"name":"a"}]}`)
	f.Add(`{"changed":true,"origins":[0,3,-1,99]}` + "\n" + module)
	f.Add(`{"changed":true}` + "\n" + module + "@g = global i32 0\n")
	f.Add(`{"warnings":[{"line":-4},{"symbol":"f"}],"error":{"message":"no","line":3}}`)
	f.Fuzz(func(t *testing.T, reply string) {
		m, err := ir.Parse("f.ll", module)
		if err != nil {
			t.Fatal(err)
		}
		u, _ := unit.New(m, nil)
		h, p := New(0), &Plugin{serve: func(_ []byte, out, _ io.Writer) error {
			_, err := io.WriteString(out, reply)
			return err
		}}
		if h.add(p) == nil {
			h.Passes()
		}
		if ir.Catch(func() { h.runPass(u, p, protocol.Step{Name: "p"}) }) == nil {
			if err := ir.Verify(u.Module); err != nil {
				t.Errorf("an invalid module got through: %v", err)
			}
		}
	})
}

func TestALargeModuleGetsMoreTime(t *testing.T) {
	h := New(time.Second)
	if small, large := h.timeLimitFor(make([]byte, 1<<20)), h.timeLimitFor(make([]byte, 9<<20)); small != time.Second || large != 3*time.Second {
		t.Errorf("the limits are %v and %v", small, large)
	}
}

func TestWhatAPluginPrintsIsCut(t *testing.T) {
	h := New(0)
	_ = h.add(&Plugin{serve: func(_ []byte, _, log io.Writer) error {
		_, err := log.Write(make([]byte, 2*logLimit))
		return err
	}})
	if log := h.TakeLog(); len(log) > logLimit+100 || !strings.HasSuffix(log, "(cut at the limit of 1 MiB)\n") {
		t.Errorf("the log has %d bytes", len(log))
	}
}
