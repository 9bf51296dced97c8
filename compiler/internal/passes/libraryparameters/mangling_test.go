package libraryparameters

import (
	"testing"

	"github.com/dxplay/dxplay/compiler/ir"
)

func FuzzParameterTypes(f *testing.F) {
	for _, name := range []string{"_Z1fRbRK4ItemRS0_", "_ZN2ns1fEDv2_dRS0_RA3_S0_", "_Z1fRu11matrix_typeILm2ELm3EfES_", "_Z1fA2_", "_Z1fN", "_Z9f"} {
		f.Add(name)
	}
	f.Fuzz(func(t *testing.T, name string) {
		m := ir.NewModule("")
		if types := parameterTypes(m.NewFunction(name, m.FunctionType(m.Void, nil, false))); len(types) > len(name) {
			t.Errorf("%d types in %q", len(types), name)
		}
	})
}
