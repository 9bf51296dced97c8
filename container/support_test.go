package container

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

func readFile(t testing.TB, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// decoded returns a container's part, decoded.
func decoded[L Layout](t *testing.T, data []byte, name string, into L) L {
	t.Helper()
	file, err := Read(data)
	if err != nil {
		t.Fatal(err)
	}
	p, ok := file.Part(name)
	if !ok {
		t.Fatalf("no %s part", name)
	}
	if err := p.Decode(into); err != nil {
		t.Fatal(err)
	}
	return into
}

// checkLikeObj2yaml compares YAML's text with that of LLVM's tool.
func checkLikeObj2yaml(t *testing.T, data []byte) {
	t.Helper()
	tool, err := exec.LookPath("obj2yaml-22")
	if err != nil {
		t.Skip("obj2yaml-22 is not on PATH")
	}
	// The tool cannot read a PSV0 that is not aligned, as happens before validator 1.7.
	file, _ := Read(data)
	for i, p := range file.Parts {
		file.Parts[i].Data = append(p.Data, make([]byte, aligned(len(p.Data))-len(p.Data))...)
	}
	data = Write(file.Parts, CheckDigest(data))
	command := exec.Command(tool)
	command.Stdin = bytes.NewReader(data)
	want, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %s", err, want)
	}
	got, err := YAML(data)
	if err != nil {
		t.Fatal(err)
	}
	wantLines := bytes.Split(bytes.ReplaceAll(want, []byte("\r"), nil), []byte("\n"))
	for i, line := range bytes.Split(got, []byte("\n")) {
		if i == len(wantLines) || !bytes.Equal(line, wantLines[i]) {
			t.Fatalf("line %d is %q, but obj2yaml goes on %q", i+1, line, wantLines[i:min(i+2, len(wantLines))])
		}
	}
}

// samples returns the paths of the containers in testdata, which DXC made from the HLSL beside them.
func samples(t testing.TB) []string {
	paths, _ := filepath.Glob("testdata/*.dxbc")
	if len(paths) == 0 {
		t.Fatal("testdata has no containers")
	}
	return paths
}

// checkWellFormed checks that every part encodes back to its bytes, and that every byte has a meaning.
func checkWellFormed(t *testing.T, data []byte) {
	t.Helper()
	file, err := Read(data)
	if err != nil {
		t.Fatal(err)
	}
	for _, p := range file.Parts {
		_, layout := file.meaning(p.Name)
		if layout == (opaque{}) {
			continue
		}
		if err := p.Decode(layout); err != nil {
			t.Fatal(err)
		}
		if got := Encode(layout); !bytes.Equal(got, p.Data) {
			t.Errorf("%s encodes back as\n%x, want\n%x", p.Name, got, p.Data)
		}
	}
	if !bytes.Equal(Write(file.Parts, CheckDigest(data)), data) {
		t.Error("the parts join into a different file")
	}
	root, err := Describe(data, nil)
	if err != nil {
		t.Fatal(err)
	}
	for _, leaf := range leaves(t, root, len(data)) {
		if leaf.Name == unused || leaf.Name == "Newer fields" {
			t.Errorf("%s: %d at offset %d", leaf.Name, leaf.Size, leaf.Offset)
		}
	}
}

// leaves returns the tree's leaves, and checks that each field's children tile it.
func leaves(t *testing.T, root Field, size int) []Field {
	t.Helper()
	if root.Size != size {
		t.Fatalf("%s has %d bytes, want %d", root.Name, root.Size, size)
	}
	if root.Children == nil {
		return []Field{root}
	}
	var all []Field
	next := root.Offset
	for _, child := range root.Children() {
		if child.Offset != next || child.Size <= 0 {
			t.Fatalf("in %s, %s has %d bytes at %d; the one before ends at %d", root.Name, child.Name, child.Size, child.Offset, next)
		}
		all = append(all, leaves(t, child, child.Size)...)
		next += child.Size
	}
	if end := root.Offset + root.Size; next != end {
		t.Fatalf("%s ends at %d, but its children at %d", root.Name, end, next)
	}
	return all
}
