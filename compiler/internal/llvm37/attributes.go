package llvm37

import (
	"slices"
	"strings"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/ir"
)

// oldAttributeKeys are LLVM 3.7's attributes, in the order in which it keeps them.
var oldAttributeKeys = slices.Concat(ir.LegacyKeywords(), []string{"align", "dereferenceable", "dereferenceable_or_null", "alignstack"})

// oldAttributes returns what LLVM 3.7 can say of the attributes of a function or a call, or nil if that is nothing.
func (d *downgrader) oldAttributes(attrs *ir.Attrs) *ir.Attrs {
	if attrs == nil {
		return nil
	}
	old, known := d.attrs[attrs]
	if known {
		return old
	}
	old = &ir.Attrs{Function: d.oldSet(attrs.Function), Result: d.oldSet(attrs.Result)}
	for _, set := range attrs.Params {
		old.Params = append(old.Params, d.oldSet(set))
	}
	if len(slices.Concat(old.Sets()...)) == 0 {
		old = nil
	}
	d.attrs[attrs] = old
	return old
}

// oldSet keeps the keywords that 3.7 has, and the string attributes that the validator allows.
func (d *downgrader) oldSet(set ir.AttrSet) ir.AttrSet {
	var keywords, quoted ir.AttrSet
	for _, a := range set {
		if a.Quoted {
			// As in LLVM, experiments may mark a module that is not to be validated.
			isExperiment := d.Validator == dxil.Version{} && strings.HasPrefix(a.Key, "exp-")
			if d.IsDXIL || isExperiment || a.Key == "fp32-denorm-mode" || a.Key == "waveops-include-helper-lanes" {
				quoted = append(quoted, a)
			}
			continue
		}
		old := oldSpelling(a)
		if slices.Contains(oldAttributeKeys, old.Key) && !keywords.Has(old.Key) {
			keywords = append(keywords, old)
		}
	}
	if !d.IsDXIL {
		slices.SortFunc(keywords, func(a, b ir.Attr) int {
			return slices.Index(oldAttributeKeys, a.Key) - slices.Index(oldAttributeKeys, b.Key)
		})
	}
	return append(keywords, quoted...)
}

// oldSpelling gives the attribute that says in LLVM 3.7 what a says, or less. It has no key if there is none.
func oldSpelling(a ir.Attr) ir.Attr {
	switch {
	case a.Key == "captures" && a.Value == "none":
		return ir.Attr{Key: "nocapture"}
	case a.Key == "uwtable":
		return ir.Attr{Key: a.Key}
	case a.Key != "memory":
		return a
	case strings.Contains(a.Value, "write") && onlyThroughArguments(a.Value):
		return ir.Attr{Key: "argmemonly"}
	case strings.Contains(a.Value, "write"):
		return ir.Attr{}
	case strings.Contains(a.Value, "read"):
		return ir.Attr{Key: "readonly"}
	}
	return ir.Attr{Key: "readnone"}
}

// onlyThroughArguments reads the argument of memory(...), such as "argmem: write, inaccessiblemem: none".
func onlyThroughArguments(effects string) bool {
	for effect := range strings.SplitSeq(effects, ",") {
		effect = strings.TrimSpace(effect)
		if !strings.HasPrefix(effect, "argmem") && !strings.HasSuffix(effect, "none") {
			return false
		}
	}
	return true
}
