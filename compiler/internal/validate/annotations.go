package validate

import (
	"cmp"

	"github.com/dxplay/dxplay/compiler/ir"
)

// typeAnnotations checks the shape of !dx.typeAnnotations, which libraries have. An edit that
// adds a field or a parameter easily leaves it behind.
func (c *checker) typeAnnotations() {
	const ofStructs, ofFunctions = 0, 1
	lists := c.Module.Named("dx.typeAnnotations")
	if len(lists) > 2 {
		c.report(metaWellFormed, posOf(lists[0]), "!dx.typeAnnotations has at most two nodes, one for structs and one for functions")
	}
	for _, list := range lists {
		tag, ok := list.At(0).AsInt()
		if !ok || tag != ofStructs && tag != ofFunctions || list.Len() < 3 || list.Len()%2 == 0 {
			c.report(metaWellFormed, posOf(list), "a node of !dx.typeAnnotations holds 0 or 1, and then pairs of a struct or function and its annotation")
			continue
		}
		for i := 1; i < list.Len(); i += 2 {
			subject, node := list.At(i).AsValue(), list.At(i+1)
			switch pos := cmp.Or(posOf(node), list.Pos); {
			case subject != nil && tag == ofStructs && subject.Type.Kind == ir.KindStruct:
				if !isStructAnnotation(node, len(subject.Type.Fields)) {
					c.report(metaWellFormed, pos, "the annotation of %v must hold its size, and tags for each of its %d fields", subject.Type, len(subject.Type.Fields))
				}
			case subject != nil && tag == ofFunctions && subject.Function() != nil:
				if f := subject.Function(); !isFunctionAnnotation(node, len(f.Params)) {
					c.report(metaWellFormed, pos, "the annotation of %s must describe its result and its %d parameters, each by a direction, tags and indices", symbol(&f.Global), len(f.Params))
				}
			default:
				c.report(metaWellFormed, list.Pos, "operand %d of this annotation list is not the struct or function that its first operand calls for", i)
			}
		}
	}
}

func isInt(md *ir.Metadata) bool {
	_, ok := md.AsInt()
	return ok
}

func isString(md *ir.Metadata) bool {
	_, ok := md.AsString()
	return ok
}

func isTuple(md *ir.Metadata) bool { return md != nil && md.Kind == ir.MetadataTuple }

// all reports whether md is a tuple whose operands, from first up to end, pass a test.
func all(md *ir.Metadata, first, end int, passes func(*ir.Metadata) bool) bool {
	for i := first; i < end; i++ {
		if !passes(md.At(i)) {
			return false
		}
	}
	return isTuple(md)
}

func isStructAnnotation(node *ir.Metadata, fields int) bool {
	// The size alone marks an empty struct, and template arguments may follow the fields.
	return isInt(node.At(0)) && (node.Len() == 1 || node.Len() <= fields+2 && all(node, 1, 1+fields, isFieldAnnotation))
}

func isFunctionAnnotation(node *ir.Metadata, params int) bool {
	return node.Len() == 1+params && all(node, 0, node.Len(), func(param *ir.Metadata) bool {
		return param.Len() == 3 && isInt(param.At(0)) && isFieldAnnotation(param.At(1)) && all(param.At(2), 0, param.At(2).Len(), isInt)
	})
}

func isFieldAnnotation(tags *ir.Metadata) bool {
	const matrix, semantic, name, resource, bitFields, lastTag = 2, 4, 6, 10, 11, 13
	ok := isTuple(tags)
	for i := 0; ok && i < tags.Len(); i += 2 {
		switch tag, _ := tags.At(i).AsInt(); tag {
		case matrix:
			ok = tags.At(i+1).Len() == 3 && all(tags.At(i+1), 0, 3, isInt)
		case semantic, name:
			ok = isString(tags.At(i + 1))
		case resource:
			ok = tags.At(i+1).AsValue() != nil
		case bitFields:
			ok = isTuple(tags.At(i + 1))
		default:
			ok = matrix < tag && tag <= lastTag && isInt(tags.At(i+1))
		}
	}
	return ok
}
