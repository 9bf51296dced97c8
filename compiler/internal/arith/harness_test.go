package arith_test

import (
	"encoding/binary"
	"fmt"
	"math/big"
	"math/rand/v2"
	"strings"
	"testing"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/compiler/internal/testenv"
)

// Each thread has a record of four slots: operands %x, %y and %z, and the result %r.
const (
	slotWords   = 5
	slotBits    = 32 * slotWords
	recordWords = 4 * slotWords
)

// A program computes %r from %x, %y and %z. The types of those are integers of the given widths.
type program struct {
	in, out int
	body    string
}

func (p program) text(threads int) string {
	const buffer = `target("dx.RawBuffer", i32, 1, 0)`
	var text strings.Builder
	fmt.Fprintf(&text, `target triple = "dxil-unknown-shadermodel6.6-compute"
define void @main() "hlsl.numthreads"="%d,1,1" "hlsl.shader"="compute" {
entry:
  %%h = call %s @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %%id = call i32 @llvm.dx.thread.id(i32 0)
  %%base = mul i32 %%id, %d
`, threads, buffer, recordWords)
	for i := range recordWords {
		fmt.Fprintf(&text, "  %%at%d = add i32 %%base, %[1]d\n  %%p%[1]d = call ptr @llvm.dx.resource.getpointer(%s %%h, i32 %%at%[1]d)\n", i, buffer)
	}
	for slot, name := range []string{"x", "y", "z"} {
		whole := "0"
		for i := range slotWords {
			fmt.Fprintf(&text, `  %%w%[1]d = load i32, ptr %%p%[1]d
  %%wide%[1]d = zext i32 %%w%[1]d to i%[2]d
  %%up%[1]d = shl i%[2]d %%wide%[1]d, %[3]d
  %%sum%[1]d = or i%[2]d %%up%[1]d, %[4]s
`, slot*slotWords+i, slotBits, 32*i, whole)
			whole = fmt.Sprintf("%%sum%d", slot*slotWords+i)
		}
		fmt.Fprintf(&text, "  %%%s = trunc i%d %s to i%d\n", name, slotBits, whole, p.in)
	}
	fmt.Fprintf(&text, "%s\n  %%result = zext i%d %%r to i%d\n", strings.ReplaceAll(p.body, "iN", fmt.Sprint("i", p.in)), p.out, slotBits)
	for i := range slotWords {
		fmt.Fprintf(&text, "  %%down%[1]d = lshr i%[2]d %%result, %[3]d\n  %%w%[1]d = trunc i%[2]d %%down%[1]d to i32\n  store i32 %%w%[1]d, ptr %%p%[1]d\n",
			3*slotWords+i, slotBits, 32*i)
	}
	return text.String() + "  ret void\n}\n"
}

// An oracle gives the right result for unsigned operands, or nil where it is undefined.
type oracle func(x, y, z *big.Int) *big.Int

// check runs p on every input for which the result is defined.
func (p program) check(t *testing.T, inputs [][3]*big.Int, right oracle) {
	t.Helper()
	var cases [][4]*big.Int
	var data []string
	for _, in := range inputs {
		if want := right(in[0], in[1], in[2]); want != nil {
			cases = append(cases, [4]*big.Int{in[0], in[1], in[2], wrap(want, p.out)})
			for i := range recordWords {
				data = append(data, wrap(new(big.Int).Rsh(in[i/slotWords%3], uint(i%slotWords*32)), 32).String())
			}
		}
	}
	if len(cases) == 0 {
		return
	}
	request := playground.Request{Files: []playground.File{{Name: "test.ll", Data: []byte(p.text(len(cases)))}}, VerifyEach: true, WarningsAsErrors: true, OmitText: true}
	result := playground.Run(playground.RunRequest{Request: request, Pipeline: playground.File{Name: "test.yaml", Data: fmt.Appendf(nil, `
Shaders: [{Stage: Compute, Entry: main}]
Buffers: [{Name: Data, Format: UInt32, Stride: 4, Data: [%s]}]
DescriptorSets: [{Resources: [{Name: Data, Kind: RWStructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}]}]
`, strings.Join(data, ","))}})
	if !result.Finished {
		t.Fatalf("i%d: %s\n%v", p.in, p.body, result.Diagnostics)
	}
	for i, c := range cases {
		got := new(big.Int)
		for word := slotWords - 1; word >= 0; word-- {
			at := 4 * (i*recordWords + 3*slotWords + word)
			got.Lsh(got, 32).Or(got, big.NewInt(int64(binary.LittleEndian.Uint32(result.Buffers[0].Parts[0].Bytes[at:]))))
		}
		if got.Cmp(c[3]) != 0 {
			t.Fatalf("i%d: %s\nx = %#x, y = %#x, z = %#x: got %#x, want %#x", p.in, p.body, c[0], c[1], c[2], got, c[3])
		}
	}
	if p.in == 96 && !testenv.DXVAccepts(t, playground.Compile(request).Container) {
		t.Logf("i%d: %s", p.in, p.body)
	}
}

func power(n int) *big.Int { return new(big.Int).Lsh(big.NewInt(1), uint(n)) }

func wrap(x *big.Int, width int) *big.Int { return new(big.Int).Mod(x, power(width)) }

func signed(x *big.Int, width int) *big.Int {
	if x.Bit(width-1) == 1 {
		return new(big.Int).Sub(x, power(width))
	}
	return x
}

// samples returns operands that crowd at the ends of the range, at the edges of words, and at small counts.
func samples(width, count int) [][3]*big.Int {
	random := rand.New(rand.NewPCG(uint64(width), 1))
	one := func() *big.Int {
		x := big.NewInt(random.Int64N(3) - 1)
		switch random.IntN(6) {
		case 0:
			x.Add(x, power(width-1))
		case 1:
			x.Add(x, power(random.IntN(width)))
		case 2:
			x.SetInt64(random.Int64N(int64(width) + 1))
		case 3, 4:
			for range slotWords {
				x.Lsh(x, 32).Add(x, big.NewInt([]int64{0, 1<<32 - 1, random.Int64N(1 << 32), random.Int64N(1 << 32)}[random.IntN(4)]))
			}
			x = wrap(x, width-random.IntN(2)*random.IntN(width))
		}
		return wrap(x, width)
	}
	inputs := make([][3]*big.Int, count)
	for i := range inputs {
		inputs[i] = [3]*big.Int{one(), one(), one()}
	}
	return inputs
}
