package interp

import (
	"slices"
	"testing"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
)

const countActive = "call i32 @dx.op.waveAllOp(i32 135, i1 true)"

func TestLanesReconvergeAfterABranch(t *testing.T) {
	// The join comes first in the text, so only the graph can give the order.
	shader{threads: [3]uint32{5}, body: `
  %low = icmp ult i32 %id, 2
  br i1 %low, label %then, label %else
join:
  %inside = phi i32 [ %a, %then ], [ %b, %else ]
  %after = ` + countActive + `
  br label %end
then:
  %a = ` + countActive + `
  br label %join
else:
  %b = ` + countActive + `
  br label %join
end:
  %tens = mul i32 %inside, 10
  %r = add i32 %tens, %after`}.expect(t, 25, 25, 35, 35, 35)
}

func TestLanesThatContinueWaitForTheRestOfTheRound(t *testing.T) {
	// Lane i runs i+1 rounds, and lane 3 takes a short cut in each. The digits are the active lanes of each round.
	shader{threads: [3]uint32{4}, body: `
  br label %head
head:
  %i = phi i32 [ 0, %entry ], [ %next, %cut ], [ %next, %long ]
  %digits = phi i32 [ 0, %entry ], [ %more, %cut ], [ %more, %long ]
  %n = ` + countActive + `
  %shifted = mul i32 %digits, 10
  %more = add i32 %shifted, %n
  %next = add i32 %i, 1
  %done = icmp eq i32 %i, %id
  br i1 %done, label %exit, label %cut
cut:
  %short = icmp eq i32 %id, 3
  br i1 %short, label %head, label %long
long:
  br label %head
exit:
  %all = ` + countActive + `
  %r = mul i32 %more, %all`}.expect(t, 4*4, 43*4, 432*4, 4321*4)
}

func TestPhisChangeAtOnce(t *testing.T) {
	shader{threads: [3]uint32{3}, body: `
  br label %head
head:
  %r = phi i32 [ 1, %entry ], [ %other, %head ]
  %other = phi i32 [ 2, %entry ], [ %r, %head ]
  %i = phi i32 [ 0, %entry ], [ %next, %head ]
  %next = add i32 %i, 1
  %again = icmp ult i32 %i, %id
  br i1 %again, label %head, label %exit
exit:`}.expect(t, 1, 2, 1)
}

func TestCallsKeepTheActiveLanes(t *testing.T) {
	shader{threads: [3]uint32{4}, body: "%r = call i32 @f(i32 %id)", globals: `
define i32 @f(i32 %x) {
  switch i32 %x, label %rest [ i32 0, label %pair  i32 3, label %pair ]
pair:
  %n = ` + countActive + `
  ret i32 %n
rest:
  %y = mul i32 %x, 10
  ret i32 %y
}`}.expect(t, 2, 10, 20, 2)
}

func TestWaveOperations(t *testing.T) {
	const setup = "%n = add i32 %id, 1\n%odd = trunc i32 %id to i1\n%pair = lshr i32 %id, 1\n"
	for call, want := range map[string][]uint32{
		"%r = call i32 @dx.op.waveActiveOp.i32(i32 119, i32 %n, i8 0, i8 0)":                       {10, 10, 10, 10, 11, 11},
		"%r = call i32 @dx.op.waveActiveOp.i32(i32 119, i32 %n, i8 3, i8 1)":                       {4, 4, 4, 4, 6, 6},
		"%r = call i32 @dx.op.waveActiveBit.i32(i32 120, i32 %n, i8 2)":                            {4, 4, 4, 4, 3, 3},
		"%r = call i32 @dx.op.wavePrefixOp.i32(i32 121, i32 %n, i8 1, i8 0)":                       {1, 1, 2, 6, 1, 5},
		"%r = call i32 @dx.op.wavePrefixOp(i32 136, i1 %odd)":                                      {0, 0, 1, 1, 0, 0},
		"%r = call i32 @dx.op.waveReadLaneAt.i32(i32 117, i32 %n, i32 2)":                          {3, 3, 3, 3, junk32, junk32},
		"%r = call i32 @dx.op.waveReadLaneFirst.i32(i32 118, i32 %n)":                              {1, 1, 1, 1, 5, 5},
		"%r = call i32 @dx.op.quadOp.i32(i32 123, i32 %n, i8 0)":                                   {2, 1, 4, 3, 6, 5},
		"%m = call %Four @dx.op.waveActiveBallot(i32 116, i1 %odd)\n%r = extractvalue %Four %m, 0": {10, 10, 10, 10, 2, 2},
		observed("i1", "call i1 @dx.op.waveActiveAllEqual.i32(i32 115, i32 %pair)"):                {0, 0, 0, 0, 1, 1},
		observed("i1", "call i1 @dx.op.quadVote.i1(i32 222, i1 %odd, i8 0)"):                       {1, 1, 1, 1, 1, 1},

		"%m = call %Four @dx.op.waveMatch.i32(i32 165, i32 %pair)\n%r = extractvalue %Four %m, 0":             {3, 3, 12, 12, 3, 3},
		"%r = call i32 @dx.op.waveMultiPrefixOp.i32(i32 166, i32 %n, i32 5, i32 0, i32 0, i32 0, i8 0, i8 0)": {0, 1, 1, 4, 0, 5},
	} {
		shader{threads: [3]uint32{6}, Dispatch: Dispatch{WaveSize: 4}, body: setup + call}.expect(t, want...)
	}
}

func TestTheShadersWaveSizeWins(t *testing.T) {
	for own, want := range map[dxil.WaveSize]uint32{
		{}: 32, {Min: 8}: 8, {Min: 64}: 64, {Min: 4, Max: 16}: 16, {Min: 4, Max: 128}: 32, {Min: 4, Max: 128, Preferred: 64}: 64,
	} {
		shader{waveSize: own, body: "%r = call i32 @dx.op.waveGetLaneCount(i32 112)"}.expect(t, want)
	}
}

func TestQuadsOfATwoDimensionalGroupAreSquares(t *testing.T) {
	shader{threads: [3]uint32{4, 2}, body: "%r = call i32 @dx.op.quadOp.i32(i32 123, i32 %id, i8 1)"}.expect(t, 4, 5, 6, 7, 0, 1, 2, 3)
	square := "%f = uitofp i32 %id to float\n%square = fmul float %f, %f\n"
	for opcode, want := range map[string][]uint32{"83": {1, 1, 1, 1}, "84": {4, 4, 4, 4}, "85": {1, 1, 5, 5}, "86": {4, 8, 4, 8}} {
		body := square + "%d = call float @dx.op.unary.f32(i32 " + opcode + ", float %square)\n%r = fptoui float %d to i32"
		shader{threads: [3]uint32{2, 2}, body: body}.expect(t, want...)
	}
}

func TestABarrierJoinsTheWavesOfAGroup(t *testing.T) {
	shader{threads: [3]uint32{70}, globals: "@sum = addrspace(3) global i32 undef", body: `
  store i32 0, i32 addrspace(3)* @sum
  call void @dx.op.barrier(i32 80, i32 9)
  %old = atomicrmw add i32 addrspace(3)* @sum, i32 %id seq_cst
  call void @dx.op.barrierByMemoryType(i32 244, i32 2, i32 3)
  %r = load i32, i32 addrspace(3)* @sum`}.expect(t, slices.Repeat([]uint32{69 * 70 / 2}, 70)...)
}
