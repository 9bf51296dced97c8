//go:build !js

package browsertest

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"io"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"github.com/andybalholm/brotli"
)

// encodings are what a host may send: gzip and brotli at the levels that hosts use on the fly, and brotli at its best.
var encodings = []struct {
	name     string
	compress func(io.Writer) io.WriteCloser
}{
	{"gzip-6", func(w io.Writer) io.WriteCloser { return gzip.NewWriter(w) }},
	{"brotli-5", func(w io.Writer) io.WriteCloser { return brotli.NewWriterLevel(w, 5) }},
	{"brotli-11", func(w io.Writer) io.WriteCloser { return brotli.NewWriterLevel(w, brotli.BestCompression) }},
}

// BenchmarkFirstResult reports the size, in each encoding, of what is fetched before the first result.
func BenchmarkFirstResult(b *testing.B) {
	c := newChromium(b)
	c.open("")
	for b.Loop() {
		totals := make([]int, len(encodings))
		for _, address := range slices.Compact(slices.Sorted(slices.Values(c.requested()))) {
			name := cmp.Or(strings.TrimPrefix(address, c.base), "index.html")
			data, err := fs.ReadFile(siteFiles(b), name)
			check(b, err)
			sizes := make([]int, len(encodings))
			for i, encoding := range encodings {
				var packed bytes.Buffer
				compressor := encoding.compress(&packed)
				_, err = compressor.Write(data)
				check(b, cmp.Or(err, compressor.Close()))
				sizes[i] = packed.Len()
				totals[i] += packed.Len()
			}
			b.Logf("%9d bytes, encoded %8d: %s", len(data), sizes, name)
		}
		for i, encoding := range encodings {
			b.ReportMetric(float64(totals[i])/1e6, "MB-"+encoding.name)
		}
	}
}

// One reference is enough for the linker to keep a package's code. Imports alone bring only what sets its variables,
// so this looks for a function at the heart of each; a program holds the name of each of its functions.
func TestTheFirstProgramLinksOnlyWhatItNeeds(t *testing.T) {
	names, err := fs.Glob(siteFiles(t), "assets/playground-*.wasm")
	check(t, err)
	program, err := fs.ReadFile(siteFiles(t), names[0])
	check(t, err)
	if !bytes.Contains(program, []byte("compiler/ir.Parse\x00")) {
		t.Fatal("the parser's name is not in the program")
	}
	for _, function := range []string{
		// The runner's.
		"compiler/internal/interp.Run",
		"compiler/internal/draw.",
		"compiler/internal/raster.",
		"yaml/v3.(*parser).parse",
		"image/png.",
		// The command line's.
		"compiler/clang.",
		"github.com/llir/",
		"github.com/tetratelabs/wazero",
		// go-app's server. Its templates call methods by name, for which the linker would keep every exported method.
		"net/http.(*Server).",
		"net/http.(*Transport).",
		"text/template.(*state).",
		"reflect.Value.MethodByName",
	} {
		if bytes.Contains(program, []byte(function)) {
			t.Errorf("%s links %s", names[0], function)
		}
	}
}
