package dxil

import (
	"fmt"
	"strconv"
	"strings"
)

// This file has stages, versions and shader models, and their spellings in profiles and triples.

// The two data layouts of DXIL. They differ in how much room the 8- and 16-bit types take.
const (
	NativeLayout       = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
	MinPrecisionLayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
)

// ClangLayout is the data layout that LLVM 23 gives the DirectX target. A vector aligns like its elements, as in HLSL.
const ClangLayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"

// Triple is the target triple of every finished DXIL module.
const Triple = "dxil-ms-dx"

// GroupSharedSpace is the address space of groupshared memory.
const GroupSharedSpace = 3

// Stage is a kind of shader, numbered as in metadata and containers.
type Stage uint8

// The stages. Library is also the stage of a library's functions that are not shaders.
const (
	Pixel Stage = iota
	Vertex
	Geometry
	Hull
	Domain
	Compute
	Library
	RayGeneration
	Intersection
	AnyHit
	ClosestHit
	Miss
	Callable
	Mesh
	Amplification
	Node
	NoStage
)

var stageNames = [...]struct{ name, prefix string }{
	Pixel: {"pixel", "ps"}, Vertex: {"vertex", "vs"}, Geometry: {"geometry", "gs"}, Hull: {"hull", "hs"},
	Domain: {"domain", "ds"}, Compute: {"compute", "cs"}, Library: {"library", "lib"},
	RayGeneration: {name: "raygeneration"}, Intersection: {name: "intersection"}, AnyHit: {name: "anyhit"},
	ClosestHit: {name: "closesthit"}, Miss: {name: "miss"}, Callable: {name: "callable"},
	Mesh: {"mesh", "ms"}, Amplification: {"amplification", "as"}, Node: {name: "node"}, NoStage: {name: "unknown"},
}

// String gives the stage's name in triples and in the "hlsl.shader" attribute.
func (s Stage) String() string { return stageNames[min(s, NoStage)].name }

// WithArticle gives the stage's name after "a" or "an", for a message.
func (s Stage) WithArticle() string {
	if strings.ContainsAny(s.String()[:1], "aeiou") {
		return "an " + s.String()
	}
	return "a " + s.String()
}

// Prefix gives the stage's name in a profile ("cs"), or "" for a stage that exists only in libraries.
func (s Stage) Prefix() string { return stageNames[min(s, NoStage)].prefix }

// ParseStage reads a stage's name or prefix.
func ParseStage(name string) (Stage, bool) {
	for s := range NoStage {
		if name == s.String() || name != "" && name == s.Prefix() {
			return s, true
		}
	}
	return NoStage, false
}

// StageSet has a bit for each Stage.
type StageSet uint32

// Sets of stages.
const (
	AllStages StageSet = 1<<NoStage - 1
	// GroupStages are those that run in thread groups.
	GroupStages StageSet = 1<<Compute | 1<<Mesh | 1<<Amplification | 1<<Node

	quadStages    = GroupStages | 1<<Library | 1<<Pixel
	hitStages     = 1<<Library | 1<<Intersection | 1<<AnyHit | 1<<ClosestHit
	rayStages     = hitStages | 1<<Miss
	tracingStages = rayStages | 1<<RayGeneration | 1<<Callable
	launchStages  = 1<<Library | 1<<RayGeneration | 1<<ClosestHit | 1<<Miss
)

// Has reports whether s is in the set.
func (set StageSet) Has(s Stage) bool { return set>>s&1 != 0 }

// String lists the stages, without Library.
func (set StageSet) String() string {
	var names []string
	for s := range NoStage {
		if set.Has(s) && s != Library {
			names = append(names, s.String())
		}
	}
	return strings.Join(names, ", ")
}

// MinModel gives the first shader model that has the stage.
func (s Stage) MinModel() Version {
	switch s {
	case Pixel, Vertex, Geometry, Hull, Domain, Compute:
		return Version{6, 0}
	case Mesh, Amplification:
		return Version{6, 5}
	case Node:
		return Version{6, 8}
	default:
		return Version{6, 3}
	}
}

// Version is a version of the shader model (6.x), of DXIL or of the validator (both 1.x).
type Version struct{ Major, Minor int }

// LatestMinor is the highest minor version known here, of all three kinds.
const LatestMinor = 10

