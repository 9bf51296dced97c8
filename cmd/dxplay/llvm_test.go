package main

import (
	"flag"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/compiler/lit"
)

var llvmTests = flag.String("llvm-tests", "", "a copy of the `folder` llvm/test/CodeGen/DirectX")

// A tally counts the cases that go as LLVM's tests expect.
type tally struct{ good, all int }

func (c *tally) add(isGood bool) bool {
	c.all++
	if isGood {
		c.good++
	}
	return isGood
}

// TestLLVMTests measures how many of LLVM's RUN lines end with the expected status, and how many of its files paste.
// With -v it lists the others. Our text is not LLVM's, so it does not run FileCheck.
func TestLLVMTests(t *testing.T) {
	if *llvmTests == "" {
		t.Skip("needs -llvm-tests to name a copy of llvm/test/CodeGen/DirectX")
	}
	var runLines, pastes tally
	err := filepath.WalkDir(*llvmTests, func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".ll" {
			return err
		}
		data, err := os.ReadFile(path)
		text := string(data)
		if strings.Contains(text, "XFAIL:") || len(lit.Commands(text)) == 0 {
			return err
		}
		tryRunLines(t, path, text, &runLines)
		if !pastes.add(showsSubject(text)) {
			t.Logf("%s: pasted, it does not show its subject", path)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	for what, c := range map[string]tally{"RUN lines": runLines, "pasted files": pastes} {
		t.Logf("%s: %d of %d", what, c.good, c.all)
		if c.good == 0 || 10*c.good < 9*c.all {
			t.Errorf("under 90%% of the %s go as expected", what)
		}
	}
}

// tryRunLines runs each command of opt or llc, with lit's substitutions made and split-file's work done.
func tryRunLines(t *testing.T, path, text string, count *tally) {
	scratch := filepath.Join(t.TempDir(), "t")
	for _, part := range playground.SplitParts(text) {
		if err := os.MkdirAll(scratch, 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(filepath.Join(scratch, part.Name), []byte(part.Text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	substitute := strings.NewReplacer("%s", path, "%S", filepath.Dir(path), "%t", scratch)
	for _, command := range lit.Commands(text) {
		args := []string{command.Tool}
		for _, arg := range command.Args {
			args = append(args, substitute.Replace(arg))
		}
		_, messages, status := dxplay(t, args...)
		if strings.Contains(messages, "internal error") {
			t.Errorf("%s:%d: %s", path, command.Line, messages)
		}
		if !count.add(status == 0 && !command.MustFail || status == faultyInput && command.MustFail) {
			t.Logf("%s:%d: exits with %d", path, command.Line, status)
		}
	}
}

var checkedOperation = regexp.MustCompile(`(?m)^;+ *CHECK(?:-NEXT|-DAG|-COUNT-\d+)?:.*@dx\.op\.[\w.]+(\(i32 \d+[,)])`)

// showsSubject compiles a test as the page does. It must fail if its first RUN line is meant to, and else
// have a call with each opcode that its CHECK lines name.
func showsSubject(text string) bool {
	request := playground.Request{Files: []playground.File{{Name: "test.ll", Data: []byte(text)}}}
	first := playground.RunLines(text)[0]
	first.Apply(&request)
	result := playground.Compile(request)
	if first.MustFail || result.Diagnostics.Failed() {
		return first.MustFail == result.Diagnostics.Failed()
	}
	isMissing := func(match []string) bool { return !strings.Contains(result.Text, match[1]) }
	return !slices.ContainsFunc(checkedOperation.FindAllStringSubmatch(text, -1), isMissing)
}
