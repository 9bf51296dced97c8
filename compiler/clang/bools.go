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
	isUsed           = regexp.MustCompile(` (?:used|referenced) \w+ '`)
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

// checkStoredBools refuses a matrix of bool in a buffer. There any word but 0 is true,
// and Clang 23 uses the word as it is. Its IR shows only a matrix of integers, so that cannot be mended.
func (t *tree) checkStoredBools() error {
	names := t.typeNames()
	isGlobal := map[*node]bool{}
	for _, variable := range t.globals() {
		isGlobal[variable] = true
	}
	for _, n := range t.nodes {
		isLoad := n.kind == "CXXMemberCallExpr" && strings.Contains(calleeOf(n).text, " .Load ")
		if !isLoad && (!isGlobal[n] || !isUsed.MatchString(n.text)) {
			continue
		}
		_, written, meant := n.declared()
		declared, _ := names.resolve(written, meant, n)
		search := boolMatrixSearch{names: names, seen: map[searchedStruct]bool{}}
		if search.findsIn(declared, n, isLoad || strings.Contains(meant, "hlsl_constant")) {
			return t.errorAt(n, "Clang would take the words of a matrix of bool in a buffer as numbers: declare a matrix of uint, and compare it with 0")
		}
	}
	return nil
}

// A boolMatrixSearch looks through a type's members, and through the elements of the buffers among them.
type boolMatrixSearch struct {
	names typeNames
	seen  map[searchedStruct]bool
}

type searchedStruct struct {
	record   *node
	inBuffer bool
}

func (s boolMatrixSearch) findsIn(t valueType, within *node, inBuffer bool) bool {
	switch {
	case t.element != "":
		element, _ := s.names.resolve(t.element, t.element, within)
		return s.findsIn(element, within, true)
	case t.record == nil:
		return inBuffer && t.isMatrix && t.scalar == "bool"
	case s.seen[searchedStruct{t.record, inBuffer}]:
		return false
	}
	s.seen[searchedStruct{t.record, inBuffer}] = true
	return slices.ContainsFunc(membersOf(t.record), func(member *node) bool {
		_, written, meant := member.declared()
		memberType, _ := s.names.resolve(written, meant, member)
		return s.findsIn(memberType, member, inBuffer)
	})
}
