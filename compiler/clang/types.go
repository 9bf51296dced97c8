package clang

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A valueType is the type of a variable, a field, a parameter or a result.
type valueType struct {
	length           int // of all its arrays together, or 1
	isArray          bool
	record           *node // a struct's definition; otherwise it is a resource, a number, a vector or a matrix
	isResource       bool
	isConstantBuffer bool
	element          string // of a constant or structured buffer
	scalar           string
	rows, columns    int // 1 by N for a vector
	isMatrix         bool
	order            string // row_major or column_major, if that is written
}

func (t valueType) isRowMajor(byDefault bool) bool {
	return t.order == rowMajor || t.order == "" && byDefault
}

// shape returns how many registers one value takes, and the numbers in each. A register holds a matrix's column, unless that is row-major.
func (t valueType) shape(rowsByDefault bool) (registers, width int) {
	if t.isMatrix && !t.isRowMajor(rowsByDefault) {
		return t.columns, t.rows
	}
	return t.rows, t.columns
}

// typeNames has the structs, the enums and the typedefs, by their names with and without namespaces.
type typeNames map[string]*node

var (
	recordName    = regexp.MustCompile(` (?:struct|class) (\w+) definition`)
	namespaceName = regexp.MustCompile(`:\d+ (?:\w+ )*?(\w+)(?: \w+-linkage| inline| nested)*$`)
	arrayLength   = regexp.MustCompile(`\[(\d*)\]$`)
	matrixOrder   = regexp.MustCompile(`row_major|column_major`)
	decoration    = regexp.MustCompile(`\b(?:const|struct|class|row_major|column_major|hlsl_\w+) | (?:const|hlsl_\w+|groupshared|&__restrict|&)| ?__attribute__\(\(.*?\)\)+`)
	vectorType    = regexp.MustCompile(`^(?:hlsl::)?(vector|matrix)<(.+?), (\d)(?:, (\d))?>$`)
	resourceType  = regexp.MustCompile(`^(?:hlsl::)?(?:RW|RasterizerOrdered|Append|Consume)?` +
		`(?:(?:Structured|Constant)Buffer<(.+)>|(?:Buffer|Texture[123C]\w+)(?:<.*>)?|ByteAddressBuffer|Sampler(?:Comparison)?State)$`)
)

// scalarNames are the scalars as Clang spells them, and as HLSL does.
var scalarNames = map[string]string{
	"float": "float", "half": "half", "int": "int", "unsigned int": "uint", "bool": "bool",
	"short": "int16_t", "unsigned short": "uint16_t", "long": "int64_t", "unsigned long": "uint64_t", "double": "double",
}

func (t *tree) typeNames() typeNames {
	names := typeNames{}
	for _, n := range t.nodes {
		name := definedName(n)
		if name == "" {
			continue
		}
		// A field's type is spelled as in the source, so it may lack the outer namespaces. A full name comes first.
		scopes, isLocal := scopesOf(n)
		for i := 0; i <= len(scopes) && !isLocal; i++ {
			spelling := strings.Join(scopes[i:], "") + name
			// In "typedef struct S {...} S", the struct keeps the name.
			if names[spelling] == nil || i == 0 && (!isTypedef(n) || names[spelling].parent != n.parent) {
				names[spelling] = n
			}
		}
	}
	return names
}

// definedName returns the name of the type that a node defines, if it does.
func definedName(n *node) string {
	switch n.kind {
	case "TypedefDecl", "TypeAliasDecl":
		name, _, _ := n.declared()
		return name
	case "EnumDecl":
		if name, _, _ := n.declared(); name != "" {
			return name
		}
		if match := namespaceName.FindStringSubmatch(n.text); match != nil {
			return match[1]
		}
	case "CXXRecordDecl", "ClassTemplateSpecializationDecl":
		if isUnnamedStruct(n) && n.sibling(1) != nil && isTypedef(n.sibling(1)) {
			return definedName(n.sibling(1))
		}
		match := recordName.FindStringSubmatch(n.text)
		if match == nil {
			return ""
		}
		var arguments []string
		for _, argument := range n.childrenOf("TemplateArgument") {
			_, _, meant := argument.declared()
			arguments = append(arguments, meant)
		}
		if arguments != nil {
			return match[1] + "<" + strings.Join(arguments, ", ") + ">"
		}
		return match[1]
	}
	return ""
}

