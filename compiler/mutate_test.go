package compiler_test

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"

	"github.com/dxplay/dxplay/compiler/ir"
)

var (
	tokenPattern = regexp.MustCompile(`target\([^()]*\)|[<\[]\d+ x \w+[>\]]|!?"[^"]*"|[%@!#]?-?[\w.]+`)

	oddNumbers = strings.Fields("0 1 2 3 4 5 7 8 16 31 32 33 64 255 256 1024 65536 -1 -2 2147483647 -2147483648 4294967295")
	oddValues  = strings.Fields("undef poison zeroinitializer null true false 0 1 -1 1.0")
	oddTypes   = strings.Split("i1,i8,i16,i24,i32,i64,i128,half,bfloat,float,double,fp128,ptr,ptr addrspace(3),{},[0 x i32],"+
		"[2 x float],<1 x i32>,<2 x i1>,<3 x half>,<4 x float>,<2 x ptr>,<5 x i64>,<2 x double>,{ i8 },[2 x <2 x i32>]", ",")
	// Each word of a family can stand where another of them stands.
	families = []string{
		" add sub mul udiv sdiv urem srem shl lshr ashr and or xor xchg ", " fadd fsub fmul fdiv frem ",
		" eq ne ult sgt ule oeq uno ", " zext sext trunc bitcast ptrtoint inttoptr addrspacecast fptosi uitofp fpext fptrunc ",
		" internal external private weak linkonce_odr available_externally extern_weak ", " global constant ",
		" nounwind readnone readonly noduplicate noreturn noinline alwaysinline optnone argmemonly convergent builtin ",
		" noalias nocapture nonnull sret byval inreg returned zeroext ", " unordered monotonic acquire release acq_rel seq_cst ",
		` "compute" "pixel" "vertex" "library" "mesh" "amplification" "hull" "geometry" "raygeneration" `,
	}
)

// A mutator edits IR a token or a line at a time, with material from other modules.
type mutator struct {
	*rand.Rand
	donors []string
}

func pick[T any](m mutator, list []T) T { return list[m.IntN(len(list))] }

// mutate makes one edit, and tries several to find one that gets past the parser and the verifier.
func (m mutator) mutate(text string) string {
	const tries = 12
	for range tries {
		edited := m.edit(text)
		if module, err := ir.Parse("", edited); edited != text && err == nil && ir.Verify(module) == nil {
			return edited
		}
	}
	return text
}

func (m mutator) edit(text string) string {
	lines := strings.Split(text, "\n")
	i := m.IntN(len(lines))
	switch m.IntN(12) {
	case 0:
		lines = slices.Delete(lines, i, i+1)
	case 1:
		lines = slices.Insert(lines, i, pick(m, lines))
	case 2:
		lines = slices.Insert(lines, i, pick(m, strings.Split(pick(m, m.donors), "\n")))
	case 3:
		j := min(i+1+m.IntN(3), len(lines)-1)
		lines[i], lines[j] = lines[j], lines[i]
	default:
		return m.replaceToken(text, lines, i)
	}
	return strings.Join(lines, "\n")
}

// replaceToken changes a token of line i: only there, in the lines around it, or everywhere.
func (m mutator) replaceToken(text string, lines []string, i int) string {
	spans := tokenPattern.FindAllStringIndex(lines[i], -1)
	if len(spans) == 0 {
		return text
	}
	span := pick(m, spans)
	old := lines[i][span[0]:span[1]]
	replacement := m.tokenLike(old, lines)
	reach := pick(m, []int{0, 0, 0, 1, 4, len(lines)})
	if reach == 0 || old[0] == '%' {
		lines[i] = lines[i][:span[0]] + replacement + lines[i][span[1]:]
		return strings.Join(lines, "\n")
	}
	for j := max(i-reach+1, 0); j < min(i+reach, len(lines)); j++ {
		if strings.Contains(lines[j], old) {
			lines[j] = tokenPattern.ReplaceAllStringFunc(lines[j], func(token string) string {
				if token == old {
					return replacement
				}
				return token
			})
		}
	}
	return strings.Join(lines, "\n")
}

func isNumber(token string) bool { return token[0] == '-' || token[0] >= '0' && token[0] <= '9' }

func (m mutator) tokenLike(old string, lines []string) string {
	for _, family := range families {
		if strings.Contains(family, " "+old+" ") {
			return pick(m, strings.Fields(family))
		}
	}
	switch {
	case strings.HasPrefix(old, "target(") && m.IntN(2) == 0:
		parameters := strings.Split(strings.TrimSuffix(old, ")"), ", ")
		parameters[m.IntN(len(parameters))] = pick(m, pick(m, [][]string{oddTypes, oddNumbers}))
		return strings.Join(parameters, ", ") + ")"
	case slices.Contains(oddTypes, old) || old[0] == '<' || old[0] == '[':
		return pick(m, oddTypes)
	case isNumber(old) && m.IntN(4) > 0:
		return pick(m, oddNumbers)
	case isNumber(old) || slices.Contains(oddValues, old) || old[0] == '%' && m.IntN(3) == 0:
		return pick(m, oddValues)
	}
	if old[0] != '%' && m.IntN(2) == 0 {
		lines = strings.Split(pick(m, m.donors), "\n")
	}
	for range 30 {
		for _, token := range tokenPattern.FindAllString(pick(m, lines), -1) {
			if token[0] == old[0] && token != old && m.IntN(2) == 0 {
				return token
			}
		}
	}
	return old
}
