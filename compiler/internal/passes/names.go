package passes

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// This file reads passes' names, and lists of them, as LLVM's opt spells them.

// aliases gives the passes that other versions of LLVM, or its other pass manager, name differently.
var aliases = map[string]string{
	"dxil-embedder":          Embed,
	"dxil-write-bitcode":     Embed,
	"dxil-container-globals": "dxil-globals",
	"dxil-metadata-emit":     "dxil-translate-metadata",
}

// analyses are LLVM's. Its tests name them to have them run, where a pass of dxplay asks for what it needs.
var analyses = []string{
	"dx-shader-flag-analysis", "dxil-metadata-analysis", "dxil-resource-binding", "dxil-resource-type", "dxil-resources",
	"dxil-root-signature-analysis",
}

// optimizer stands for LLVM's default<O1> and up.
var optimizer = []string{"inline", "globaldce", "globalopt", "sroa", "instsimplify", "simplifycfg", "dce"}

// generalPasses are those of LLVM's optimizer that its DirectX tests and bug reports name, and dxplay lacks.
var generalPasses = []string{
	"adce", "aggressive-instcombine", "dse", "early-cse", "gvn", "indvars", "instcombine", "jump-threading", "licm",
	"loop-rotate", "mem2reg", "memcpyopt", "reassociate", "sccp", "sink", "vector-combine",
}

// canonical returns the name that a table has for a pass. It drops parameters, as in scalarizer<load-store>.
func canonical(name string) string {
	if alias, ok := aliases[name]; ok {
		return alias
	}
	if strings.HasPrefix(name, "print<") {
		return name
	}
	name, _, _ = strings.Cut(name, "<")
	return name
}

// Others returns the name and description of what -passes takes besides the default pipeline's passes.
func Others() []Pass {
	others := slices.Clone(extras)
	for _, alias := range slices.Sorted(maps.Keys(aliases)) {
		others = append(others, Pass{Name: alias, Doc: "Another name of " + aliases[alias] + "."})
	}
	for _, name := range analyses {
		others = append(others, Pass{Name: name, Doc: "One of LLVM's analyses, which does nothing here."})
	}
	return others
}

// Flatten returns the passes of a list such as "function(scalarizer),module(a,b)", which may have been split at
// its commas. The nesting says what LLVM runs a pass on; here each pass takes the whole module.
func Flatten(items []string) ([]string, error) {
	names := []string{}
	depth := 0
	for item := range strings.SplitSeq(strings.Join(items, ","), ",") {
		for strings.Contains(item, "(") {
			var adaptor string
			adaptor, item, _ = strings.Cut(item, "(")
			adaptor = canonical(strings.TrimSpace(adaptor))
			if !slices.Contains([]string{"module", "cgscc", "function", "loop", "loop-mssa"}, adaptor) {
				return nil, fmt.Errorf("%q cannot hold passes: expected module(...), cgscc(...), function(...) or loop(...)", adaptor)
			}
			depth++
		}
		depth -= strings.Count(item, ")")
		if depth < 0 {
			break
		}
		names = append(names, expand(strings.TrimSpace(strings.TrimRight(item, ") ")))...)
	}
	if depth != 0 {
		return nil, errors.New("the parentheses in the list of passes do not match")
	}
	return names, nil
}

// expand returns the passes that one name stands for.
func expand(name string) []string {
	switch name {
	case "", "default<O0>":
		return nil
	case "default<O1>", "default<O2>", "default<O3>", "default<Os>", "default<Oz>":
		return optimizer
	}
	name = canonical(name)
	if name == "require" || name == "invalidate" || slices.Contains(analyses, name) {
		return nil
	}
	return []string{name}
}