func isTypedef(n *node) bool { return n.kind == "TypedefDecl" || n.kind == "TypeAliasDecl" }

func isUnnamedStruct(n *node) bool {
	return n != nil && n.kind == "CXXRecordDecl" && strings.Contains(n.text, " struct definition")
}

// scopesOf returns the namespaces and structs around a declaration, each with its "::", or that a function is around it.
func scopesOf(n *node) (scopes []string, isLocal bool) {
	for outer := n.parent; outer != nil; outer = outer.parent {
		name := definedName(outer)
		if match := namespaceName.FindStringSubmatch(outer.text); outer.kind == "NamespaceDecl" && match != nil {
			name = match[1]
		}
		if outer.kind == "CompoundStmt" {
			return nil, true
		}
		if name != "" {
			scopes = append([]string{name + "::"}, scopes...)
		}
	}
	return scopes, false
}

// find returns the type that a name stands for within a declaration, where the innermost scope that has the name wins.
func (names typeNames) find(name string, within *node) *node {
	scopes, _ := scopesOf(within)
	for i := len(scopes); i > 0; i-- {
		if found := names[strings.Join(scopes[:i], "")+name]; found != nil {
			return found
		}
	}
	return names[strings.TrimPrefix(name, "::")]
}

// resolve works out a type that a declaration spells in these two ways. It reports whether that is a struct or holds numbers.
func (names typeNames) resolve(written, meant string, within *node) (t valueType, ok bool) {
	t = valueType{length: 1, rows: 1, columns: 1}
	// Each iteration takes away one array, vector or typedef. Only a typedef that names itself needs many.
	const maxIterations = 100
	for range maxIterations {
		if t.order == "" {
			t.order = names.orderOf(written, within)
		}
		meant = strings.TrimSpace(decoration.ReplaceAllString(meant, ""))
		array := arrayLength.FindStringSubmatch(meant)
		vector := vectorType.FindStringSubmatch(meant)
		resource := resourceType.FindStringSubmatch(meant)
		named := names.find(meant, within)
		switch {
		case array != nil:
			t.isArray = true
			t.length *= number(array[1])
			meant = strings.TrimSuffix(meant, array[0])
		case vector != nil && vector[1] == "matrix":
			t.isMatrix = true
			t.rows = number(vector[3])
			t.columns = number(vector[4])
			meant = vector[2]
		case vector != nil:
			t.columns = number(vector[3])
			meant = vector[2]
		case scalarNames[meant] != "":
			t.scalar = scalarNames[meant]
			return t, true
		case resource != nil:
			t.isResource = true
			t.isConstantBuffer = strings.Contains(meant, "ConstantBuffer<")
			t.element = resource[1]
			return t, false
		case strings.Contains(meant, "(unnamed") && isUnnamedStruct(within.sibling(-1)):
			t.record = within.sibling(-1)
			return t, true
		case named == nil:
			return t, false
		case isTypedef(named):
			_, written, meant = named.declared()
			within = named
		case named.kind == "EnumDecl":
			meant = underlyingType(named)
		default:
			t.record = named
			return t, true
		}
	}
	return t, false
}

// underlyingType returns the integer type of an enum. One that names none is unsigned, unless it has a negative value.
func underlyingType(enum *node) string {
	if _, _, meant := enum.declared(); meant != "" {
		return meant
	}
	var isNegative func(n *node) bool
	isNegative = func(n *node) bool {
		return n.kind == "value:" && strings.HasPrefix(n.text, "Int -") || slices.ContainsFunc(n.children, isNegative)
	}
	if isNegative(enum) {
		return "int"
	}
	return "unsigned int"
}

// orderOf returns the order that a matrix's type names, if it names one.
func (names typeNames) orderOf(written string, within *node) string {
	return names.findInSpelling(matrixOrder, written, within)
}

// findInSpelling returns the first match in a type as it is written, or in the typedefs that it goes through.
func (names typeNames) findInSpelling(pattern *regexp.Regexp, written string, within *node) string {
	for seen := map[*node]bool{}; !seen[within]; {
		seen[within] = true
		if match := pattern.FindString(written); match != "" {
			return match
		}
		name, _, _ := strings.Cut(decoration.ReplaceAllString(written, ""), "[")
		if named := names.find(strings.TrimSpace(name), within); named != nil {
			_, written, _ = named.declared()
			within = named
		}
	}
	return ""
}

// number reads digits that a pattern has matched.
func number(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}
