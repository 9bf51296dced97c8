package clang

import (
	"regexp"
	"slices"
	"strings"
)

var (
	// Clang 23 gives a comparison of vectors a type of integers.
	vectorComparison = regexp.MustCompile(`'[^']*(?:vector<|ext_vector_type)[^']*' '(?:[<>]=?|[=!]=|&&|\|\|)'`)
	anyBool          = regexp.MustCompile(`\bbool\b`)
	anyVector        = regexp.MustCompile(`^(?:const )?vector<|ext_vector_type`)
	boolMatrix       = regexp.MustCompile(`^matrix<bool`)
	variableUse      = regexp.MustCompile(` (?:Parm)?Var (0x\w+) `)
	takesConditions  = regexp.MustCompile(` Function 0x\w+ '(?:all|any|and|or|select)' `)
)

// checkBools refuses the uses of vectors and matrices of bool that Clang 23 gets wrong, and that cannot be mended in its IR.
func (t *tree) checkBools() error {
	variables := map[string]*node{}
	for _, n := range t.nodes {
		switch {
		case n.kind == "VarDecl":
			variables[n.address()] = n
		case n.kind == "BinaryOperator" && vectorComparison.MatchString(n.text) && !hasType(n, anyBool) &&
			isConstant(n, variables) && !isCondition(n):
			// Clang works this out itself, and leaves no instruction for withUnsignedComparisons.
			return t.errorAt(n, "Clang takes true for -1 in this comparison of constant vectors: cast its result to a vector of bool")
		case n.kind == "ConditionalOperator" && hasType(n.children[0], anyVector):
			// Clang tests the top bit of each element, as OpenCL does.
			return t.errorAt(n, "the condition of ?: must be a scalar: use select for a vector")
		case isInWords(n) && hasType(n, boolMatrix) && userOf(n).kind == "ReturnStmt":
			// Clang stores a word for each element, and loads a bit.
			return t.errorAt(n, "Clang would return the wrong elements of this matrix of bool: return a matrix of int")
		}
	}
	return nil
}

// isInWords reports whether Clang would hold this expression's bools in words, as in memory.
func isInWords(n *node) bool {
	return strings.Contains(n.text, "<LValueToRValue>") || n.kind == "CallExpr" && strings.Contains(calleeOf(n).text, " 'transpose' ")
}

func hasType(expression *node, pattern *regexp.Regexp) bool {
	_, _, meant := expression.declared()
	return pattern.MatchString(meant)
}

// isConstant reports whether an expression has only literals, and constants that are made of such.
func isConstant(n *node, variables map[string]*node) bool {
	if strings.HasSuffix(n.kind, "CallExpr") || n.kind == "CXXThisExpr" {
		return false
	}
	if use := variableUse.FindStringSubmatch(n.text); n.kind == "DeclRefExpr" && use != nil {
		variable := variables[use[1]]
		if variable == nil {
			return false
		}
		_, written, _ := variable.declared()
		// A variable's initializer may name the variable.
		delete(variables, use[1])
		defer func() { variables[use[1]] = variable }()
		return strings.HasPrefix(written, "const ") && strings.Contains(variable.text, "init") && isConstant(variable, variables)
	}
	return !slices.ContainsFunc(n.children, func(child *node) bool { return !isConstant(child, variables) })
}

// isCondition reports whether an expression's value only matters as true or false.
func isCondition(n *node) bool {
	user := userOf(n)
	if user.kind != "CallExpr" {
		return hasType(user, anyBool)
	}
	return takesConditions.MatchString(calleeOf(user).text)
}
