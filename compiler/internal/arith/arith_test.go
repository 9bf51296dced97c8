package arith_test

import (
	"fmt"
	"math"
	"math/big"
	"slices"
	"strings"
	"testing"
)

var widths = []int{1, 5, 16, 32, 48, 64, 96, 129}

type arithmetic func(result, x, y *big.Int) *big.Int

func truth(holds bool) *big.Int {
	if holds {
		return big.NewInt(1)
	}
	return new(big.Int)
}

// A view reads operands as signed or as unsigned numbers of one width.
type view struct {
	letter   string
	width    int
	min, max *big.Int
}

func views(width int) []view {
	one := big.NewInt(1)
	return []view{
		{"u", width, new(big.Int), new(big.Int).Sub(power(width), one)},
		{"s", width, new(big.Int).Neg(power(width - 1)), new(big.Int).Sub(power(width-1), one)},
	}
}

func (v view) read(x *big.Int) *big.Int {
	if v.letter == "s" {
		return signed(x, v.width)
	}
	return x
}

func (v view) clamp(x *big.Int) *big.Int {
	return slices.MinFunc([]*big.Int{v.max, slices.MaxFunc([]*big.Int{v.min, x}, (*big.Int).Cmp)}, (*big.Int).Cmp)
}

func (v view) exact(op arithmetic) oracle {
	return func(x, y, _ *big.Int) *big.Int { return op(new(big.Int), v.read(x), v.read(y)) }
}

func (v view) shift(op func(result, x *big.Int, n uint) *big.Int) oracle {
	return func(x, y, _ *big.Int) *big.Int {
		if y.Cmp(big.NewInt(int64(v.width))) >= 0 {
			return nil
		}
		return op(new(big.Int), v.read(x), uint(y.Uint64()))
	}
}

func (v view) division(op arithmetic) oracle {
	return func(x, y, z *big.Int) *big.Int {
		if y.Sign() == 0 || v.exact((*big.Int).Quo)(x, y, z).Cmp(v.max) > 0 {
			return nil
		}
		return v.exact(op)(x, y, z)
	}
}

func (v view) ordered(result func(order int, x, y *big.Int) *big.Int) oracle {
	return func(x, y, _ *big.Int) *big.Int { return result(v.read(x).Cmp(v.read(y)), x, y) }
}

func then(first oracle, second func(*big.Int) *big.Int) oracle {
	return func(x, y, z *big.Int) *big.Int {
		if r := first(x, y, z); r != nil {
			return second(r)
		}
		return nil
	}
}

type operation struct {
	program
	right oracle
}

// viewOperations are those that come in a signed and an unsigned form.
func viewOperations(v view) []operation {
	var list []operation
	add := func(out int, body string, right oracle) {
		list = append(list, operation{program{v.width, out, strings.ReplaceAll(body, "?", v.letter)}, right})
	}
	n := v.width
	add(n, "%r = ?div iN %x, %y", v.division((*big.Int).Quo))
	add(n, "%r = ?rem iN %x, %y", v.division((*big.Int).Rem))
	add(n, map[string]string{"u": "%r = lshr iN %x, %y", "s": "%r = ashr iN %x, %y"}[v.letter], v.shift((*big.Int).Rsh))
	add(150, map[string]string{"u": "%r = zext iN %x to i150", "s": "%r = sext iN %x to i150"}[v.letter], func(x, _, _ *big.Int) *big.Int { return v.read(x) })
	add(1, "%r = icmp ?lt iN %x, %y", v.ordered(func(order int, _, _ *big.Int) *big.Int { return truth(order < 0) }))
	add(1, "%r = icmp ?ge iN %x, %y", v.ordered(func(order int, _, _ *big.Int) *big.Int { return truth(order >= 0) }))
	add(8, "%r = call i8 @llvm.?cmp(iN %x, iN %y)", v.ordered(func(order int, _, _ *big.Int) *big.Int { return big.NewInt(int64(order)) }))
	add(n, "%r = call iN @llvm.?max(iN %x, iN %y)", v.ordered(func(order int, x, y *big.Int) *big.Int { return []*big.Int{y, y, x}[order+1] }))
	add(n, "%r = call iN @llvm.?min(iN %x, iN %y)", v.ordered(func(order int, x, y *big.Int) *big.Int { return []*big.Int{x, x, y}[order+1] }))
	add(n, "%r = call iN @llvm.?add.sat(iN %x, iN %y)", then(v.exact((*big.Int).Add), v.clamp))
	add(n, "%r = call iN @llvm.?sub.sat(iN %x, iN %y)", then(v.exact((*big.Int).Sub), v.clamp))
	add(n, "%r = call iN @llvm.?shl.sat(iN %x, iN %y)", then(v.shift((*big.Int).Lsh), v.clamp))
	for name, op := range map[string]arithmetic{"add": (*big.Int).Add, "sub": (*big.Int).Sub, "mul": (*big.Int).Mul} {
		call := "%o = call {iN, i1} @llvm.?" + name + ".with.overflow(iN %x, iN %y)\n%r = extractvalue {iN, i1} %o, "
		add(n, call+"0", v.exact(op))
		add(1, call+"1", then(v.exact(op), func(r *big.Int) *big.Int { return truth(v.clamp(r).Cmp(r) != 0) }))
	}
	add(32, "%f = ?itofp iN %x to float\n%r = bitcast float %f to i32", func(x, _, _ *big.Int) *big.Int {
		f, _ := new(big.Float).SetInt(v.read(x)).Float32()
		return big.NewInt(int64(math.Float32bits(f)))
	})
	add(64, "%f = ?itofp iN %x to double\n%r = bitcast double %f to i64", func(x, _, _ *big.Int) *big.Int {
		f, _ := new(big.Float).SetInt(v.read(x)).Float64()
		return new(big.Int).SetUint64(math.Float64bits(f))
	})
	return list
}

