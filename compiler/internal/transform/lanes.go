package transform

import "github.com/dxplay/dxplay/compiler/ir"

// Lanes returns a vector's elements, or a scalar alone.
func Lanes(b *ir.Builder, v *ir.Value) []*ir.Value {
	if !v.Type.IsVector() {
		return []*ir.Value{v}
	}
	lanes := make([]*ir.Value, v.Type.Len)
	for i := range lanes {
		lanes[i] = b.Folding().Extract(v, i)
	}
	return lanes
}
