package parts

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/testenv"
	"github.com/dxplay/dxplay/compiler/ir"
	"github.com/dxplay/dxplay/container"
)

// TestAgainstDXC compares all that we derive from DXC's disassembly with what DXC itself wrote.
func TestAgainstDXC(t *testing.T) {
	for _, path := range testenv.Shared(t, "corpus/*/*/dxc.ll") {
		t.Run(filepath.Base(filepath.Dir(path)), func(t *testing.T) {
			p := load(t, string(read(t, path)))
			file, err := container.Read(read(t, strings.TrimSuffix(path, "ll")+"dxbc"))
			if err != nil {
				t.Fatal(err)
			}
			if err := adopt(p, file); err != nil {
				t.Fatal(err)
			}
			compareParts(t, p, file)
			compareDeclarations(t, p.Module)
			compareFlags(t, p)
			compareStored(t, p)
			compareMasks(t, p)
			compareDependencies(t, p)
		})
	}
}

func read(t testing.TB, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func load(t *testing.T, text string) *dxil.Program {
	t.Helper()
	m, err := ir.Parse("test.ll", text)
	if err != nil {
		t.Fatal(err)
	}
	p, err := dxil.Load(m)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func names(parts []container.Part) []string {
	var list []string
	for _, part := range parts {
		list = append(list, part.Name)
	}
	return list
}

func compareParts(t *testing.T, p *dxil.Program, file *container.Container) {
	ours := Derive(p)
	if want := names(file.Parts)[:len(ours)]; !slices.Equal(names(ours), want) {
		t.Errorf("parts %v, want %v", names(ours), want)
	}
	for _, part := range ours {
		if theirs, _ := file.Part(part.Name); part.Name != "VERS" && !bytes.Equal(part.Data, theirs.Data) {
			t.Errorf("%s differs:\n got %x\nwant %x", part.Name, part.Data, theirs.Data)
		}
	}
}

func compareDeclarations(t *testing.T, m *ir.Module) {
	for _, f := range m.Functions {
		for _, call := range f.Calls() {
			op, ok := dxil.OpcodeOf(call)
			if !ok {
				break
			}
			overload := op.Overload(f.Elem)
			if !op.Known() || !op.Accepts(overload) || dxil.Declare(m, op, overload) != f || op.FunctionType(m, overload) != f.Elem ||
				!slices.Equal(op.Attrs(), f.Attrs().OfFunction()) {
				t.Errorf("%v: the table does not give %s, %v, %v", op, f.Name, f.Elem, f.Attrs().OfFunction())
				break
			}
		}
	}
}

func compareFlags(t *testing.T, p *dxil.Program) {
	a := p.Analyze()
	if a.Flags != p.Flags {
		t.Errorf("flags: surplus [%v], missing [%v]", a.Flags&^p.Flags, p.Flags&^a.Flags)
	}
	for _, reason := range a.Reasons() {
		if reason.Why == "" {
			t.Errorf("no reason for %v", reason.Flag)
		}
	}
}

// spelled writes out named metadata with no node numbers.
func spelled(m *ir.Module) map[string]string {
	var spell func(md *ir.Metadata) string
	spell = func(md *ir.Metadata) string {
		switch v := md.AsValue(); {
		case md == nil:
			return "null"
		case v != nil && v.Op == ir.OpInt:
			return v.Type.String() + " " + strconv.FormatInt(v.Int(), 10)
		case v != nil:
			return "constant " + strconv.Itoa(int(v.ID))
		}
		text := md.Text + "{"
		for _, operand := range md.Operands {
			text += spell(operand) + ", "
		}
		return text + "}"
	}
	texts := map[string]string{}
	for _, named := range m.NamedMetadata {
		if strings.HasPrefix(named.Name, "dx.") {
			texts[named.Name] = spell(&ir.Metadata{Operands: named.Operands})
		}
	}
	return texts
}

func compareStored(t *testing.T, p *dxil.Program) {
	before := spelled(p.Module)
	p.Store()
	after := spelled(p.Module)
	for name, want := range before {
		if after[name] != want && name != "dx.subobjects" {
			t.Errorf("!%s:\n got %s\nwant %s", name, after[name], want)
		}
	}
}

func compareMasks(t *testing.T, p *dxil.Program) {
	masks := func() (all []uint8) {
		for _, e := range p.Entries {
			for _, element := range slices.Concat(e.Inputs, e.Outputs, e.PatchConstants) {
				all = append(all, element.UsageMask, element.DynamicMask)
			}
		}
		return all
	}
	want := masks()
	p.UpdateMasks()
	if !p.IsLibrary() && p.Rules().AtLeast(1, 5) && !slices.Equal(masks(), want) {
		t.Errorf("masks %v, want %v", masks(), want)
	}
}

func compareDependencies(t *testing.T, p *dxil.Program) {
	want := p.ViewIDState
	if _, ok := p.Dependencies(); !ok && want != nil {
		t.Errorf("cannot decode the ViewID state %v", want)
	}
	p.UpdateViewIDState()
	if p.Rules().AtLeast(1, 1) && !slices.Equal(p.ViewIDState, want) {
		t.Errorf("ViewID state:\n got %v\nwant %v", p.ViewIDState, want)
	}
}
