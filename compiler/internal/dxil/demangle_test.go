package dxil

import "testing"

func TestDemangle(t *testing.T) {
	for symbol, want := range map[string]string{
		"main":                       "main",
		"\x01?Miss@@YAXUPayload@@@Z": "Miss",
		"\x01??$twice@M@@YAMM@Z":     "twice",
		"_Z5scale5Lightf":            "scale",
		"_ZL4gain":                   "gain",
		"_ZN5Scene5Inner4gainE":      "gain",
		"_Z99short":                  "_Z99short",
	} {
		if got := Demangle(symbol); got != want {
			t.Errorf("Demangle(%q) = %q, want %q", symbol, got, want)
		}
	}
}
