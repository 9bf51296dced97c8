package clang

import (
	"regexp"
	"slices"
	"strings"
)

var (
	// Clang 23 gives a comparison of vectors a type of integers.
	vectorComparison = regexp.MustCompile(`'[^']*(?:vector<|ext_vector_type)[^']*' '(?:[<>]=?|[=!]=|&&|\|\|)'`)
	variableUse      = regexp.MustCompile(` (?:Parm)?Var (0x\w+) `)
	takesConditions  = regexp.MustCompile(` Function 0x\w+ '(?:all|any|and|or|select)' `)
)

// checkComparisons refuses a comparison of constant vectors whose result is used as numbers.
// Clang 23 works that out itself, with -1 for true, and leaves no instruction for withUnsignedComparisons to mend.
func (t *tree) checkComparisons() error {
	variables := map[string]*node{}
	for _, n := range t.nodes {
		switch {
		case n.kind == "VarDecl":
			variables[n.address()] = n
		case n.kind == "BinaryOperator" && vectorComparison.MatchString(n.text) && !isBool(n) &&
			isConstant(n, variables) && !isCondition(n):
			return t.errorAt(n, "Clang takes true for -1 in this comparison of constant vectors: cast its result to a vector of bool")
		}
	}
	return nil
}

func isBool(expression *node) bool {
	_, _, meant := expression.declared()
	return strings.Contains(meant, "bool")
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
	user := n.parent
	for user.kind == "ParenExpr" {
		user = user.parent
	}
	if user.kind != "CallExpr" {
		return isBool(user)
	}
	callee := user.children[0]
	for len(callee.children) > 0 && callee.kind != "DeclRefExpr" {
		callee = callee.children[0]
	}
	return takesConditions.MatchString(callee.text)
}
