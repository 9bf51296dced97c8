package testenv

import (
	"os"
	"strings"
	"testing"
)

// Golden checks that got is the text of the file at path. With DXPLAY_UPDATE set, it writes the file instead.
func Golden(t testing.TB, path, got string) {
	t.Helper()
	if os.Getenv("DXPLAY_UPDATE") != "" {
		if err := os.WriteFile(path, []byte(got), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	gotLines, wantLines := strings.Split(got+"\n(end)", "\n"), strings.Split(string(want)+"\n(end)", "\n")
	for i := range min(len(gotLines), len(wantLines)) {
		if gotLines[i] != wantLines[i] {
			t.Fatalf("%s:%d: set DXPLAY_UPDATE=1 to accept the change\n got %s\nwant %s", path, i+1, gotLines[i], wantLines[i])
		}
	}
}
