package ir

import "strings"

// intrinsicShapes returns the signatures that a target-independent intrinsic may have, or "" if it is not known.
// A shape is a letter for the result and one for each parameter:
//
//	F, I  the overloaded type: a float or an integer, or a vector of them
//	J, B  an integer, or an i1, with as many lanes
//	e     its element
//	O, P  a struct of it and a B, or of it and a J or itself
//	v void, b i1, c i8, i any integer, p any pointer, m metadata
func intrinsicShapes(name string) string {
	switch strings.TrimPrefix(name, "llvm.") {
	case "fabs", "sqrt", "sin", "cos", "tan", "asin", "acos", "atan", "sinh", "cosh", "tanh", "exp", "exp2", "exp10",
		"log", "log2", "log10", "floor", "ceil", "trunc", "rint", "nearbyint", "round", "roundeven", "canonicalize":
		return "FF"
	case "pow", "atan2", "copysign", "minnum", "maxnum", "minimum", "maximum", "minimumnum", "maximumnum":
		return "FFF"
	case "fma", "fmuladd":
		return "FFFF"
	case "powi", "ldexp":
		return "FFi FFJ"
	case "frexp", "modf", "sincos":
		return "PF"
	case "is.fpclass":
		return "BFi"
	case "fptosi.sat", "fptoui.sat", "lround", "llround", "lrint", "llrint":
		return "JF"
	case "bitreverse", "bswap", "ctpop":
		return "II"
	case "abs", "ctlz", "cttz":
		return "IIb"
	case "smin", "smax", "umin", "umax", "sadd.sat", "uadd.sat", "ssub.sat", "usub.sat", "sshl.sat", "ushl.sat", "expect":
		return "III"
	case "scmp", "ucmp":
		return "JII"
	case "fshl", "fshr":
		return "IIII"
	case "sadd.with.overflow", "uadd.with.overflow", "ssub.with.overflow", "usub.with.overflow", "smul.with.overflow", "umul.with.overflow":
		return "OII"
	case "vector.reduce.add", "vector.reduce.mul", "vector.reduce.and", "vector.reduce.or", "vector.reduce.xor",
		"vector.reduce.smin", "vector.reduce.smax", "vector.reduce.umin", "vector.reduce.umax":
		return "eI"
	case "vector.reduce.fmin", "vector.reduce.fmax", "vector.reduce.fminimum", "vector.reduce.fmaximum":
		return "eF"
	case "vector.reduce.fadd", "vector.reduce.fmul":
		return "eeF"
	case "memcpy", "memmove", "memcpy.inline":
		return "vppib vppiib"
	case "memset", "memset.inline":
		return "vpcib vpciib"
	case "lifetime.start", "lifetime.end":
		return "vp vip"
	case "assume":
		return "vb"
	case "dbg.value", "dbg.declare":
		return "vmmm vmimm"
	}
	return ""
}

func checkIntrinsic(f *Function) {
	shapes := intrinsicShapes(f.IntrinsicName())
	for shape := range strings.FieldsSeq(shapes) {
		if hasShape(f.Elem, shape) {
			return
		}
	}
	if shapes != "" {
		Fail(f.Pos, "the intrinsic '%s' cannot have the type '%s'", f.IntrinsicName(), f.Elem)
	}
}

func hasShape(signature *Type, shape string) bool {
	types := append([]*Type{signature.Elem}, signature.Fields...)
	if len(types) != len(shape) || signature.Variadic {
		return false
	}
	var overload *Type
	if i := strings.LastIndexAny(shape, "FI"); i >= 0 {
		overload = types[i]
	}
	for i, t := range types {
		if !fitsLetter(t, shape[i], overload) {
			return false
		}
	}
	return true
}

func fitsLetter(t *Type, letter byte, overload *Type) bool {
	m, isPair := t.module, t.Kind == KindStruct && len(t.Fields) == 2 && t.Fields[0] == overload
	switch letter {
	case 'F':
		return t == overload && t.Scalar().IsFloat()
	case 'I':
		return t == overload && t.Scalar().IsInt()
	case 'J':
		return t.Scalar().IsInt() && t.Len == overload.Len
	case 'B':
		return t.Scalar() == m.I1 && t.Len == overload.Len
	case 'e':
		return overload.IsVector() && t == overload.Elem
	case 'P':
		return isPair && (t.Fields[1] == overload || fitsLetter(t.Fields[1], 'J', overload))
	case 'O':
		return isPair && fitsLetter(t.Fields[1], 'B', overload)
	case 'i':
		return t.IsInt()
	case 'p':
		return t.IsPointer()
	}
	return t == [...]*Type{m.Void, m.I1, m.I8, m.Metadata}[strings.IndexByte("vbcm", letter)]
}
