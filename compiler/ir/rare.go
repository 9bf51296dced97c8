package ir

import "slices"

// rare holds what most values lack. Values share it, so it is copied before a change.
type rare struct {
	attrs       *Attrs
	location    *Metadata
	attachments []Attachment
	detail      *detail
}

// detail holds what is rarer still, and is shared in the same way.
type detail struct {
	global      *Global
	function    *Function
	metadata    *Metadata
	bytes       string // OpBytes, or the big-endian magnitude of an integer wider than 64 bits
	bundles     []Bundle
	atomic      Atomic
	callingConv int
}

// An Attachment is metadata on an instruction or a global, such as !tbaa.
type Attachment struct {
	Kind string
	Node *Metadata
}

// A Bundle tags the next NumOperands operands after a call's arguments.
type Bundle struct {
	Tag         string
	NumOperands int
}

// Atomic says how an access synchronizes.
type Atomic struct {
	Ordering Ordering
	Failure  Ordering // cmpxchg only
	Scope    string   // empty for the whole system; "singlethread" is the only other that LLVM 3.7 has
}

var (
	noRare   rare
	noDetail detail
)

func (v *Value) readRare() *rare {
	if v.rare == nil {
		return &noRare
	}
	return v.rare
}

// writeRare gives v a copy of its own to change.
func (v *Value) writeRare() *rare {
	r := v.Module().rares.next()
	*r = *v.readRare()
	v.rare = r
	return r
}

func (v *Value) readDetail() *detail {
	if v.rare == nil || v.rare.detail == nil {
		return &noDetail
	}
	return v.rare.detail
}

func (v *Value) writeDetail() *detail {
	d := *v.readDetail()
	v.writeRare().detail = &d
	return &d
}

// Global returns the variable, alias or function whose address v is, or nil.
func (v *Value) Global() *Global { return v.readDetail().global }

// Function returns the function whose address v is, or nil.
func (v *Value) Function() *Function { return v.readDetail().function }

// Metadata returns the node behind an OpMetadata operand.
func (v *Value) Metadata() *Metadata { return v.readDetail().metadata }

// Attrs returns the attributes of a function or call. It may be nil, and may be shared: do not change it.
func (v *Value) Attrs() *Attrs { return v.readRare().attrs }

// SetAttrs replaces the attributes of a function or call.
func (v *Value) SetAttrs(attrs *Attrs) {
	if attrs != v.Attrs() {
		v.writeRare().attrs = attrs
	}
}

// Location returns an instruction's !dbg location, or nil. It is not among Attachments.
func (v *Value) Location() *Metadata { return v.readRare().location }

// SetLocation sets or clears an instruction's !dbg location.
func (v *Value) SetLocation(location *Metadata) {
	if location != v.Location() {
		v.writeRare().location = location
		v.Module().hadLocation = true
	}
}

// onlyLocation returns the rare part of a value that has a debug location and nothing else.
func (m *Module) onlyLocation(location *Metadata) *rare {
	if location == nil {
		return nil
	}
	r := m.rares.next()
	r.location = location
	m.hadLocation = true
	return r
}

// Attachments returns v's metadata, !dbg of a global or function included. Do not change the list.
func (v *Value) Attachments() []Attachment { return v.readRare().attachments }

// SetAttachments replaces v's metadata.
func (v *Value) SetAttachments(attachments []Attachment) {
	if len(attachments) > 0 || len(v.Attachments()) > 0 {
		v.Module().size += len(attachments) * attachmentSize
		v.writeRare().attachments = attachments
	}
}

// Attachment returns the first attached node of that kind, or nil.
func (v *Value) Attachment(kind string) *Metadata {
	for _, a := range v.Attachments() {
		if a.Kind == kind {
			return a.Node
		}
	}
	return nil
}

// Attach replaces the attachments of that kind with node. A nil node removes them.
func (v *Value) Attach(kind string, node *Metadata) {
	kept := slices.DeleteFunc(slices.Clone(v.Attachments()), func(a Attachment) bool { return a.Kind == kind })
	if node != nil {
		kept = append(kept, Attachment{kind, node})
	}
	v.SetAttachments(kept)
}

// Bundles returns a call's operand bundles.
func (v *Value) Bundles() []Bundle { return v.readDetail().bundles }

// SetBundles describes the operands between a call's arguments and its callee. It adds and removes none.
func (v *Value) SetBundles(bundles []Bundle) { v.writeDetail().bundles = bundles }

// Atomic returns how a load, store, atomicrmw, cmpxchg or fence synchronizes.
func (v *Value) Atomic() Atomic { return v.readDetail().atomic }

// SetAtomic sets how an access synchronizes.
func (v *Value) SetAtomic(atomic Atomic) {
	if atomic != v.Atomic() {
		v.writeDetail().atomic = atomic
	}
}

// CallingConv returns the convention of a function or call, numbered as in bitcode: 0 is C, 8 is fastcc.
func (v *Value) CallingConv() int { return v.readDetail().callingConv }

// SetCallingConv sets the convention of a function or call.
func (v *Value) SetCallingConv(convention int) {
	if convention != v.CallingConv() {
		v.writeDetail().callingConv = convention
	}
}
