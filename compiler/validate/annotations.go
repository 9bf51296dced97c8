package validate

import (
	"cmp"
	"math"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/ir"
)

// This file checks !dx.typeAnnotations and !dx.dxrPayloadAnnotations.

// A structLayout is what !dx.typeAnnotations says of a struct's place in a constant buffer.
type structLayout struct {
	size   uint64
	fields []fieldLayout // none for an empty struct
}

type fieldLayout struct {
	pos        ir.Pos
	offset     uint64
	component  dxil.ComponentType
	matrixSize uint64
}

// typeAnnotations checks the shape of !dx.typeAnnotations, which libraries have, and fills c.layouts.
// An edit that adds a field or a parameter easily leaves it behind.
func (c *checker) typeAnnotations() {
	lists := c.Module.Named(dxil.AnnotationsName)
	if len(lists) > 2 {
		c.report(metaWellFormed, posOf(lists[0]), "!dx.typeAnnotations has at most two nodes, one for structs and one for functions")
	}
	for _, list := range lists {
		tag, ok := list.At(0).AsInt()
		if !ok || tag != dxil.AnnotatesStructs && tag != dxil.AnnotatesFunctions || list.Len() < 3 || list.Len()%2 == 0 {
			c.report(metaWellFormed, posOf(list), "a node of !dx.typeAnnotations holds 0 or 1, and then pairs of a struct or function and its annotation")
			continue
		}
		for i := 1; i < list.Len(); i += 2 {
			subject, node := list.At(i).AsValue(), list.At(i+1)
			switch pos := cmp.Or(posOf(node), list.Pos); {
			case subject != nil && tag == dxil.AnnotatesStructs && subject.Type.Kind == ir.KindStruct:
				c.structAnnotation(pos, subject.Type, node)
			case subject != nil && tag == dxil.AnnotatesFunctions && subject.Function() != nil:
				if f := subject.Function(); !isFunctionAnnotation(node, len(f.Params)) {
					c.report(metaWellFormed, pos, "the annotation of %s must describe its result and its %d parameters, each by a direction, tags and indices", symbol(&f.Global), len(f.Params))
				}
			default:
				c.report(metaWellFormed, list.Pos, "operand %d of this annotation list is not the struct or function that its first operand calls for", i)
			}
		}
	}
}

func (c *checker) structAnnotation(pos ir.Pos, t *ir.Type, node *ir.Metadata) {
	if !isStructAnnotation(node, len(t.Fields)) {
		c.report(metaWellFormed, pos, "the annotation of %v must hold its size, tags for each of its %d fields, and at most its template arguments", t, len(t.Fields))
		return
	}
	layout := &structLayout{size: unsigned(node.At(0))}
	if node.Len() > 1 && (layout.size > 0 || c.objectIn(t) != nil) {
		for i := range t.Fields {
			layout.fields = append(layout.fields, layoutOf(node.At(i+1)))
		}
	}
	c.layouts[t] = layout
}

// layoutOf reads tags that isFieldAnnotation accepts.
func layoutOf(tags *ir.Metadata) fieldLayout {
	const columnMajor = 2
	field := fieldLayout{pos: tags.Pos, offset: math.MaxUint32}
	for i := 0; i < tags.Len(); i += 2 {
		switch value := tags.At(i + 1); unsigned(tags.At(i)) {
		case dxil.FieldOffset:
			field.offset = unsigned(value)
		case dxil.FieldComponent:
			field.component = dxil.ComponentType(min(unsigned(value), math.MaxUint8))
		case dxil.FieldMatrix:
			rows, columns := unsigned(value.At(0)), unsigned(value.At(1))
			if unsigned(value.At(2)) == columnMajor {
				rows, columns = columns, rows
			}
			field.matrixSize = uint64(uint32((rows-1)*cbufferRowSize + columns*4))
		}
	}
	return field
}

