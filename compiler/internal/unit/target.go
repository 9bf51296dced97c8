package unit

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/ir"
)

// What a module gets when neither it nor the user says.
var (
	defaultModel     = dxil.Version{Major: 6, Minor: 6}
	defaultValidator = dxil.Version{Major: 1, Minor: 8}
)

// Check refuses options that could suit no module.
func (o Options) Check() error {
	if _, err := dxil.ParseTriple(cmp.Or(o.Text("mtriple"), "dxil")); err != nil {
		return err
	}
	if _, err := dxil.ParseProfile("cs_" + cmp.Or(o.Text("shader-model"), "6.0")); err != nil {
		return err
	}
	if _, known := dxil.ParseStage(o.Text("stage")); !known && o.Text("stage") != "" {
		return fmt.Errorf("unknown stage %q: expected compute, vertex, pixel, library or another of DXIL's", o.Text("stage"))
	}
	// 0.0 marks a module that is not to be validated.
	v, ok := dxil.ParseVersion(cmp.Or(o.Text("validator-version"), "0.0"))
	if !ok || v != (dxil.Version{}) && (v.Major != 1 || v.Minor > dxil.LatestMinor) {
		return fmt.Errorf("unknown validator version %q: expected 1.0 to 1.%d", o.Text("validator-version"), dxil.LatestMinor)
	}
	return nil
}

// choosesModel reports whether the user has given either of the options that can name a shader model.
func (o Options) choosesModel() bool { return o.Text("mtriple") != "" || o.Text("shader-model") != "" }

// New settles the target: the user's choices override what the module says, and are written into it.
// They must have passed Check.
func New(m *ir.Module, options Options) (*Unit, error) {
	u := &Unit{Module: m, Options: options, IsLowered: m.Named("dx.shaderModel") != nil}
	u.Given = Semantics{Inputs: options.List("inputs"), Outputs: options.List("outputs")}
	u.IsDXIL = u.IsLowered && (m.TypedPointers || !strings.Contains(m.Triple, "shadermodel"))
	if err := u.chooseModel(); err != nil {
		return nil, err
	}
	if err := u.chooseValidator(); err != nil {
		return nil, err
	}
	u.Program = u.bareProgram()
	u.IsRootSignature = dxil.IsRootSignatureTriple(cmp.Or(options.Text("mtriple"), m.Triple))
	u.KeepsUnused = u.keepsUnused()
	if u.IsDXIL {
		return u, nil
	}
	if m.DataLayout() == "" {
		if err := setDefaultLayout(m); err != nil {
			return nil, err
		}
	}
	return u, u.choosePrecision()
}

// chooseModel settles the stage and the shader model: the module's, unless -mtriple, -stage or -shader-model says otherwise.
func (u *Unit) chooseModel() error {
	m := u.Module
	declared, err := u.declaredModel()
	if err != nil && !u.Options.choosesModel() {
		return err
	}
	u.Model = declared
	if triple := u.Options.Text("mtriple"); triple != "" {
		chosen, _ := dxil.ParseTriple(triple)
		u.Model.Version = cmp.Or(chosen.Version, declared.Version)
		if chosen.Stage != dxil.NoStage {
			u.Model.Stage = chosen.Stage
		}
	}
	if err := u.applyChoices(); err != nil {
		return err
	}
	switch {
	case u.Model == declared:
	case u.IsLowered && u.Model.Stage != declared.Stage:
		return fmt.Errorf("the input is DXIL for the %v stage, which cannot become %v: leave the stage as it is", declared.Stage, u.Model.Stage)
	case u.IsLowered:
		m.SetNamed("dx.shaderModel", m.Tuple(m.Named("dx.shaderModel")[0].At(0), m.IntMetadata(u.Model.Major), m.IntMetadata(u.Model.Minor)))
		u.setVersion("dx.version", u.Model.DXIL())
	case u.Model.Stage != dxil.NoStage:
		m.Triple = u.Model.Triple()
	}
	return nil
}

// declaredModel returns what the module says: in its metadata once it is lowered, and else in its triple.
func (u *Unit) declaredModel() (dxil.ShaderModel, error) {
	if u.IsLowered {
		node := u.Module.Named("dx.shaderModel")[0]
		prefix, _ := node.At(0).AsString()
		stage, _ := dxil.ParseStage(prefix)
		return dxil.ShaderModel{Stage: stage, Version: versionAt(node, 1)}, nil
	}
	return dxil.ParseTriple(cmp.Or(u.Module.Triple, "dxil"))
}

// applyChoices applies -stage and -shader-model, and gives defaults to what is still open.
func (u *Unit) applyChoices() error {
	if model := u.Options.Text("shader-model"); model != "" {
		chosen, _ := dxil.ParseProfile("cs_" + model)
		u.Model.Version = chosen.Version
	}
	if u.Options.Text("stage") != "" {
		u.Model.Stage, _ = dxil.ParseStage(u.Options.Text("stage"))
	}
	if u.IsLowered {
		return nil
	}
	if entries := u.Entries(); u.Model.Stage == dxil.NoStage && len(entries) > 0 {
		attr, _ := entries[0].Attrs().OfFunction().Find(ShaderAttribute)
		u.Model.Stage, _ = dxil.ParseStage(attr.Value)
	}
	u.Model.Version = cmp.Or(u.Model.Version, defaultModel)
	if u.Options.List("passes") != nil {
		// LLVM's tests of single passes pair any stage with any model. The validator judges what gets as far as a container.
		return nil
	}
	if stage := u.Model.Stage; stage != dxil.NoStage && u.Model.Before(stage.MinModel()) {
		return fmt.Errorf("the %v stage needs shader model %v or later, not %v", stage, stage.MinModel(), u.Model.Version)
	}
	return nil
}

// chooseValidator settles the validator version. One too old for the shader model is raised, unless the user named it.
func (u *Unit) chooseValidator() error {
	declared := u.Module.Named("dx.valver")
	u.Validator = defaultValidator
	if declared != nil {
		u.Validator = versionAt(declared[0], 0)
	}
	needed := u.Model.DXIL()
	tooOld := func() bool { return u.Validator.Major == 1 && u.Validator.Before(needed) }
	switch {
	case u.Options.Text("validator-version") != "":
		u.Validator, _ = dxil.ParseVersion(u.Options.Text("validator-version"))
		if tooOld() {
			return fmt.Errorf("shader model %v needs validator version %v or later, not %v", u.Model.Version, needed, u.Validator)
		}
	case tooOld() && (!u.IsLowered || u.Options.choosesModel()):
		u.Validator = needed
	default:
		return nil
	}
	u.setVersion("dx.valver", u.Validator)
	return nil
}

// versionAt reads two operands of a node as a major and a minor number.
func versionAt(node *ir.Metadata, first int) dxil.Version {
	major, _ := node.At(first).AsInt()
	minor, _ := node.At(first + 1).AsInt()
	return dxil.Version{Major: int(major), Minor: int(minor)}
}

func (u *Unit) setVersion(name string, v dxil.Version) {
	m := u.Module
	m.SetNamed(name, m.Tuple(m.IntMetadata(v.Major), m.IntMetadata(v.Minor)))
}