// permuted builds a number whose bit i is bit from(i) of x.
func permuted(x *big.Int, width int, from func(i int) int) *big.Int {
	r := new(big.Int)
	for i := range width {
		r.SetBit(r, i, x.Bit(from(i)))
	}
	return r
}

func bitOperations(n int) []operation {
	var list []operation
	add := func(out int, body string, right oracle) { list = append(list, operation{program{n, out, body}, right}) }
	v := views(n)[0]
	funnel := func(start func(amount int) int) oracle {
		return func(x, y, z *big.Int) *big.Int {
			amount := int(new(big.Int).Mod(z, big.NewInt(int64(n))).Int64())
			return new(big.Int).Rsh(new(big.Int).Or(new(big.Int).Lsh(x, uint(n)), y), uint(start(amount)))
		}
	}
	count := func(of func(x *big.Int) int) oracle {
		return func(x, _, _ *big.Int) *big.Int { return big.NewInt(int64(of(x))) }
	}
	add(n, "%r = shl iN %x, %y", v.shift((*big.Int).Lsh))
	add(n, "%r = xor iN %x, %y", v.exact((*big.Int).Xor))
	add(1, "%r = icmp ne iN %x, %y", v.ordered(func(order int, _, _ *big.Int) *big.Int { return truth(order != 0) }))
	add(n, "%r = call iN @llvm.fshl(iN %x, iN %y, iN %z)", funnel(func(amount int) int { return n - amount }))
	add(n, "%r = call iN @llvm.fshr(iN %x, iN %y, iN %z)", funnel(func(amount int) int { return amount }))
	add(n, "%r = call iN @llvm.abs(iN %x, i1 false)", func(x, _, _ *big.Int) *big.Int { return new(big.Int).Abs(signed(x, n)) })
	add(n, "%r = call iN @llvm.ctpop(iN %x)", count(func(x *big.Int) int { return strings.Count(x.Text(2), "1") }))
	add(n, "%r = call iN @llvm.ctlz(iN %x, i1 false)", count(func(x *big.Int) int { return n - x.BitLen() }))
	add(n, "%r = call iN @llvm.cttz(iN %x, i1 false)", count(func(x *big.Int) int { return int(new(big.Int).Or(x, power(n)).TrailingZeroBits()) }))
	add(n, "%r = call iN @llvm.bitreverse(iN %x)", func(x, _, _ *big.Int) *big.Int { return permuted(x, n, func(i int) int { return n - 1 - i }) })
	if n%16 == 0 {
		add(n, "%r = call iN @llvm.bswap(iN %x)", func(x, _, _ *big.Int) *big.Int { return permuted(x, n, func(i int) int { return n - 8 - i/8*8 + i%8 }) })
	}
	add(n, "switch iN %x, label %done [iN -1, label %ones]\nones:\nbr label %done\ndone:\n%r = phi iN [%y, %ones], [%z, %entry]",
		func(x, y, z *big.Int) *big.Int { return []*big.Int{z, y}[truth(x.Cmp(v.max) == 0).Int64()] })
	add(n, "%a = insertelement <2 x iN> poison, iN %x, i32 0\n%b = insertelement <2 x iN> %a, iN %y, i32 1\n"+
		"%c = call <2 x iN> @llvm.usub.sat(<2 x iN> %b, <2 x iN> <iN 1, iN 0>)\n%r = call iN @llvm.vector.reduce.add(<2 x iN> %c)",
		func(x, y, _ *big.Int) *big.Int {
			return new(big.Int).Add(v.clamp(new(big.Int).Sub(x, big.NewInt(1))), y)
		})
	return list
}

