package ir

import "strings"

// intrinsicPrototype says what LLVM allows a target-independent intrinsic, as Type.Matches takes it.
// The prototype is empty if the intrinsic is not known.
func intrinsicPrototype(name string) (prototype, overloads string) {
	switch strings.TrimPrefix(name, "llvm.") {
	case "fabs", "sqrt", "sin", "cos", "tan", "asin", "acos", "atan", "sinh", "cosh", "tanh", "exp", "exp2", "exp10",
		"log", "log2", "log10", "floor", "ceil", "trunc", "rint", "nearbyint", "round", "roundeven", "canonicalize":
		return "T(T value)", "floats"
	case "pow", "atan2", "copysign", "minnum", "maxnum", "minimum", "maximum", "minimumnum", "maximumnum":
		return "T(T a b)", "floats"
	case "fma", "fmuladd":
		return "T(T a b c)", "floats"
	case "powi", "ldexp":
		return "T(T value, int exponent) | T(T value, T.ints exponent)", "floats"
	case "frexp", "modf", "sincos":
		return "{T, T}(T value) | {T, T.ints}(T value)", "floats"
	case "is.fpclass":
		return "T.i1(T value, int classes)", "floats"
	case "fptosi.sat", "fptoui.sat", "lround", "llround", "lrint", "llrint":
		return "T.ints(T value)", "floats"
	case "bitreverse", "bswap", "ctpop":
		return "T(T value)", "ints"
	case "abs", "ctlz", "cttz":
		return "T(T value, i1 mayBePoison)", "ints"
	case "smin", "smax", "umin", "umax", "sadd.sat", "uadd.sat", "ssub.sat", "usub.sat", "sshl.sat", "ushl.sat", "expect":
		return "T(T a b)", "ints"
	case "scmp", "ucmp":
		return "T.ints(T a b)", "ints"
	case "fshl", "fshr":
		return "T(T high low shift)", "ints"
	case "sadd.with.overflow", "uadd.with.overflow", "ssub.with.overflow", "usub.with.overflow", "smul.with.overflow", "umul.with.overflow":
		return "{T, T.i1}(T a b)", "ints"
	case "vector.reduce.add", "vector.reduce.mul", "vector.reduce.and", "vector.reduce.or", "vector.reduce.xor",
		"vector.reduce.smin", "vector.reduce.smax", "vector.reduce.umin", "vector.reduce.umax":
		return "T.element(T vector)", "ints"
	case "vector.reduce.fmin", "vector.reduce.fmax", "vector.reduce.fminimum", "vector.reduce.fmaximum":
		return "T.element(T vector)", "floats"
	case "vector.reduce.fadd", "vector.reduce.fmul":
		return "T.element(T.element start, T vector)", "floats"
	case "memcpy", "memmove", "memcpy.inline":
		return "void(ptr to from, int size, i1 volatile) | void(ptr to from, int size align, i1 volatile)", ""
	case "memset", "memset.inline":
		return "void(ptr to, i8 value, int size, i1 volatile) | void(ptr to, i8 value, int size align, i1 volatile)", ""
	case "lifetime.start", "lifetime.end":
		return "void(ptr object) | void(int size, ptr object)", ""
	case "assume":
		return "void(i1 condition)", ""
	case "dbg.value", "dbg.declare":
		return "void(metadata value variable expression) | void(metadata value, int offset, metadata variable expression)", ""
	}
	return "", ""
}

func checkIntrinsic(f *Function) {
	prototype, overloads := intrinsicPrototype(f.IntrinsicName())
	if prototype != "" && !f.Elem.Matches(prototype, overloads) {
		Fail(f.Pos, "the intrinsic '%s' cannot have the type '%s'", f.IntrinsicName(), f.Elem)
	}
}
