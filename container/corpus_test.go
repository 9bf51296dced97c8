package container

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"
)

// eachCorpusFile runs check on every container of the shared corpus.
func eachCorpusFile(t *testing.T, check func(t *testing.T, path string, data []byte)) {
	paths, _ := filepath.Glob("../../shared/corpus/*/*/*.dxbc")
	if len(paths) == 0 {
		t.Skip("no corpus in ../shared, beside the repository")
	}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		t.Run(filepath.Base(filepath.Dir(path))+"/"+filepath.Base(path), func(t *testing.T) { check(t, path, data) })
	}
}

func TestCorpus(t *testing.T) {
	eachCorpusFile(t, func(t *testing.T, path string, data []byte) {
		want := Signed
		if filepath.Base(path) != "dxc.dxbc" {
			want = Unsigned
		}
		if got := CheckDigest(data); got != want {
			t.Errorf("digest is %v, want %v", got, want)
		}
		checkWellFormed(t, data)
	})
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
