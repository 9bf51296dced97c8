package debuginfo

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/dxplay/dxplay/compiler/ir"
)

// oldFields lists the fields that a class had in LLVM 3.7 and that carry over as they are.
// A mark says what each holds: # a number, $ a string, ! a node, [ a list of nodes, = a keyword.
// A class that 3.7 lacks has no entry.
var oldFields = map[string]string{
	"DILocation":               "#line #column !scope !inlinedAt",
	"DIFile":                   "$filename $directory",
	"DICompileUnit":            "!file $producer =isOptimized $flags #runtimeVersion [enums [imports",
	"DISubprogram":             "$name $linkageName !scope !file #line !type #scopeLine !containingType #virtualIndex [templateParams !declaration",
	"DILexicalBlock":           "!scope !file #line #column",
	"DILexicalBlockFile":       "!scope !file #discriminator",
	"DINamespace":              "$name !scope !file #line",
	"DIGlobalVariable":         "$name $linkageName !scope !file #line !type =isLocal =isDefinition !declaration",
	"DILocalVariable":          "$name #arg !scope !file #line !type",
	"DIImportedEntity":         "=tag $name !scope !entity #line",
	"DISubrange":               "#lowerBound",
	"DIEnumerator":             "$name",
	"DIBasicType":              "=tag $name #size #align =encoding",
	"DIDerivedType":            placedFields + " !extraData",
	"DICompositeType":          placedFields + " [elements !vtableHolder [templateParams $identifier",
	"DISubroutineType":         "!types",
	"DITemplateTypeParameter":  "$name !type",
	"DITemplateValueParameter": "=tag $name !type !value",
}

// placedFields are those that derived and composite types share.
const placedFields = "=tag $name !scope !file #line !baseType #size #align #offset"

// A translator copies a graph of debug info into 3.7's form. It makes each node when it is first
// asked for and fills it in later, since the graph has cycles and long chains.
type translator struct {
	m           *ir.Module
	copies      map[*ir.Metadata]*ir.Metadata
	originals   []*ir.Metadata                // in the order that they were asked for
	owners      map[*ir.Metadata]*ir.Value    // the function or global that a node describes
	outermost   map[*ir.Metadata]*ir.Metadata // the results of outermostSubprogram
	expressions map[fragment]*ir.Metadata
}

// translate returns nil for what 3.7 cannot hold.
func (t *translator) translate(md *ir.Metadata) *ir.Metadata {
	switch {
	case md == nil || md.Kind == ir.MetadataString:
		return md
	case md.Kind == ir.MetadataValue && md.Value != nil && (md.Value.Op == ir.OpInt || md.Value.Op == ir.OpFloat):
		return md
	case md.Kind == ir.MetadataValue, md.Kind == ir.MetadataSpecial && oldFields[md.Text] == "",
		md.Is("DILocation") && md.Field("scope").Node == nil:
		return nil
	}
	c := t.copies[md]
	if c == nil {
		c = t.m.NewMetadata(md.Kind)
		c.Text, c.Distinct, c.Pos = md.Text, md.Distinct, md.Pos
		t.copies[md] = c
		t.originals = append(t.originals, md)
	}
	return c
}

// standIn returns the node that 3.7 has in place of a newer one: a subrange's base type, or a common block's scope.
func standIn(md *ir.Metadata) *ir.Metadata {
	const maxDepth = 64 // ends a cycle
	for range maxDepth {
		switch {
		case md.Is("DISubrangeType"):
			md = md.Field("baseType").Node
		case md.Is("DICommonBlock"):
			md = md.Field("scope").Node
		default:
			return md
		}
	}
	return nil
}

// list translates those of a tuple's nodes that pick gives back.
func (t *translator) list(name string, tuple *ir.Metadata, pick func(*ir.Metadata) *ir.Metadata) ir.Field {
	var items []*ir.Metadata
	for i := range tuple.Len() {
		if item := t.translate(pick(standIn(tuple.At(i)))); item != nil {
			items = append(items, item)
		}
	}
	return ir.Field{Name: name, Node: t.m.Tuple(items...)}
}

// only returns a filter for list that keeps nodes of these classes, or all if none is named.
func only(classes ...string) func(*ir.Metadata) *ir.Metadata {
	return func(md *ir.Metadata) *ir.Metadata {
		if len(classes) == 0 || slices.ContainsFunc(classes, md.Is) {
			return md
		}
		return nil
	}
}

