package clang

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// Clang 23 lacks some words of HLSL, and a macro turns each into something that it knows.
// Each is defined only once Clang has stopped at it, so a Clang that knows the word
// keeps it, and so does a program that has a variable named sample.

const (
	discard = "discard"
	precise = "precise"
	// renamedPrefix makes a system value an ordinary semantic, which Clang allows anywhere.
	renamedPrefix = "dxplay_"
)

var (
	interpolationModes = []string{"linear", "centroid", "sample", "noperspective", "nointerpolation"}

	// systemValues are those of vertex and pixel shaders, without SV_.
	systemValues = strings.Fields(`barycentrics clipdistance coverage culldistance cullprimitive depth depthgreaterequal
		depthlessequal innercoverage instanceid isfrontface position primitiveid rendertargetarrayindex sampleindex shadingrate
		startinstancelocation startvertexlocation stencilref target vertexid viewid viewportarrayindex`)
)

// missingWords finds in Clang's errors the words that have a stand-in.
func missingWords(messages, profile string) (words []string) {
	unknownType := regexp.MustCompile(`error: (?:unknown type name|use of undeclared identifier) '(\w+)'`)
	for _, match := range unknownType.FindAllStringSubmatch(messages, -1) {
		if match[1] == discard || match[1] == precise || slices.Contains(interpolationModes, match[1]) {
			words = append(words, match[1])
		}
	}
	if !strings.HasPrefix(profile, "vs_") && !strings.HasPrefix(profile, "ps_") {
		return words
	}
	// Clang also refuses system values that it knows, such as a render target of integers.
	refusedSemantic := regexp.MustCompile(`error: .*(?:semantic|attribute) '((?i:SV_)([A-Za-z]+))\d*'`)
	for _, match := range refusedSemantic.FindAllStringSubmatch(messages, -1) {
		if slices.Contains(systemValues, strings.ToLower(match[2])) {
			words = append(words, match[1])
		}
	}
	return words
}

// standIn returns the macros for a word. A modifier is an annotation in the syntax tree, but must leave no trace in the IR.
func standIn(word string, forTree bool) string {
	isModifier := !strings.HasPrefix(strings.ToUpper(word), "SV_")
	switch {
	case word == discard:
		return "#define discard hlsl::clip(-1.0f)\n"
	case isModifier && forTree:
		// Were the macro one attribute alone, the tree would show its name in place of a row_major before it.
		return fmt.Sprintf("#define %s __attribute__(()) __attribute__((annotate(%q)))\n", word, word)
	case isModifier:
		return fmt.Sprintf("#define %s\n", word)
	}
	var macros strings.Builder
	for _, index := range []string{"", "0", "1", "2", "3", "4", "5", "6", "7"} {
		fmt.Fprintf(&macros, "#define %s %s\n", word+index, renamedPrefix+word+index)
	}
	return macros.String()
}