// payloadAnnotations checks !dx.dxrPayloadAnnotations, which says which stages read and write each field of a ray payload.
func (c *checker) payloadAnnotations() {
	for _, list := range c.Module.Named("dx.dxrPayloadAnnotations") {
		if !c.Model.AtLeast(6, 6) {
			c.report(metaWellFormed, posOf(list), "payload annotations need shader model 6.6, and this is %v", c.Model.Version)
		}
		if !isIntOf(list.At(0), 0) || list.Len() < 3 || list.Len()%2 == 0 {
			c.report(metaWellFormed, posOf(list), "a node of !dx.dxrPayloadAnnotations holds 0, and then pairs of a struct and its annotation")
			continue
		}
		for i := 1; i < list.Len(); i += 2 {
			subject, node := list.At(i).AsValue(), list.At(i+1)
			if subject == nil || subject.Type.Kind != ir.KindStruct {
				c.report(metaWellFormed, list.Pos, "operand %d of this annotation list is not a struct", i)
			} else if fields := len(subject.Type.Fields); node.Len() != fields || !all(node, 0, fields, isPayloadAccess) {
				c.report(metaWellFormed, cmp.Or(posOf(node), list.Pos), "the annotation of %v must give each of its %d fields tag 0, with a mask within %#x", subject.Type, fields, payloadAccessBits)
			}
		}
	}
}

// payloadAccessBits has a read bit and a write bit for each of four stages.
const payloadAccessBits = 0x3333

func isPayloadAccess(tags *ir.Metadata) bool {
	return allTagged(tags, func(tag uint64, mask *ir.Metadata) bool {
		return tag == 0 && isInt(mask) && unsigned(mask)&^payloadAccessBits == 0
	})
}

func isStructAnnotation(node *ir.Metadata, fields int) bool {
	// The size alone marks an empty struct, and template arguments may follow the fields.
	if !isInt(node.At(0)) || node.Len() > fields+2 {
		return false
	}
	extra := node.At(fields + 1)
	return node.Len() == 1 || all(node, 1, 1+fields, isFieldAnnotation) && (!isTuple(extra) || allTagged(extra, isTemplateArguments))
}

func isTemplateArguments(tag uint64, list *ir.Metadata) bool {
	const typeArgument, integerArgument = 0, 1
	return tag == 0 && all(list, 0, list.Len(), func(argument *ir.Metadata) bool {
		kind, value := argument.At(0), argument.At(1)
		return argument.Len() == 2 && (isIntOf(kind, typeArgument) && value.AsValue() != nil || isIntOf(kind, integerArgument) && isInt(value))
	})
}

func isFunctionAnnotation(node *ir.Metadata, params int) bool {
	return node.Len() == 1+params && all(node, 0, node.Len(), func(param *ir.Metadata) bool {
		return param.Len() == 3 && isInt(param.At(0)) && isFieldAnnotation(param.At(1)) && all(param.At(2), 0, param.At(2).Len(), isInt)
	})
}

func isFieldAnnotation(tags *ir.Metadata) bool {
	return allTagged(tags, func(tag uint64, value *ir.Metadata) bool {
		if tag == dxil.FieldBitFields {
			return all(value, 0, value.Len(), func(bitField *ir.Metadata) bool { return allTagged(bitField, isFieldTag) })
		}
		return isFieldTag(tag, value)
	})
}

// isFieldTag takes the tags that both a field and a bit field may have.
func isFieldTag(tag uint64, value *ir.Metadata) bool {
	switch tag {
	case dxil.FieldMatrix:
		return value.Len() == 3 && all(value, 0, 3, isInt)
	case dxil.FieldSemantic, dxil.FieldName:
		return isString(value)
	case dxil.FieldResource:
		properties := value.AsValue()
		return properties != nil && isStructOfIntegers(properties)
	}
	return dxil.FieldMatrix < tag && tag <= dxil.LastFieldTag && tag != dxil.FieldBitFields && isInt(value)
}

// isStructOfIntegers reports whether v is a constant struct of integers, none of them undef.
func isStructOfIntegers(v *ir.Value) bool {
	for i := range v.Type.Fields {
		if field := v.Element(i); field == nil || field.Op != ir.OpInt {
			return false
		}
	}
	return v.Type.Kind == ir.KindStruct && v.IsConstant()
}
