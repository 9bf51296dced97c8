package resource

import (
	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

// The barriers that order accesses to resources.
const (
	DeviceBarrier = "llvm.dx.device.memory.barrier"
	AllBarrier    = "llvm.dx.all.memory.barrier"
	// CoherentMark is on a barrier that orders memory between thread groups, which takes globallycoherent UAVs.
	CoherentMark = "dx.coherent"
)

// markCoherent makes the UAVs globallycoherent if a barrier asks for it. One with a counter cannot be.
func markCoherent(u *unit.Unit, handles map[*ir.Value]Handle) {
	for _, barrier := range unit.Calls(u.Module, DeviceBarrier, AllBarrier) {
		if barrier.Attachment(CoherentMark) == nil {
			continue
		}
		for _, call := range unit.Calls(u.Module, FromBinding, FromHeap) {
			r := handles[call].Resource
			if r == nil || r.Class != dxil.UAV {
				continue
			}
			if r.HasCounter {
				panic(ir.Errorf(barrier.Pos, "this access is volatile or has a memory ordering, so the shader's UAVs must be globallycoherent, which one with a counter cannot be").
					WithNote(call.Pos, "this one has a counter"))
			}
			r.GloballyCoherent = true
		}
		return
	}
}
