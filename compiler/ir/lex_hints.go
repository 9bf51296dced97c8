package ir

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

// strayCharacter explains a character that cannot start a token.
func strayCharacter(r rune, size int) string {
	switch {
	case r == 0:
		return "unexpected zero byte: this is not IR text, or it is UTF-16 with no byte order mark (save it as UTF-8)"
	case r == '\x1b':
		return "a terminal's color code: copy the text from a file, or print it without color"
	case r == utf8.RuneError && size == 1:
		return "this byte is not UTF-8 text: save the file as UTF-8"
	case strings.ContainsRune("“”„‘’", r):
		return fmt.Sprintf(`curly quote %c, as word processors and chat programs write: replace each with a plain "`, r)
	case strings.ContainsRune("‐‑–—−", r):
		return fmt.Sprintf("typographic dash %c, as word processors write: replace it with a plain -", r)
	case r == '…':
		return "typographic ellipsis …: restore the text that was left out, or write three dots"
	case r >= utf8.RuneSelf:
		return fmt.Sprintf(`unexpected character %q (%U): a name that is not ASCII needs quotes, as in %%"%c"`, r, r, r)
	}
	return fmt.Sprintf("unexpected character %q", r)
}

const hlslHint = "this looks like HLSL source, and the input must be LLVM IR. The command line makes that, with Clang:\n" +
	"  dxplay llc shader.hlsl -T cs_6_6 -E main -emit-llvm -o shader.ll"

// explainInput returns a better message than the parser's own when the text at offset is not IR at all.
func explainInput(src string, offset int) (string, bool) {
	if strings.IndexByte(src[:min(len(src), 4)], 0) >= 0 {
		return strayCharacter(0, 1), true
	}
	if message, ok := explainSurroundings(src, offset); ok {
		return message, true
	}
	if strings.Contains(src, markdownFence) && strings.Count(src[:offset], markdownFence)%2 == 0 {
		return "this text is outside the Markdown code fence: keep only the IR between the fences", true
	}
	if hasLineOfIR(src) {
		return "", false
	}
	if hasLine(src, "OpCapability ", "; SPIR-V") {
		return "this is SPIR-V assembly, and the input must be LLVM IR: compile without -spirv", true
	}
	if hasLine(src, "dcl_") {
		return "this is FXC's assembly for shader model 5 or older, and the input must be LLVM IR or DXIL", true
	}
	if LooksLikeHLSL(src) {
		return hlslHint, true
	}
	return "", false
}

func hasLineOfIR(src string) bool {
	return hasLine(src, "define ", "declare ", "target ", "source_filename", "@", "!")
}

// LooksLikeHLSL reports whether text has words of HLSL, and no line that starts as one of IR does.
func LooksLikeHLSL(src string) bool {
	if hasLineOfIR(src) {
		return false
	}
	for _, mark := range [...]string{"numthreads", "SV_", "float2", "float3", "float4", "uint3", "Buffer<", "cbuffer ",
		"register(", "Texture2D", "ByteAddressBuffer", "void main", "#include", "#define", "return "} {
		if strings.Contains(src, mark) {
			return true
		}
	}
	return false
}

// hasLine reports whether a line of src starts with one of the prefixes.
func hasLine(src string, prefixes ...string) bool {
	for line := range strings.Lines(src) {
		line = strings.TrimSpace(line)
		for _, prefix := range prefixes {
			if strings.HasPrefix(line, prefix) {
				return true
			}
		}
	}
	return false
}
