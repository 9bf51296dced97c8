package dxil

import (
	"strconv"
	"strings"
)

// Demangle returns the name that HLSL gives a function or variable, without its namespace or parameters.
// It knows DXC's mangling, "\01?main@@YAXXZ", and Clang's, "_Z4mainv" or "_ZN5Scene4gainE". Other names stay as they are.
func Demangle(symbol string) string {
	if rest, isDXC := strings.CutPrefix(symbol, "\x01?"); isDXC {
		name, _, _ := strings.Cut(strings.TrimPrefix(rest, "?$"), "@")
		return name
	}
	rest, isClang := strings.CutPrefix(symbol, "_Z")
	if !isClang {
		return symbol
	}
	// A nested name lists its scopes first. Each part is its length and its letters, after an L if it is static.
	rest, isNested := strings.CutPrefix(rest, "N")
	name := symbol
	for {
		rest = strings.TrimPrefix(rest, "L")
		letters := strings.TrimLeft(rest, "0123456789")
		length, err := strconv.Atoi(rest[:len(rest)-len(letters)])
		if err != nil || length > len(letters) {
			return name
		}
		name = letters[:length]
		rest = letters[length:]
		if !isNested {
			return name
		}
	}
}
