package transform

import (
	"slices"

	"github.com/dxplay/dxplay/compiler/ir"
)

// SetAttribute gives f a string attribute in place of any with that key.
func SetAttribute(f *ir.Function, key, value string) {
	RemoveAttribute(f, key)
	attrs := f.Attrs()
	attrs.Function = append(attrs.Function, ir.Attr{Key: key, Value: value, Quoted: true})
}

// RemoveAttribute removes any attribute with that key from f.
func RemoveAttribute(f *ir.Function, key string) {
	SetFunctionAttributes(&f.Value, slices.DeleteFunc(slices.Clone(f.Attrs().OfFunction()), func(a ir.Attr) bool { return a.Key == key }))
}

// SetFunctionAttributes replaces the attributes of a function or a call as a whole, and keeps those of its result and
// parameters. It edits a copy, since values share their attributes.
func SetFunctionAttributes(v *ir.Value, set ir.AttrSet) {
	var attrs ir.Attrs
	if old := v.Attrs(); old != nil {
		attrs = *old
	}
	attrs.Function = set
	v.SetAttrs(&attrs)
}
