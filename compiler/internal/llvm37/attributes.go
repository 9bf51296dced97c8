package llvm37

import (
	"slices"
	"strings"

	"github.com/dxplay/dxplay/compiler/ir"
)

// oldAttributeKeys are LLVM 3.7's attributes, in the order in which it keeps them.
var oldAttributeKeys = []string{
	"alwaysinline", "builtin", "byval", "inalloca", "cold", "convergent", "inlinehint", "inreg", "jumptable", "minsize",
	"naked", "nest", "noalias", "nobuiltin", "nocapture", "noduplicate", "noimplicitfloat", "noinline", "nonlazybind",
	"nonnull", "noredzone", "noreturn", "nounwind", "optsize", "optnone", "readnone", "readonly", "argmemonly", "returned",
	"returns_twice", "signext", "ssp", "sspreq", "sspstrong", "safestack", "sret", "sanitize_address", "sanitize_thread",
	"sanitize_memory", "uwtable", "zeroext", "align", "dereferenceable", "dereferenceable_or_null", "alignstack",
}

func (p *preparer) oldAttributes(attrs *ir.Attrs) *ir.Attrs {
	if attrs == nil {
		return nil
	}
	old, known := p.attrs[attrs]
	if known {
		return old
	}
	old = &ir.Attrs{Function: p.oldSet(attrs.Function), Result: p.oldSet(attrs.Result)}
	count := len(old.Function) + len(old.Result)
	for i, set := range attrs.Params {
		old.Params = append(old.Params, p.oldSet(set))
		count += len(old.Params[i])
	}
	p.attrs[attrs] = pick(count > 0, old, nil)
	return p.attrs[attrs]
}

func (p *preparer) oldSet(set ir.AttrSet) ir.AttrSet {
	var keywords, quoted ir.AttrSet
	for _, a := range set {
		if a.Quoted {
			if p.IsDXIL || a.Key == "fp32-denorm-mode" || a.Key == "waveops-include-helper-lanes" {
				quoted = append(quoted, a)
			}
			continue
		}
		for _, old := range oldSpelling(a) {
			if slices.Contains(oldAttributeKeys, old.Key) && !keywords.Has(old.Key) {
				keywords = append(keywords, old)
			}
		}
	}
	if !p.IsDXIL {
		slices.SortFunc(keywords, func(a, b ir.Attr) int {
			return slices.Index(oldAttributeKeys, a.Key) - slices.Index(oldAttributeKeys, b.Key)
		})
	}
	return append(keywords, quoted...)
}

// oldSpelling gives the attributes that say in LLVM 3.7 what a says, or less.
func oldSpelling(a ir.Attr) []ir.Attr {
	switch {
	case a.Key == "captures" && a.Value == "none":
		return []ir.Attr{{Key: "nocapture"}}
	case a.Key == "uwtable":
		return []ir.Attr{{Key: a.Key}}
	case a.Key != "memory":
		return []ir.Attr{a}
	case strings.Contains(a.Value, "write"):
		return pick(onlyThroughArguments(a.Value), []ir.Attr{{Key: "argmemonly"}}, nil)
	case strings.Contains(a.Value, "read"):
		return []ir.Attr{{Key: "readonly"}}
	}
	return []ir.Attr{{Key: "readnone"}}
}

func onlyThroughArguments(effects string) bool {
	for effect := range strings.SplitSeq(effects, ",") {
		if effect = strings.TrimSpace(effect); !strings.HasPrefix(effect, "argmem") && !strings.HasSuffix(effect, "none") {
			return false
		}
	}
	return true
}
