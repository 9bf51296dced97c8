package clang

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/dxplay/dxplay/compiler/ir"
)

const (
	rowMajor    = "row_major"
	columnMajor = "column_major"
)

var (
	// A single row or column is the same in either order.
	orderedMatrix = regexp.MustCompile(`^(?:const )?matrix<[^,]+, [2-4], [2-4]>`)
	calleeAddress = regexp.MustCompile(`(?:Function|CXXMethod|\.\w+|->\w+) (0x\w+)`)
)

// orders checks that no matrix changes its order by being copied.
//
// In Clang 23 a matrix's value keeps the order of the variable that it came from. Subscripts, truncation, mul and
// transpose allow for that, but assignments, calls and arithmetic take the elements as they lie.
type orders struct {
	names     typeNames
	usual     string           // the order of a matrix that names none
	functions map[string]*node // by address
}

func (t *tree) checkOrders(options Options) error {
	o := orders{usual: columnMajor, functions: map[string]*node{}}
	if options.RowMajor {
		o.usual = rowMajor
	}
	namesRows := slices.ContainsFunc(t.nodes, func(n *node) bool { return strings.Contains(n.text, rowMajor) })
	if !namesRows && !options.RowMajor {
		return nil
	}
	o.names = t.typeNames()
	for _, n := range t.nodes {
		if n.kind == "FunctionDecl" || n.kind == "CXXMethodDecl" {
			o.functions[n.address()] = n
		}
	}
	for _, n := range t.nodes {
		if !strings.HasSuffix(n.kind, "Expr") && !strings.HasSuffix(n.kind, "Operator") {
			continue
		}
		given := o.of(n)
		if given == rowMajor && isSwizzledRow(userOf(n)) {
			return t.errorAt(n, "Clang would take the wrong elements in this swizzle of a row_major matrix's row: "+
				"copy the row to a vector first, or name the elements as in m._11_12")
		}
		if wanted := o.wantedOf(n); given != "" && wanted != "" && given != wanted {
			return t.errorAt(n, "Clang would scramble this %s matrix, since it is used as a %s one: "+
				"declare both with the same order, or make rows the default with -Zpr", given, wanted)
		}
	}
	return nil
}

func isSwizzledRow(n *node) bool {
	return n.kind == "MatrixSingleSubscriptExpr" && userOf(n).kind == "ExtVectorElementExpr"
}

// checkRowElements names the cause where Clang's IR is invalid because it takes m[0].x for a vector of one element.
// That does no harm where the element is only copied.
func (t *tree) checkRowElements(text string) error {
	i := slices.IndexFunc(t.nodes, func(n *node) bool {
		if !isSwizzledRow(n) || hasType(userOf(n), anyVector) {
			return false
		}
		read := userOf(userOf(n))
		user := userOf(read)
		isCopied := user.kind == "VarDecl" || user.kind == "CallExpr" || strings.HasSuffix(user.text, " '='")
		return strings.Contains(read.text, "<LValueToRValue>") && !isCopied
	})
	if i < 0 {
		return nil
	}
	if _, err := ir.Parse("", text); err != nil {
		return t.errorAt(t.nodes[i], "Clang cannot compute with one element of a matrix's row that is named as in m[3].x: write m[3][0]")
	}
	return nil
}

// of returns the order of a node's type, or nothing if that is no matrix.
func (o orders) of(n *node) string {
	_, written, meant := n.declared()
	return o.ofType(written, meant, n)
}

func (o orders) ofType(written, meant string, within *node) string {
	if !orderedMatrix.MatchString(meant) {
		return ""
	}
	return cmp.Or(o.names.orderOf(written, within), o.usual)
}

// wantedOf returns the order that an expression's user takes it to have, or nothing if the user allows for either.
func (o orders) wantedOf(n *node) string {
	user := n.parent
	switch {
	case strings.Contains(user.text, "<HLSLMatrixTruncation>"):
		return ""
	case strings.HasSuffix(user.kind, "CallExpr"):
		return o.wantedByCall(user, n)
	case user.kind == "ReturnStmt":
		for user.kind != "FunctionDecl" && user.kind != "CXXMethodDecl" && user.parent != nil {
			user = user.parent
		}
		_, written, _ := user.declared()
		return cmp.Or(o.names.orderOf(resultOf(written), user), o.usual)
	}
	return o.of(user)
}

func (o orders) wantedByCall(call, argument *node) string {
	var function *node
	if match := calleeAddress.FindStringSubmatch(calleeOf(call).text); match != nil {
		function = o.functions[match[1]]
	}
	if function == nil {
		return o.usual
	}
	name, _, _ := function.declared()
	if (name == "mul" || name == "transpose") && len(function.childrenOf("BuiltinAliasAttr")) > 0 {
		return ""
	}
	// Counting from the end passes over the callee, and an operator's object.
	parameters := function.childrenOf("ParmVarDecl")
	i := len(parameters) - (len(call.children) - slices.Index(call.children, argument))
	if i < 0 {
		return o.usual
	}
	return cmp.Or(o.of(parameters[i]), o.usual)
}
