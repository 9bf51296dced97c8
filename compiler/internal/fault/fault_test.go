package fault

import (
	"errors"
	"io/fs"
	"strings"
	"testing"
)

func TestExpectedPanicsBecomeTheirErrors(t *testing.T) {
	want := &fs.PathError{Op: "read", Err: fs.ErrInvalid}
	if got := Catch[*fs.PathError](func() { panic(want) }); got != want {
		t.Errorf("Catch gave %v", got)
	}
	if got := Catch[*fs.PathError](func() {}); got != nil {
		t.Errorf("without a panic, Catch gave %v", got)
	}
	if got := Guard[*fs.PathError](func() error { panic(want) }); !errors.Is(got, want) {
		t.Errorf("Guard gave %v", got)
	}
}

func brokenPass() { panic("a bug") }

func TestABugKeepsItsStackThroughCatchAndGuard(t *testing.T) {
	err := Guard[*fs.PathError](func() error {
		panic(Guard[*fs.PathError](func() error { return Catch[*fs.PathError](brokenPass) }))
	})
	var bug *Internal
	if !errors.As(err, &bug) || bug.Cause != "a bug" || !strings.Contains(bug.Stack, "brokenPass") {
		t.Errorf("got %#v", err)
	}
}
