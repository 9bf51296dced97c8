package validate

import (
	"cmp"
	"strings"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/ir"
)

// This file checks the versions, the names of metadata, and what is attached to instructions.

func (c *checker) namedMetadata() {
	for _, named := range c.Module.NamedMetadata {
		switch named.Name {
		case "llvm.ident", "llvm.module.flags", "dx.version", "dx.valver", "dx.shaderModel", "dx.entryPoints", "dx.resources",
			"dx.typeAnnotations", "dx.viewIdState", "dx.dxrPayloadAnnotations":
		case "dx.targetTypes":
			c.report(unchecked, named.Pos, "dxplay does not check !dx.targetTypes, which describes the matrices of the preview shader model")
		default:
			c.report("META.KNOWN", named.Pos, "DXIL has no metadata named !%s", named.Name)
		}
	}
	for _, unknown := range c.Unknown {
		c.report(metaWellFormed, unknown.Pos, "%s", unknown.Message)
	}
}

// firstNode returns the first operand of named metadata, or nil.
func (c *checker) firstNode(name string) *ir.Metadata {
	if nodes := c.Module.Named(name); len(nodes) > 0 {
		return nodes[0]
	}
	return nil
}

func posOf(md *ir.Metadata) ir.Pos {
	if md == nil {
		return 0
	}
	return md.Pos
}

func (c *checker) versions() {
	for item := range strings.SplitSeq(cmp.Or(c.Module.DataLayout(), "e"), "-") {
		if !isLayoutItem37(item) {
			c.report(metaTarget, 0, "LLVM 3.7 cannot read the item %q of the data layout", item)
		}
	}
	if c.Module.Triple != dxil.Triple {
		c.report(metaTarget, 0, "the target triple is %q, not %q", c.Module.Triple, dxil.Triple)
	}
	if v := c.Validator; v.Major != 1 || v.Minor > dxil.LatestMinor {
		c.report(versionSupported, posOf(c.firstNode("dx.valver")), "validator version %v is not one of 1.0 to 1.%d", v, dxil.LatestMinor)
	}
	if c.Version.Minor > dxil.LatestMinor {
		c.report(versionSupported, posOf(c.firstNode("dx.version")), "DXIL version %v is not one of 1.0 to 1.%d", c.Version, dxil.LatestMinor)
	} else if want := c.Model.DXIL(); c.Version != want {
		c.report("SM.DXILVERSION", posOf(c.firstNode("dx.version")), "shader model %v goes with DXIL %v, not %v", c.Model.Version, want, c.Version)
	}
	if first := c.Model.Stage.MinModel(); c.Model.Before(first) {
		c.report("SM.NAME", posOf(c.firstNode("dx.shaderModel")), "there is no %v: the %v stage starts at shader model %v", c.Model, c.Model.Stage, first)
	}
}

// rawMetadata checks the two things that dxil.Load does not keep: which tag held a wave size, and a sampler's mode.
func (c *checker) rawMetadata() {
	const resourcesAt, propertiesAt, modeAt, invalidMode = 3, 4, 6, 3
	for _, entry := range c.Module.Named("dx.entryPoints") {
		c.waveSizeTags(entry.At(propertiesAt))
	}
	samplers := c.firstNode("dx.entryPoints").At(resourcesAt).At(int(dxil.Sampler))
	for i := range samplers.Len() {
		if mode := unsigned(samplers.At(i).At(modeAt)); mode == invalidMode {
			c.report("META.VALIDSAMPLERMODE", samplers.At(i).Pos, "sampler mode %d is none of default (0), comparison (1) and mono (2)", mode)
		}
	}
}

func (c *checker) waveSizeTags(properties *ir.Metadata) {
	const single, ranged = 11, 23
	count := 0
	for i := 0; i < properties.Len(); i += 2 {
		tag := unsigned(properties.At(i))
		if tag == single || tag == ranged {
			count++
		}
		if tag == single && (!c.Model.AtLeast(6, 6) || c.Model.AtLeast(6, 8)) {
			c.report("SM.WAVESIZENEEDSSM66OR67", properties.Pos, "shader model %v has no single wave size (tag 11)", c.Model.Version)
		}
	}
	if count > 1 {
		c.report("SM.WAVESIZETAGDUPLICATE", properties.Pos, "these properties state the wave size %d times", count)
	}
}

