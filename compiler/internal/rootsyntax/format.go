package rootsyntax

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/dxplay/dxplay/container"
)

// Format spells a root signature with one element on a line, and leaves out the arguments that have
// their default. The version is not part of the syntax. A type that has no keyword gives text that Parse refuses.
func Format(root *container.RootSignature) string {
	var elements []string
	if root.Flags != 0 {
		elements = append(elements, "RootFlags("+rootFlags.format(root.Flags)+")")
	}
	for i := range root.Parameters {
		elements = append(elements, formatParameter(&root.Parameters[i]))
	}
	for i := range root.Samplers {
		s := &root.Samplers[i]
		elements = append(elements, samplerClause.format(s.Register, samplerArguments(s)))
	}
	return strings.Join(elements, ",\n")
}

func clauseOf(clauses []clause, kind uint32) clause {
	if kind >= uint32(len(clauses)) {
		return clause{fmt.Sprint("Unknown", kind), '?'}
	}
	return clauses[kind]
}

func formatParameter(p *container.RootParameter) string {
	c := clauseOf(parameterClauses, p.Type)
	if p.Type != container.RootTable {
		return c.format(p.Register, parameterArguments(p))
	}
	var items []string
	for i := range p.Ranges {
		r := &p.Ranges[i]
		items = append(items, clauseOf(rangeClauses, r.Type).format(r.Register, rangeArguments(r)))
	}
	return c.join(appendArguments(items, parameterArguments(p)))
}

func (c clause) format(register uint32, arguments []argument) string {
	return c.join(appendArguments([]string{fmt.Sprintf("%c%d", c.letter, register)}, arguments))
}

func (c clause) join(items []string) string { return c.keyword + "(" + strings.Join(items, ", ") + ")" }

// appendArguments adds "name=value" for each argument that is required or does not have its default.
func appendArguments(items []string, arguments []argument) []string {
	for _, a := range arguments {
		switch {
		case a.float != nil && math.Float32bits(*a.float) != math.Float32bits(float32(a.defaultValue)):
			items = append(items, a.name+"="+strconv.FormatFloat(float64(*a.float), 'g', -1, 32))
		case a.number != nil && (a.required || *a.number != uint32(a.defaultValue)):
			items = append(items, a.name+"="+a.vocabulary.format(*a.number))
		}
	}
	return items
}

// format names a value, or each of its flags. What has no name is given as a number.
func (v vocabulary) format(value uint32) string {
	var names []string
	for _, w := range v.words {
		switch {
		case !v.isFlags && value == w.value:
			return w.name
		case v.isFlags && value&w.value != 0:
			names = append(names, w.name)
			value &^= w.value
		}
	}
	if value != 0 || len(names) == 0 {
		names = append(names, strconv.FormatUint(uint64(value), 10))
	}
	return strings.Join(names, " | ")
}
