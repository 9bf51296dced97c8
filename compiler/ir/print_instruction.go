package ir

// instruction prints what follows "%name = ". It checks the count of operands, since the module may be broken.
func (p *printer) instruction(v *Value) {
	if v.Op == OpDebugRecord {
		p.debugRecord(v)
		return
	}
	p.opcode(v)
	n := len(v.operands)
	switch {
	case v.Op == OpCall && n > 0:
		p.call(v)
	case (v.Op.IsBinary() || v.Op == OpICmp || v.Op == OpFCmp) && n == 2:
		p.char(' ')
		p.operand(v.Operand(0))
		p.text(", ")
		p.value(v.Operand(1))
	case v.Op == OpPhi:
		p.phi(v)
	case v.Op == OpSwitch:
		p.switchCases(v)
	case v.Op == OpAlloca && n == 1:
		p.alloca(v)
	case n == 0:
		p.textIf(v.Op == OpRet, " void")
		p.synchronization(v)
	default:
		p.char(' ')
		p.plainOperands(v)
		if v.Address() != nil {
			p.synchronization(v)
			p.alignment(v, ", ")
		}
	}
}

// opcode prints the keywords that start an instruction or constant expression.
func (p *printer) opcode(v *Value) {
	if v.Flags&tailFlags != 0 && v.Op == OpCall {
		p.flags(v.Op, v.Flags&tailFlags)
	}
	p.text(v.Op.String())
	p.textIf((v.Op == OpLoad || v.Op == OpStore) && v.Atomic().Ordering != NotAtomic, " atomic")
	if flags := v.Flags & flagsOf(v.Op); flags != 0 {
		p.char(' ')
		p.flags(v.Op, flags)
		p.out = p.out[:len(p.out)-1]
	}
	switch v.Op {
	case OpICmp, OpFCmp:
		p.text(" " + v.Predicate().String())
	case OpAtomicRMW:
		p.text(" " + v.AtomicOp().String())
	}
}

// flags prints each flag and a space.
func (p *printer) flags(op Op, flags Flags) {
	if op == OpGEP && flags&NoSignedWrap != 0 {
		p.textIf(flags&InBounds == 0, "nusw ") // inbounds implies it
		flags &^= NoSignedWrap
	}
	for i := 0; flags != 0 && i < len(flagWords); i++ {
		if word := &flagWords[i]; flags&word.flag == word.flag {
			p.keyword(word.text)
			flags &^= word.flag
		}
	}
}

// plainOperands prints the operands of anything that gives each of them its type.
func (p *printer) plainOperands(v *Value) {
	typed := len(v.operands)
	switch v.Op {
	case OpLoad:
		p.typ(v.Type)
		p.text(", ")
	case OpGEP:
		p.typ(v.Elem)
		p.text(", ")
	case OpExtractValue, OpInsertValue, OpShuffleVector:
		typed = arity(v.Op) - 1
	}
	p.operands(v, 0, typed)
	for i := typed; i < len(v.operands); i++ {
		p.text(", ")
		operand := v.Operand(i)
		if v.Op == OpShuffleVector && operand != nil {
			p.typ(operand.Type)
			p.char(' ')
			if operand.Op == OpAggregate {
				p.aggregate(operand, false)
				continue
			}
		}
		p.value(operand)
	}
	if v.Op.IsCast() {
		p.text(" to ")
		p.typ(v.Type)
	}
}

// synchronization prints the scope and the orderings of an atomic access or a fence.
func (p *printer) synchronization(v *Value) {
	atomic := v.Atomic()
	if atomic.Ordering == NotAtomic {
		return
	}
	if p.legacy && atomic.Scope == "singlethread" {
		p.text(" singlethread")
	} else if atomic.Scope != "" {
		p.text(" syncscope(")
		p.quoted(atomic.Scope)
		p.char(')')
	}
	p.text(" " + atomic.Ordering.String())
	p.textIf(v.Op == OpCmpXchg, " "+atomic.Failure.String())
}

func (p *printer) phi(v *Value) {
	p.char(' ')
	p.typ(v.Type)
	for i := range v.NumIncoming() {
		p.textIf(i > 0, ",")
		p.text(" [ ")
		p.value(v.Operand(2 * i))
		p.text(", ")
		p.value(v.Operand(2*i + 1))
		p.text(" ]")
	}
}

func (p *printer) switchCases(v *Value) {
	p.char(' ')
	p.operands(v, 0, 2)
	p.text(" [")
	for i := 2; i < len(v.operands); i += 2 {
		p.text("\n    ")
		p.operands(v, i, i+2)
	}
	p.text("\n  ]")
}

func (p *printer) alloca(v *Value) {
	p.char(' ')
	p.typ(v.Elem)
	if count := v.Operand(0); count == nil || count.Op != OpInt || count.Bits != 1 || count.Type != p.m.I32 {
		p.text(", ")
		p.operand(count)
	}
	p.alignment(v, ", ")
	if v.Type.AddrSpace != 0 {
		p.out = appendAddrSpace(append(p.out, ", "...), v.Type.AddrSpace)
	}
}

func (p *printer) call(v *Value) {
	attrs, next := v.Attrs(), max(v.NumArgs(), 0)
	p.callingConv(v.CallingConv())
	p.attrSet(attrs.OfResult(), false)
	p.char(' ')
	if v.Elem != nil && v.Elem.Variadic {
		p.typ(v.Elem)
	} else {
		p.typ(v.Type)
	}
	p.char(' ')
	p.value(v.Operand(len(v.operands) - 1))
	p.char('(')
	for i := range next {
		p.comma(i)
		arg := v.Operand(i)
		if arg != nil {
			p.typ(arg.Type)
			p.attrSet(attrs.OfParam(i), false)
			p.char(' ')
		}
		p.value(arg)
	}
	p.char(')')
	p.functionAttrs(attrs)
	for i, bundle := range v.Bundles() {
		p.textIf(i == 0, " [ ")
		p.comma(i)
		p.quoted(bundle.Tag)
		p.char('(')
		p.operands(v, next, next+bundle.NumOperands)
		p.char(')')
		next += bundle.NumOperands
	}
	p.textIf(len(v.Bundles()) > 0, " ]")
}

func (p *printer) debugRecord(v *Value) {
	p.text("  #" + v.RecordKind().String() + "(")
	for i, operand := range v.Operands() {
		p.comma(i)
		p.value(operand)
	}
	p.char(')')
}
