package shrink

import "slices"

// Go can resume a function after any call, so it gives each one this shape:
//
//	block                       ;; a branch here unwinds the stack, to switch goroutines
//	  loop                      ;; a branch here jumps to the place that local 0 names
//	    block ... block
//	      local.get 0
//	      br_table ...
//	    end  (code)  ...  end  (code)
//	  end
//	  unreachable
//	end
//	i32.const 1

// place is the local that says where to go on. It is the function's parameter.
const place = 0

// jumpDirectly turns a forward jump, "i32.const N; local.set 0; br LOOP", into a branch to where the table would send it.
// That also runs faster. A backward jump has no block around it to leave, and stays.
func (f *function) jumpDirectly(loop *block, table []*block) {
	var out []instruction
	for at, i := range f.code {
		last := len(out) - 1
		if i.op == opBr && i.block == loop {
			target := table[min(uint32(f.code[at-2].value), uint32(len(table)-1))]
			if target.end > at {
				out = out[:last-1]
				i.block = target
			}
		}
		// "if; br; end" is a br_if.
		if i.op == opEnd && out[last].op == opBr && out[last].block != i.block && out[last-1].is(opIf, noResult) {
			i = instruction{op: opBrIf, block: out[last].block}
			out = out[:last-1]
		}
		out = append(out, i)
	}
	f.code = out
}

// dispatch returns the function's loop and its table. It returns nil unless a jump may skip both, and leave local 0 unset:
// every branch to the loop must set that local first, and nothing but the table may read what a jump put there.
func (f *function) dispatch() (loop *block, table []*block) {
	start := slices.IndexFunc(f.code, func(i instruction) bool { return i.op == opLoop })
	if start < 0 {
		return nil, nil
	}
	loop = f.code[start].block
	read := start + 1
	for f.code[read].is(opBlock, noResult) {
		read++
	}
	if !f.code[read].is(opLocalGet, place) || f.code[read+1].op != opBrTable {
		return nil, nil
	}
	table = f.code[read+1].targets
	if slices.ContainsFunc(table, func(b *block) bool { return b.depth <= loop.depth }) {
		return nil, nil
	}
	for at := read + 2; at < len(f.code); at++ {
		i, before := f.code[at], f.code[at-2:at]
		isJump := i.op == opBr && before[0].op == opI32Const && before[1].is(opLocalSet, place)
		entersLoop := i.block == loop && i.op != opEnd || slices.Contains(i.targets, loop)
		// An indirect call keeps its callee in the local for a moment.
		isScratch := before[0].is(opLocalSet, place) && before[1].op == opI32Const
		if entersLoop && !isJump || i.is(opLocalGet, place) && !isScratch {
			return nil, nil
		}
	}
	return loop, table
}

// spreadTable gives each entry of the table a block of its own, which ends where the shared one did.
// Then every function's table reads 0, 1, 2 and so on.
func (f *function) spreadTable(table []*block) {
	starts, ends := map[*block][]instruction{}, map[*block][]instruction{}
	shared := slices.Clone(table)
	for at := 1; at < len(table); at++ {
		if b := shared[at]; b == shared[at-1] {
			start, end := enclose(opBlock)
			starts[b] = slices.Insert(starts[b], 0, start)
			ends[b] = append(ends[b], end)
			table[at] = start.block
		}
	}
	var out []instruction
	for _, i := range f.code {
		switch i.op {
		case opBlock:
			out = append(append(out, starts[i.block]...), i)
		case opEnd:
			out = append(append(out, i), ends[i.block]...)
		default:
			out = append(out, i)
		}
	}
	f.code = out
}

// returnInPlace replaces the br_if that follows each call, and leads to the function's final "i32.const 1", by a return.
// That is longer, but the same bytes every time.
func (f *function) returnInPlace() {
	n := len(f.code)
	if n < 3 || f.code[n-3].op != opEnd || !f.code[n-2].is(opI32Const, 1) {
		return
	}
	unwind := f.code[n-3].block
	var out []instruction
	for _, i := range f.code {
		if i.op == opBrIf && i.block == unwind && !unwind.isLoop {
			start, end := enclose(opIf)
			out = append(out, start, constant(opI32Const, 1), plain(opReturn), end)
		} else {
			out = append(out, i)
		}
	}
	f.code = out
}
