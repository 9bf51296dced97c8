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

// RemoveAttribute removes any attribute with that key from f. It edits a copy, since functions share their attributes.
func RemoveAttribute(f *ir.Function, key string) {
	var attrs ir.Attrs
	if f.Attrs() != nil {
		attrs = *f.Attrs()
	}
	attrs.Function = slices.DeleteFunc(slices.Clone(attrs.Function), func(a ir.Attr) bool { return a.Key == key })
	f.SetAttrs(&attrs)
}