// finish fills in every node, and returns the compile units. These list their subprograms in 3.7.
func (t *translator) finish(units []*ir.Metadata) []*ir.Metadata {
	units = slices.DeleteFunc(slices.Clone(units), func(md *ir.Metadata) bool { return !isUnit(md) })
	listedBy := map[*ir.Metadata]*ir.Metadata{}
	for _, unit := range units {
		t.translate(unit)
		listed := unit.Field("subprograms").Node
		for i := range listed.Len() {
			listedBy[listed.At(i)] = unit
			t.translate(listed.At(i))
		}
	}
	subprograms := map[*ir.Metadata][]*ir.Metadata{}
	for i := 0; i < len(t.originals); i++ {
		md := t.originals[i]
		t.fill(t.copies[md], md)
		if md.Is("DISubprogram") {
			unit := cmp.Or(md.Field("unit").Node, listedBy[md])
			subprograms[unit] = append(subprograms[unit], t.copies[md])
		}
	}
	for i, unit := range units {
		units[i] = t.copies[unit]
		units[i].Fields = append(units[i].Fields, ir.Field{Name: "subprograms", Node: t.m.Tuple(subprograms[unit]...)})
	}
	return units
}

func literal(name, text string) ir.Field { return ir.Field{Name: name, Literal: text} }

// fill gives c, the copy of md, its operands and fields.
func (t *translator) fill(c, md *ir.Metadata) {
	for _, operand := range md.Operands {
		c.Operands = append(c.Operands, t.translate(operand))
	}
	for item := range strings.FieldsSeq(oldFields[md.Text]) {
		field := t.carry(item[0], md.Field(item[1:]))
		if field.Name != "" {
			c.Fields = append(c.Fields, field)
		}
	}
	if flags := oldFlags(md); flags != "" {
		c.Fields = append(c.Fields, literal("flags", flags))
	}
	c.Fields = append(c.Fields, t.changedFields(md)...)
}

// carry returns the zero Field for one that is absent, or that holds what it could not in 3.7.
func (t *translator) carry(mark byte, field ir.Field) ir.Field {
	field.Node = standIn(field.Node)
	switch {
	case mark == '#' && field.Literal != "":
		return literal(field.Name, strconv.FormatInt(field.Int(), 10))
	case mark == '=' && field.Literal != "":
		return literal(field.Name, oldKeyword(field.Literal))
	case mark == '[' && field.Node != nil:
		return t.list(field.Name, field.Node, only())
	case mark == '$' && field.Node != nil && field.Node.Kind == ir.MetadataString:
		return field
	case mark == '!' && fitsField(field) && t.translate(field.Node) != nil:
		return ir.Field{Name: field.Name, Node: t.translate(field.Node)}
	case mark == '!' && field.Name != "":
		return literal(field.Name, "null")
	}
	return ir.Field{}
}

// fitsField reports whether a field's node is of a class that LLVM 3.7, which casts it unchecked, expects there.
func fitsField(field ir.Field) bool {
	md := field.Node
	if md == nil {
		return false
	}
	isType := md.Kind == ir.MetadataString || md.Kind == ir.MetadataSpecial && strings.HasSuffix(md.Text, "Type")
	switch field.Name {
	case "file":
		return md.Is("DIFile")
	case "inlinedAt":
		return md.Is("DILocation")
	case "types":
		return md.Kind == ir.MetadataTuple
	case "type", "baseType", "containingType", "vtableHolder":
		return isType
	case "scope":
		return isType || only("DIFile", "DICompileUnit", "DISubprogram", "DILexicalBlock", "DILexicalBlockFile", "DINamespace")(md) != nil
	}
	return true
}

// oldKeyword replaces the DWARF tags that 3.7 does not accept in a type.
func oldKeyword(keyword string) string {
	switch keyword {
	case "DW_TAG_atomic_type", "DW_TAG_immutable_type", "DW_TAG_template_alias":
		return "DW_TAG_typedef"
	case "DW_TAG_variable":
		return "DW_TAG_member"
	}
	return keyword
}

// oldFlags returns those of a node's flags that 3.7 has, if its class had any.
func oldFlags(md *ir.Metadata) string {
	if md.Is("DIBasicType") || isUnit(md) {
		return ""
	}
	var kept []string
	for flag := range strings.SplitSeq(md.Field("flags").Literal, " | ") {
		switch strings.TrimPrefix(flag, "DIFlag") {
		case "Private", "Protected", "Public", "FwdDecl", "Virtual", "Artificial", "Explicit", "Prototyped",
			"ObjectPointer", "Vector", "StaticMember", "LValueReference", "RValueReference":
			kept = append(kept, flag)
		}
	}
	return strings.Join(kept, " | ")
}

