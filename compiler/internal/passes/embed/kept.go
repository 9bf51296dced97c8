package embed

import (
	"slices"
	"strings"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/parts"
	"github.com/dxplay/dxplay/compiler/internal/reflection"
	"github.com/dxplay/dxplay/compiler/internal/trailer"
	"github.com/dxplay/dxplay/compiler/internal/unit"
	"github.com/dxplay/dxplay/compiler/ir"
	"github.com/dxplay/dxplay/container"
)

// takeState moves the root signature and the subobjects from the metadata to the unit's program.
// Metadata that does not load is left for the validator to report.
func takeState(u *unit.Unit, m *ir.Module) {
	if !trailer.HasState(m) {
		return
	}
	p, err := dxil.Load(m)
	if err != nil {
		return
	}
	if err := trailer.TakeState(p); err != nil {
		panic(err)
	}
	if u.Analysis == nil && m == u.Module {
		u.SetProgram(p)
	}
	u.Program.RootSignature = p.RootSignature
	u.Program.Subobjects = p.Subobjects
	u.Program.RootSignaturePos = p.RootSignaturePos
}

// keepParts gives the unit the parts that came with its input, as far as they are true of m, which is what was embedded.
func keepParts(u *unit.Unit, m *ir.Module, kept trailer.Kept) {
	edited := false
	if kept.Fingerprints != nil {
		now := trailer.Fingerprint(m)
		edited = slices.ContainsFunc(kept.Fingerprints, func(before string) bool { return before != now })
	}
	switch {
	case u.Options.IsOn("strip-reflection"):
	case kept.Reflection != nil:
		rebuildReflection(u, kept, edited)
	case kept.Annotations != nil:
		// Metadata that does not load is left for the validator to report.
		if stat, err := reflection.Build(m, kept.Annotations); err == nil {
			addReflection(u, stat)
		}
	}
	for _, part := range kept.Parts {
		if staysTrue(u, part, edited) {
			u.Kept = append(u.Kept, part.Part)
		}
	}
}

// rebuildReflection makes the STAT part anew, from the new bitcode and the input's names.
func rebuildReflection(u *unit.Unit, kept trailer.Kept, edited bool) {
	stat, unfit, err := reflection.Rebuild(u.Bitcode, kept.Reflection, edited)
	if err != nil {
		u.Warn(kept.ReflectionPos, "the container has no reflection, which cannot be rebuilt: %v", err)
		return
	}
	if len(unfit) > 0 {
		u.Warn(kept.ReflectionPos, "the reflection no longer names the members of %s, since the module gives other types; "+
			"make the same edit in the trailer", strings.Join(unfit, ", "))
	}
	addReflection(u, stat)
}

func addReflection(u *unit.Unit, stat []byte) {
	u.Kept = append(u.Kept, container.Part{Name: "STAT", Data: container.Encode(parts.Program(u.Model, stat))})
}

// staysTrue reports whether a part may go into the container, and warns where it has doubts.
func staysTrue(u *unit.Unit, part trailer.Part, edited bool) bool {
	switch part.Name {
	case "ILDB":
		if !u.Options.IsOn("strip-debug") {
			u.Warn(part.Pos, "this ILDB part is left out, since it is not the DXIL part's shader with debug info")
		}
		return false
	case "ILDN", "SRCI", "PDBI":
		if edited && !u.Options.IsOn("strip-debug") {
			source := ""
			if u.DebugBitcode != nil {
				source = ", and the embedded source does not show the change"
			}
			u.Warn(part.Pos, "the code has changed since its debug info was made, so this %s part is left out%s; "+
				"to keep it, delete the trailer's Code line", part.Name, source)
		}
		return !edited && !u.Options.IsOn("strip-debug")
	case "STAT", "RDEF":
		if u.Options.IsOn("strip-reflection") {
			return false
		}
		u.Warn(part.Pos, "this %s part is kept as bytes, so it does not follow any edit of the shader", part.Name)
	}
	return true
}
