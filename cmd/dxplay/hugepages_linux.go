package main

import (
	"runtime"
	"syscall"
)

// preferHugePages asks Linux for huge pages under the heap that compiling so many bytes of IR will fill.
// With small pages, a large compile spends a quarter of its time in page faults.
// Go has no setting for this, so the advice is given for one block, which is then freed for the allocator to reuse.
func preferHugePages(inputSize int) {
	const (
		heapPerInputByte = 32
		leastHeap        = 8 << 20 // below this, the collection costs more than the faults
		mostHeap         = 256 << 20
	)
	size := min(inputSize, mostHeap/heapPerInputByte) * heapPerInputByte
	if size < leastHeap {
		return
	}
	// A kernel without huge pages refuses, and the heap is then as it would have been.
	_ = syscall.Madvise(make([]byte, size), syscall.MADV_HUGEPAGE)
	runtime.GC()
}
