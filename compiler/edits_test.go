package compiler_test

import (
	"cmp"
	"crypto/sha256"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/testenv"
	"github.com/dxplay/dxplay/compiler/ir"
)

var (
	editSeeds   = flag.String("edits", "0-39", "the `first-last` seeds of TestSignedEdits")
	moreShaders = flag.String("shaders", "", "a `pattern` of files with DXC's text, which TestSignedEdits edits as well")
)

// TestSignedEdits changes one token of a valid shader's DXIL, and asks Microsoft's validator about whatever gets signed.
// The seeds take the stages in turn. A long run: go test ./compiler -run SignedEdits -v -timeout 0 -edits 0-19999 -keep DIR
func TestSignedEdits(t *testing.T) {
	testenv.DXCTool(t, "dxv")
	byStage := shadersByStage(t)
	stages := slices.Sorted(maps.Keys(byStage))
	type tally struct{ edits, signed, distinct, refused int }
	tallies := make([]tally, len(stages))
	asked := map[[sha256.Size]byte]bool{}
	first, last := numberRange(t, *editSeeds)
	for seed := first; seed <= last; seed++ {
		stage := seed % uint64(len(stages))
		shaders, counts := byStage[stages[stage]], &tallies[stage]
		m := mutator{rand.New(rand.NewPCG(seed, 1)), shaders}
		text, change := m.editToken(pick(m, shaders))
		result := playground.Compile(playground.Request{Files: []playground.File{{Name: "edit.ll", Data: []byte(text)}}, OmitText: true})
		counts.edits++
		if !result.Valid {
			if said := fmt.Sprint(result.Diagnostics); strings.Contains(said, "internal error") {
				t.Errorf("seed %d:\n%s\n%s", seed, change, said)
				keep(t, fmt.Sprint(seed, ".ll"), text)
			}
			continue
		}
		counts.signed++
		hash := sha256.Sum256(result.Container)
		if asked[hash] {
			continue
		}
		asked[hash] = true
		counts.distinct++
		if valid, said := testenv.DXV(t, result.Container); !valid {
			counts.refused++
			t.Errorf("seed %d is signed, but dxv refuses it:\n%s\n%s", seed, change, cmp.Or(said, "dxv crashed"))
			keep(t, fmt.Sprint(seed, ".ll"), text)
		}
	}
	for i, stage := range stages {
		t.Logf("%-13s %3d shaders: %+v", stage, len(byStage[stage]), tallies[i])
	}
}

// shadersByStage returns the shorter half of each stage's shaders, without their comments.
func shadersByStage(t *testing.T) map[string][]string {
	const fewest = 12
	paths := testenv.Shared(t, "corpus/*/*/dxc.ll")
	more, _ := filepath.Glob(*moreShaders)
	comment := regexp.MustCompile(`(?m)^;.*\n|^\n| +; .*$`)
	// The corpus has neither work graphs nor hit objects.
	texts := []string{validatorShader(t, "graph"), validatorShader(t, "reorder")}
	for _, path := range append(paths, more...) {
		texts = append(texts, readText(t, path))
	}
	byStage := map[string][]string{}
	for _, text := range texts {
		stage := stageOf(t, text)
		byStage[stage] = append(byStage[stage], comment.ReplaceAllString(text, ""))
	}
	for stage, shaders := range byStage {
		slices.SortStableFunc(shaders, func(a, b string) int { return len(a) - len(b) })
		byStage[stage] = shaders[:max(len(shaders)/2, min(len(shaders), fewest))]
	}
	return byStage
}

func readText(t *testing.T, path string) string {
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func loadProgram(t *testing.T, text string) *dxil.Program {
	m, err := ir.Parse("", text)
	if err != nil {
		t.Fatal(err)
	}
	p, err := dxil.Load(m)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// validatorShader completes one of the shaders that the validator's own tests start from.
func validatorShader(t *testing.T, name string) string {
	const dir = "validate/testdata/"
	p := loadProgram(t, readText(t, dir+"prelude.ll")+readText(t, dir+"valid/"+name+".ll"))
	p.Module.RemoveGlobals(func(g *ir.Global) bool { return dxil.IsOpFunction(g.Function()) && !g.HasUses() })
	p.UpdateFlags()
	p.Store()
	return p.Module.String()
}

var profilePattern = regexp.MustCompile(`!\{!"(.s)", i32 6,`)

func stageOf(t *testing.T, text string) string {
	// Most shaders say it in their profile, which saves parsing them.
	if profile := profilePattern.FindStringSubmatch(text); profile != nil {
		stage, _ := dxil.ParseStage(profile[1])
		return stage.String()
	}
	if slices.ContainsFunc(loadProgram(t, text).Entries, func(e *dxil.Entry) bool { return e.Stage == dxil.Node }) {
		return "work graph"
	}
	return "ray tracing"
}

// editToken replaces one token so that the text still parses. It also returns the line, before and after.
func (m mutator) editToken(text string) (edited, change string) {
	lines := strings.Split(text, "\n")
	// Of ten edits, four go to metadata, four to code, and two to any line.
	prefix := pick(m, []string{"!", "!", "  ", "  ", ""})
	for tries := 0; ; tries++ {
		if tries == 1000 { // a shader's code may be no more than "ret void"
			prefix = ""
		}
		i := m.IntN(len(lines))
		line := lines[i]
		spans := tokenPattern.FindAllStringIndex(line, -1)
		if !strings.HasPrefix(line, prefix) || len(spans) == 0 {
			continue
		}
		span := pick(m, spans)
		lines[i] = line[:span[0]] + m.nearToken(line[span[0]:span[1]], lines) + line[span[1]:]
		edited, change = strings.Join(lines, "\n"), "- "+line+"\n+ "+lines[i]
		lines[i] = line
		if edited == text {
			continue
		}
		if _, err := ir.Parse("", edited); err == nil {
			return edited, change
		}
	}
}

// nearToken is tokenLike, with the replacements that matter in DXIL: other opcodes, flags, tags and nodes.
func (m mutator) nearToken(old string, lines []string) string {
	const opcodes = 320
	number, err := strconv.ParseInt(old, 10, 64)
	isNode := old[0] == '!' && len(old) > 1 && isNumber(old[1:])
	switch {
	case err == nil && m.IntN(2) == 0:
		return fmt.Sprint(pick(m, []int64{number + 1, number - 1, number ^ 1<<m.IntN(34), number + m.Int64N(17) - 8, m.Int64N(34), m.Int64N(opcodes)}))
	case isNode && m.IntN(4) == 0:
		return pick(m, []string{"null", "!{}", "i32 0", `!""`})
	case isNode || old == "null":
		return fmt.Sprint("!", m.IntN(40))
	case strings.HasSuffix(old, `"`) && m.IntN(2) == 0:
		at := 1 + strings.Index(old, `"`)
		at += m.IntN(len(old) - at)
		return old[:at] + pick(m, []string{"0", "1", "x", "SV_", `\00`, `\FF`, ":", "-"}) + old[min(at+m.IntN(2), len(old)-1):]
	}
	return m.tokenLike(old, lines)
}