func TestOperationsAtEveryWidth(t *testing.T) {
	for _, n := range widths {
		t.Run(fmt.Sprint("i", n), func(t *testing.T) {
			t.Parallel()
			inputs := samples(n, 96)
			for _, op := range slices.Concat(bitOperations(n), viewOperations(views(n)[0]), viewOperations(views(n)[1])) {
				op.check(t, inputs, op.right)
				op.withConstants(t, inputs[:8], "%y", "%z")
				op.withConstants(t, inputs[8:9], "%x", "%y", "%z")
			}
		})
	}
}

// withConstants writes the named operands into the code, where the passes fold them.
func (op operation) withConstants(t *testing.T, inputs [][3]*big.Int, names ...string) {
	t.Helper()
	inputs = slices.Clone(inputs)
	for _, name := range names {
		// Small enough to shift by, and past a word where the width allows.
		value, operand := big.NewInt(int64(op.in*2/5)), name[1]-'x'
		if operand == 0 {
			value = inputs[0][0]
		}
		op.body = strings.ReplaceAll(op.body, name, signed(value, op.in).String())
		for i := range inputs {
			inputs[i][operand] = value
		}
	}
	op.check(t, inputs, op.right)
}

// floatSamples returns the bits of floats of every class, and of those about each power of two.
func floatSamples(width int) (inputs [][3]*big.Int, value func(*big.Int) float64) {
	value = func(x *big.Int) float64 { return math.Float64frombits(x.Uint64()) }
	pattern := math.Float64bits
	if width == 32 {
		value = func(x *big.Int) float64 { return float64(math.Float32frombits(uint32(x.Uint64()))) }
		pattern = func(f float64) uint64 { return uint64(math.Float32bits(float32(f))) }
	}
	for _, f := range []float64{0, 0.75, 1, 2.5, 16, 32, 1 << 31, 1 << 32, 1 << 47, 1e15, 1 << 63, 1 << 64, 1e25, 1 << 95, 1 << 96, 1 << 128, 0x1p-126, 0x1p-1022, math.Inf(1), math.NaN()} {
		for _, bits := range []uint64{pattern(f) - 1, pattern(f), pattern(f) + 1, pattern(-f) - 1, pattern(-f), pattern(-f) + 1} {
			inputs = append(inputs, [3]*big.Int{wrap(new(big.Int).SetUint64(bits), width), new(big.Int), new(big.Int)})
		}
	}
	return inputs, value
}

var floatTypes = map[int]string{32: "float", 64: "double"}

func TestSaturatingConversions(t *testing.T) {
	for from, name := range floatTypes {
		inputs, value := floatSamples(from)
		for _, n := range widths {
			for _, v := range views(n) {
				body := fmt.Sprintf("%%f = bitcast iN %%x to %s\n%%r = call i%d @llvm.fpto%si.sat(%[1]s %%f)", name, n, v.letter)
				program{from, n, body}.check(t, inputs, func(x, _, _ *big.Int) *big.Int {
					if math.IsNaN(value(x)) {
						return new(big.Int)
					}
					whole, _ := big.NewFloat(max(min(value(x), 1e300), -1e300)).Int(nil)
					return v.clamp(whole)
				})
			}
		}
	}
}

func TestFloatClasses(t *testing.T) {
	for width, name := range floatTypes {
		inputs, value := floatSamples(width)
		leastNormal, quietBit := map[int]float64{32: 0x1p-126, 64: 0x1p-1022}[width], map[int]int{32: 22, 64: 51}[width]
		classOf := func(x *big.Int) int {
			size := math.Abs(value(x))
			if math.IsNaN(size) {
				return int(x.Bit(quietBit))
			}
			rank := slices.Index([]bool{size == 0, size < leastNormal, size <= math.MaxFloat64, true}, true)
			return []int{6 + rank, 5 - rank}[x.Bit(width-1)]
		}
		for _, classes := range []int{1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 0, 96, 504, 519, 1023} {
			body := fmt.Sprintf("%%f = bitcast iN %%x to %s\n%%r = call i1 @llvm.is.fpclass(%[1]s %%f, i32 %d)", name, classes)
			program{width, 1, body}.check(t, inputs, func(x, _, _ *big.Int) *big.Int { return truth(classes>>classOf(x)&1 != 0) })
		}
	}
}