func (c *checker) attachments(v *ir.Value, attachments []ir.Attachment) {
	for _, a := range attachments {
		switch a.Kind {
		case "noalias", "alias.scope":
		case "range":
			c.ranges(v, a.Node)
		case "dx.precise":
			c.precise(v, a.Node)
		case "dx.controlflow.hints":
			c.controlFlowHints(v, a.Node)
		case "llvm.loop":
			if !isLoopNode(a.Node) {
				c.report(metaWellFormed, v.Pos, "a loop's node holds itself, and at most one of llvm.loop.unroll.full, .disable and .count")
			}
		case "tbaa":
			if !isAliasNode(a.Node) {
				c.report(metaWellFormed, v.Pos, "this !tbaa is not in the form of LLVM 3.7, where a node has at most three operands")
			}
		case "dx.nonuniform":
			if value, _ := a.Node.At(0).AsInt(); !c.IsLibrary() {
				c.report(metaUsed, v.Pos, "only a library's instructions may carry !dx.nonuniform")
			} else if v.Op != ir.OpGEP || a.Node.Len() != 1 || value != 1 {
				c.report(metaWellFormed, v.Pos, "!dx.nonuniform goes on a getelementptr, and holds i32 1")
			}
		default:
			c.report(metaUsed, v.Pos, "an instruction cannot carry !%s", a.Kind)
		}
	}
}

func (c *checker) precise(v *ir.Value, node *ir.Metadata) {
	if c.native16 || c.analysis.Flags&dxil.LowPrecisionPresent == 0 || node.Len() == 1 && isIntOf(node.At(0), 0) {
		return
	}
	if node.Len() != 1 || !isIntOf(node.At(0), 1) {
		c.report("META.VALUERANGE", v.Pos, "!dx.precise must hold one integer, 0 or 1")
		return
	}
	for _, operand := range v.Operands() {
		if operand.Type.Bits == 16 {
			c.report("INSTR.MINPRECISIONNOTPRECISE", v.Pos, "this %v is precise, but without native 16-bit types its %v has no fixed width", v.Op, operand.Type)
		}
	}
}

func (c *checker) controlFlowHints(v *ir.Value, node *ir.Metadata) {
	const branch, flatten, forceCase = 1, 2, 5
	if !v.Op.IsTerminator() {
		c.report("META.CONTROLFLOWHINTNOTONCONTROLFLOW", v.Pos, "%v cannot carry a control flow hint", v.Op)
		return
	}
	var has [forceCase + 1]bool
	for i := 2; i < node.Len(); i++ {
		if hint, _ := node.At(i).AsInt(); hint == branch || hint == flatten || hint == forceCase {
			has[hint] = true
		} else {
			c.report("META.INVALIDCONTROLFLOWHINT", v.Pos, "control flow hint %d is none of branch (1), flatten (2) and forcecase (5)", hint)
		}
	}
	if has[branch] && has[flatten] {
		c.report("META.BRANCHFLATTEN", v.Pos, "this %v is hinted as both branch and flatten", v.Op)
	}
	if has[forceCase] && v.Op != ir.OpSwitch {
		c.report("META.FORCECASEONSWITCH", v.Pos, "%v cannot have the forcecase hint", v.Op)
	}
}

// maxNodeDepth ends the walk along a chain of nodes that has a cycle.
const maxNodeDepth = 1000

func isLoopNode(node *ir.Metadata) bool {
	// A loop's node may wrap that of another loop.
	for depth := 0; node.Len() > 0 && node.At(0) == node; depth++ {
		if node.Len() != 2 || depth == maxNodeDepth {
			return node.Len() == 1
		}
		node = node.At(1)
		switch name, _ := node.At(0).AsString(); name {
		case "llvm.loop.unroll.full", "llvm.loop.unroll.disable":
			return node.Len() <= 2
		case "llvm.loop.unroll.count":
			return node.Len() == 2 && isInt(node.At(1))
		}
	}
	return false
}

// isAliasNode reports whether a !tbaa node, with its chain of parents, is in the form of LLVM 3.7.
func isAliasNode(node *ir.Metadata) bool {
	// LLVM's reader upgrades a bare type node to an access tag, which adds an operand. Three would become four.
	if node.Len() == 3 && !isTuple(node.At(0)) {
		return false
	}
	for range maxNodeDepth {
		switch node.Len() {
		case 1:
			return isString(node.At(0))
		case 2:
		case 3:
			if flag, ok := node.At(2).AsInt(); !ok || uint64(flag) > 1 {
				return false
			}
		default:
			return false
		}
		node = node.At(1)
	}
	return false
}
