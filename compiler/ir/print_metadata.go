package ir

import (
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/worklist"
)

// nodeNumbers numbers nodes in the order of a depth-first walk from each one that is printed.
type nodeNumbers struct {
	byID    []int32 // 1 + the number, or 0
	list    []*Metadata
	pending []*Metadata
	legacy  bool
}

// isInline reports whether a node is written out where it is used.
func (n *nodeNumbers) isInline(md *Metadata) bool {
	return md.Kind == MetadataSpecial && (md.Text == "DIArgList" || md.Text == "DIExpression" && !n.legacy)
}

// add numbers a node and all that it leads to, unless they have numbers.
func (n *nodeNumbers) add(md *Metadata) {
	n.pending = append(n.pending, md)
	for len(n.pending) > 0 {
		md = worklist.Pop(&n.pending)
		if md != nil && md.Kind >= MetadataTuple && n.byID[md.ID] == 0 && !n.isInline(md) {
			n.list = append(n.list, md)
			n.byID[md.ID] = int32(len(n.list))
			n.pending = pushChildren(n.pending, md, n.legacy)
		}
	}
}

// pushChildren adds what md refers to, so that it pops in the order in which LLVM stores it.
// That is the order of the fields, but for a few that come first or last.
func pushChildren(stack []*Metadata, md *Metadata, legacy bool) []*Metadata {
	base := len(stack)
	stack = append(stack, md.Operands...)
	for rank := -1; rank <= 1; rank++ {
		for _, field := range md.Fields {
			if field.Node != nil && fieldRank(md.Text, field.Name, legacy) == rank {
				stack = append(stack, field.Node)
			}
		}
	}
	slices.Reverse(stack[base:])
	return stack
}

// fieldRank is -1 for a field that LLVM stores before the others, and 1 for one that it stores after them.
func fieldRank(class, field string, legacy bool) int {
	switch field {
	case "file":
		if class != "DILocalVariable" && class != "DIGlobalVariable" && class != "DILabel" && class != "DIImportedEntity" {
			return -1
		}
	case "containingType", "templateParams":
		if class == "DISubprogram" && !legacy {
			return 1
		}
	}
	return 0
}

func (p *printer) metadata(md *Metadata) {
	switch {
	case md == nil || md.Kind == MetadataValue && md.Value == nil:
		p.text("null")
	case md.Kind == MetadataString:
		p.char('!')
		p.quoted(md.Text)
	case md.Kind == MetadataValue:
		p.operand(md.Value)
	case p.nodes.isInline(md):
		p.nodeBody(md)
	default:
		p.nodes.add(md)
		p.char('!')
		p.number(md, int(p.nodes.byID[md.ID])-1)
	}
}

// metadataOperand prints a global that has been removed as LLVM does, since an operand cannot be null.
func (p *printer) metadataOperand(md *Metadata) {
	isGone := func(md *Metadata) bool { return md != nil && md.Kind == MetadataValue && md.Value == nil }
	if isGone(md) || md.Is("DIArgList") && slices.ContainsFunc(md.Fields, func(f Field) bool { return isGone(f.Node) }) {
		p.text("!{}")
	} else {
		p.metadata(md)
	}
}

func (p *printer) nodeBody(md *Metadata) {
	p.char('!')
	if md.Kind == MetadataTuple {
		p.metadataList(md.Operands)
		return
	}
	p.text(md.Text + "(")
	for i, field := range md.Fields {
		p.comma(i)
		p.textIf(field.Name != "", field.Name+": ")
		// Two fields take any metadata, so a string there keeps its '!'.
		holdsAny := field.Name == "extraData" || field.Name == "value" && md.Text == "DITemplateValueParameter"
		if text, ok := field.Node.AsString(); ok && !holdsAny {
			p.quoted(text)
		} else if field.Node == nil && field.Literal != "" {
			p.text(field.Literal)
		} else {
			p.metadata(field.Node)
		}
	}
	p.char(')')
}

func (p *printer) metadataList(operands []*Metadata) {
	p.char('{')
	for i, operand := range operands {
		p.comma(i)
		p.metadata(operand)
	}
	p.char('}')
}

// metadataName prints a name, which takes escapes but no quotes.
func (p *printer) metadataName(name string) {
	p.char('!')
	for i := range len(name) {
		if c := name[i]; charClasses[c]&className == 0 || i == 0 && isDigit(c) {
			p.out = appendHex(append(p.out, '\\'), uint64(c), 2)
		} else {
			p.char(c)
		}
	}
}

func (p *printer) attachments(v *Value, separator string) {
	if location := v.Location(); location != nil {
		p.text(", !dbg ")
		p.metadata(location)
	}
	for _, a := range v.Attachments() {
		p.text(separator)
		p.metadataName(a.Kind)
		p.char(' ')
		p.metadata(a.Node)
	}
}

func (p *printer) metadataDefinitions() {
	for i, named := range p.m.NamedMetadata {
		p.textIf(i == 0, "\n")
		p.metadataName(named.Name)
		p.text(" = !")
		p.metadataList(named.Operands)
		p.char('\n')
	}
	for i, md := range inOrderOfNames(p.nodes.list, p.Names) {
		p.textIf(i == 0, "\n")
		p.metadata(md)
		p.text(" = ")
		p.textIf(md.Distinct, "distinct ")
		p.nodeBody(md)
		p.char('\n')
	}
}