// changedFields returns the fields that 3.7 has in another form.
func (t *translator) changedFields(md *ir.Metadata) []ir.Field {
	switch md.Text {
	case "DICompileUnit":
		return t.unitFields(md)
	case "DISubprogram":
		return append(t.subprogramFields(md), t.owner(md, "function")...)
	case "DIGlobalVariable":
		return t.owner(md, "variable")
	case "DILocalVariable":
		if md.Field("arg").Int() > 0 {
			return []ir.Field{literal("tag", "DW_TAG_arg_variable")}
		}
		return []ir.Field{literal("tag", cmp.Or(md.Field("tag").Literal, "DW_TAG_auto_variable"))}
	case "DISubrange":
		count, constant := md.Field("count").Node.AsInt()
		if text := md.Field("count").Literal; text != "" {
			count = md.Field("count").Int()
		} else if !constant {
			count = -1
		}
		return []ir.Field{literal("count", strconv.FormatInt(count, 10))}
	case "DIEnumerator":
		return []ir.Field{literal("value", strconv.FormatInt(md.Field("value").Int(), 10))}
	}
	return nil
}

// owner returns the field that names the function or variable which a node describes, if that is still there.
func (t *translator) owner(md *ir.Metadata, name string) []ir.Field {
	if v := cmp.Or(t.owners[md], md.Field(name).Node.AsValue()); v != nil {
		return []ir.Field{{Name: name, Node: t.m.ValueMetadata(v)}}
	}
	return nil
}

// oldLanguages are those that 3.7 has a name for.
const oldLanguages = "C89 C Ada83 C_plus_plus Cobol74 Cobol85 Fortran77 Fortran90 Pascal83 Modula2 Java C99 Ada95 Fortran95 PLI ObjC ObjC_plus_plus " +
	"UPC D Python OpenCL Go Modula3 Haskell C_plus_plus_03 C_plus_plus_11 OCaml Rust C11 Swift Julia Dylan C_plus_plus_14 Fortran03 Fortran08"

// oldLanguage names a compile unit's language. One that 3.7 lacks is C++, as HLSL is for DXC.
func oldLanguage(unit *ir.Metadata) string {
	// DWARF 6 gives a name and a version, where earlier ones have a name for each version.
	name := strings.TrimPrefix(unit.Field("language").Literal, "DW_LANG_") + strings.TrimPrefix(unit.Field("sourceLanguageName").Literal, "DW_LNAME_")
	year := unit.Field("sourceLanguageVersion").Int() / 100
	switch {
	case name == "C17", name == "C" && year >= 2011:
		return "C11"
	case name == "C" && year >= 1999:
		return "C99"
	case slices.Contains(strings.Fields(oldLanguages), name):
		return name
	}
	return "C_plus_plus"
}

func (t *translator) unitFields(unit *ir.Metadata) []ir.Field {
	kind := "1" // full debug info
	was := unit.Field("emissionKind").Literal
	if was == "LineTablesOnly" || was == "2" {
		kind = "2"
	}
	return []ir.Field{
		literal("language", "DW_LANG_"+oldLanguage(unit)), literal("emissionKind", kind),
		t.list("retainedTypes", unit.Field("retainedTypes").Node, only("DIBasicType", "DIDerivedType", "DICompositeType", "DISubroutineType")),
		t.list("globals", unit.Field("globals").Node, func(md *ir.Metadata) *ir.Metadata {
			// A string literal has no name, and 3.7 wants one.
			if variable := globalVariableOf(md); variable.Field("name").Node != nil {
				return variable
			}
			return nil
		}),
	}
}

func (t *translator) subprogramFields(md *ir.Metadata) []ir.Field {
	flags := strings.Split(md.Field("spFlags").Literal, " | ")
	boolean := func(name, flag string) ir.Field {
		return literal(name, strconv.FormatBool(md.Field(name).Literal == "true" || slices.Contains(flags, flag)))
	}
	fields := []ir.Field{
		boolean("isLocal", "DISPFlagLocalToUnit"), boolean("isDefinition", "DISPFlagDefinition"), boolean("isOptimized", "DISPFlagOptimized"),
	}
	if variables := cmp.Or(md.Field("retainedNodes").Node, md.Field("variables").Node); variables != nil {
		fields = append(fields, t.list("variables", variables, only("DILocalVariable")))
	}
	return fields
}