// AtLeast reports whether v is major.minor or later.
func (v Version) AtLeast(major, minor int) bool { return !v.Before(Version{major, minor}) }

// Before reports whether v is earlier than w.
func (v Version) Before(w Version) bool {
	return v.Major < w.Major || v.Major == w.Major && v.Minor < w.Minor
}

func (v Version) raisedTo(w Version) Version {
	if v.Before(w) {
		return w
	}
	return v
}

func (v Version) String() string { return strconv.Itoa(v.Major) + "." + strconv.Itoa(v.Minor) }

// ParseVersion reads "6.6" or "6_6".
func ParseVersion(text string) (Version, bool) {
	before, after, _ := strings.Cut(strings.Replace(text, "_", ".", 1), ".")
	major, majorErr := strconv.ParseUint(before, 10, 8)
	minor, minorErr := strconv.ParseUint(after, 10, 8)
	return Version{int(major), int(minor)}, majorErr == nil && minorErr == nil
}

// ShaderModel is what a module is compiled for: a stage and a version.
type ShaderModel struct {
	Stage Stage
	Version
}

// String gives the profile, such as "cs_6_6". Stages that exist only in libraries give the library's.
func (sm ShaderModel) String() string {
	prefix := sm.Stage.Prefix()
	if prefix == "" {
		prefix = Library.Prefix()
	}
	return fmt.Sprintf("%s_%d_%d", prefix, sm.Major, sm.Minor)
}

// Triple gives the target triple as Clang prints it.
func (sm ShaderModel) Triple() string {
	return fmt.Sprintf("dxilv%v-unknown-shadermodel%v-%v", sm.DXIL(), sm.Version, sm.Stage)
}

// DXIL gives the version of DXIL that belongs to the shader model.
func (sm ShaderModel) DXIL() Version { return Version{1, sm.Minor} }

// ParseProfile reads a profile such as "cs_6_6". A minor version of "x" stands for the latest released one.
func ParseProfile(profile string) (ShaderModel, error) {
	prefix, number, _ := strings.Cut(profile, "_")
	stage, ok := ParseStage(prefix)
	if !ok {
		return ShaderModel{}, fmt.Errorf("unknown profile %q: expected one like cs_6_6, vs_6_0, ps_6_0 or lib_6_3", profile)
	}
	version, err := parseModel(number)
	return ShaderModel{stage, version}, err
}

// ParseTriple reads a triple such as "dxil-pc-shadermodel6.6-compute". What the triple leaves out
// comes back as NoStage or the zero Version; "dxilv1.3" alone implies model 6.3.
func ParseTriple(triple string) (ShaderModel, error) {
	sm := ShaderModel{Stage: NoStage}
	fields := strings.Split(triple, "-")
	subArch, ok := strings.CutPrefix(fields[0], "dxil")
	if !ok {
		return sm, fmt.Errorf("target %q is not DXIL: expected a triple like dxil-pc-shadermodel6.6-compute", triple)
	}
	if IsRootSignatureTriple(triple) {
		return sm, nil
	}
	if v, ok := ParseVersion(strings.TrimPrefix(subArch, "v")); ok && v.Major == 1 && v.Minor <= LatestMinor {
		sm.Version = Version{6, v.Minor}
	}
	for _, field := range fields[1:] {
		if stage, ok := ParseStage(field); ok && field == stage.String() {
			sm.Stage = stage
		} else if number, ok := strings.CutPrefix(field, "shadermodel"); ok && number != "" {
			var err error
			sm.Version, err = parseModel(number)
			if err != nil {
				return sm, err
			}
		}
	}
	return sm, nil
}

// IsRootSignatureTriple reports whether a triple is for a root signature with no shader. Its version is not a shader model's.
func IsRootSignatureTriple(triple string) bool { return strings.HasSuffix(triple, "-rootsignature") }

func parseModel(number string) (Version, error) {
	switch number {
	case "6.x", "6_x":
		return Version{6, LatestMinor - 1}, nil
	case "6":
		return Version{6, 0}, nil
	}
	v, ok := ParseVersion(number)
	if !ok || v.Major != 6 || v.Minor > LatestMinor {
		return Version{}, fmt.Errorf("unknown shader model %q: DXIL has 6.0 to 6.%d", number, LatestMinor)
	}
	return v, nil
}
