package main

import (
	"os"
	"slices"
	"strings"
	"testing"
)

func TestSplitArguments(t *testing.T) {
	for text, want := range map[string][]string{
		"a.ll\r\n\t-S  b.bc\r\n":            {"a.ll", "-S", "b.bc"},
		`"C:\My Shaders\a.ll" lib\b.bc`:     {`C:\My Shaders\a.ll`, `lib\b.bc`},
		`-override="two words.ll" 'c d' ""`: {"-override=two words.ll", "c d", ""},
		`my\ file.ll O'Neil.ll \\host\é.ll`: {"my file.ll", "O'Neil.ll", `\\host\é.ll`},
	} {
		if got, closed := splitArguments(text); !closed || !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}

func TestResponseFiles(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{"outer": "a @utf16 c", "utf16": "\xff\xfeb\x00\r\x00\n\x00", "loop": "@loop", "open": `"a`} {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if got := expandResponseFiles([]string{"-S", "@outer", "d"}); !slices.Equal(got, []string{"-S", "a", "b", "c", "d"}) {
		t.Errorf("got %q", got)
	}
	for arg, want := range map[string]string{"@loop": "name itself", "@open": "never closed", "@missing": "missing"} {
		if _, messages, status := dxplay(t, "llc", arg); status == 0 || !strings.Contains(messages, want) {
			t.Errorf("%s: got %q, want %q", arg, messages, want)
		}
	}
}
