package clang

import (
	"regexp"
	"strings"
)

// These mend the IR where Clang's means something else than the HLSL. They work on the text, which passes
// from one run of Clang to the next, and so must keep all that LLVM knows and dxplay does not.

// withUnsignedComparisons makes true 1 in a comparison of vectors. Clang 23 makes it -1, as OpenCL does,
// so that float2(v > 0) is negative. Nothing else in HLSL extends the sign of a bool.
func withUnsignedComparisons(ir string) string {
	return regexp.MustCompile(`(?m)^(  %\S+ = )sext( <\d+ x i1> )`).ReplaceAllString(ir, "${1}zext$2")
}

// withBoolMatrixArguments makes a valid instruction of the cast with which Clang 23 passes a matrix of bool.
func withBoolMatrixArguments(ir string) string {
	return regexp.MustCompile(`(?m)^(  %\S+ = )addrspacecast( <\d+ x i32> \S+ to <\d+ x i1>)`).ReplaceAllString(ir, "${1}trunc$2")
}

// withGlobalsFirst gives $Globals the first free register, as DXC does. Clang 23 numbers it after every other resource.
func withGlobalsFirst(ir string) string {
	return regexp.MustCompile(`(handlefromimplicitbinding\S+\(i32 )\d+(, .* @"\$Globals\.str"\))`).ReplaceAllString(ir, "${1}0$2")
}

const (
	defaultFreedom = " reassoc nnan ninf nsz arcp afn " // the flags of float operations that are not precise
	finiteClaim    = " nofpclass(nan inf)"              // the attribute of float parameters and results
	harmless       = " reassoc nsz arcp afn "
)

// withoutFastMath makes every float operation precise. Clang 23 takes -Gis, but keeps its fast-math flags.
func withoutFastMath(ir string) string {
	return strings.NewReplacer(defaultFreedom, " ", finiteClaim, "").Replace(ir)
}

// withInfinities hides from LLVM's optimizer the promise that no float is infinite or NaN. DXC makes that promise too,
// but only today's optimizer acts on it, and turns a search that starts from infinity into poison.
func withInfinities(ir string) string {
	return strings.NewReplacer(defaultFreedom, harmless, finiteClaim, "").Replace(ir)
}

// withDefaultFreedom gives the flags back, since DXIL takes an operation that lacks any of them as precise.
// The optimizer may have proved one of the two.
func withDefaultFreedom(ir string) string {
	return regexp.MustCompile(` reassoc (nnan |ninf )?nsz arcp afn `).ReplaceAllLiteralString(ir, defaultFreedom)
}

func tripleOf(ir string) string {
	_, rest, _ := strings.Cut(ir, "\ntarget triple = \"")
	triple, _, _ := strings.Cut(rest, `"`)
	return triple
}

// withSourceName leaves the source's folder, which is no business of whoever gets the IR, out of its first lines.
func withSourceName(ir, name string) string {
	start := strings.Index(ir, "target datalayout")
	return "; ModuleID = '" + quoted(name) + "'\nsource_filename = \"" + quoted(name) + "\"\n" + ir[max(start, 0):]
}

// quoted escapes what would end a string or a line of IR.
func quoted(text string) string {
	return strings.NewReplacer(`\`, `\5C`, `"`, `\22`, "\n", `\0A`, "\r", `\0D`).Replace(text)
}
