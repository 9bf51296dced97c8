package playground

import "slices"

// The groups of options. The page shows the first in its bar, and the next three under "More options".
const (
	TargetGroup    = "Target"
	OutputGroup    = "Output"
	SemanticsGroup = "Semantics, where the IR has none"
	LinkingGroup   = "Linking"
	PassesGroup    = "Passes"
	PluginsGroup   = "Plugins"
)

// Options returns the table of options. The flags, the tags of links, the page's controls,
// [Command] and the manual's rows all come from it.
func Options() []Option { return slices.Clone(options) }

// options has a row for each field of a Request that a user chooses. Links depend on the tags,
// so a tag is never reused or given another meaning. Package permalink keeps 0 to 4, 15, 21, 23, and those from 64.
var options = []Option{
	{
		Flag: "stage", Tag: 6, Field: func(r *Request) any { return &r.Stage },
		Doc:   "the shader's `stage`, in place of the module's: compute, vertex, pixel, library or another of DXIL's",
		Group: TargetGroup, Label: "Stage",
		Choices: fromIROr("compute", "vertex", "pixel", "geometry", "hull", "domain", "mesh", "amplification", "library"),
	},
	{
		Flag: "shader-model", Tag: 7, Field: func(r *Request) any { return &r.ShaderModel },
		Doc:   "the shader `model`, in place of the module's, such as 6.6",
		Group: TargetGroup, Label: "Shader model",
		Choices: fromIROr("6.0", "6.1", "6.2", "6.3", "6.4", "6.5", "6.6", "6.7", "6.8"),
	},
	{
		Flag: "validator-version", Tag: 8, Field: func(r *Request) any { return &r.ValidatorVersion },
		Doc:   "the validator `version` to write for, such as 1.8, which decides the layout of PSV0 and other parts",
		Group: TargetGroup, Label: "Validator version",
		Choices: fromIROr("1.0", "1.1", "1.2", "1.3", "1.4", "1.5", "1.6", "1.7", "1.8", "1.9"),
	},

	{
		Flag: "E", Tag: 9, Field: func(r *Request) any { return &r.Entry },
		Doc:   "the entry `function`, where the module does not mark exactly one",
		Group: OutputGroup, Label: "Entry point", Hint: "the one that the IR marks",
	},
	{
		Flag: "mtriple", Tag: 5, Field: func(r *Request) any { return &r.Triple },
		Doc:   "the target `triple`, in place of the module's, such as dxil-pc-shadermodel6.6-compute",
		Group: OutputGroup, Label: "Triple", Hint: "as in the IR",
	},

	{
		Flag: "inputs", Tag: 10, Field: func(r *Request) any { return &r.Inputs },
		Doc:   "the `semantics` of the inputs, in order, for IR that has none",
		Group: SemanticsGroup, Label: "Inputs", Hint: "POSITION, TEXCOORD0",
	},
	{
		Flag: "outputs", Tag: 11, Field: func(r *Request) any { return &r.Outputs },
		Doc:   "the `semantics` of the outputs, in order, for IR that has none",
		Group: SemanticsGroup, Label: "Outputs", Hint: "SV_Position, COLOR",
	},
	{
		Flag: "guess-semantics", Tag: 26, Field: func(r *Request) any { return &r.GuessSemantics },
		Doc:   "accept the proposal for the semantics that nothing names; without it, such a shader gives text but no container",
		Group: SemanticsGroup, Label: "Accept guessed semantics",
	},

	{
		Flag: "sign", Tag: 13, Field: func(r *Request) any { return (*string)(&r.Signing) },
		Doc:   "write the container even if it breaks a rule, with this `digest`: signed, bypass or unsigned",
		Group: OutputGroup, Label: "Signing",
		Choices: []Choice{
			{string(SignIfValid), "Sign if valid"}, {string(SignAlways), "Always sign"},
			{string(SignBypass), "Bypass digest"}, {string(SignNever), "Leave unsigned"},
		},
	},
	{
		Flag: "strip-debug", Tag: 12, Field: func(r *Request) any { return &r.StripDebug },
		Doc:   "drop debug info instead of writing an ILDB part",
		Group: OutputGroup, Label: "Strip debug info",
	},
	{
		Flag: "strip-reflection", Tag: 27, Field: func(r *Request) any { return &r.StripReflection },
		Doc:   "leave out the STAT part, from which engines read the layouts of buffers",
		Group: OutputGroup, Label: "Strip reflection",
	},
	{
		Flag: "Werror", Tag: 14, Field: func(r *Request) any { return &r.WarningsAsErrors },
		Doc:   "treat warnings as errors, the validator's too",
		Group: OutputGroup, Label: "Treat warnings as errors",
	},
	{
		Flag: "verify-each", Tag: 24, Field: func(r *Request) any { return &r.VerifyEach },
		Doc:   "verify the IR after each pass, to find the one that breaks it",
		Group: OutputGroup, Label: "Verify the IR after each pass",
	},

	{
		Flag: "only-needed", Tag: 19, Field: func(r *Request) any { return &r.OnlyNeeded },
		Doc:   "take from later inputs only what is undefined so far",
		Group: LinkingGroup, Label: "Take only what is needed from libraries",
	},
	{
		Flag: "internalize", Tag: 20, Field: func(r *Request) any { return &r.Internalize },
		Doc:   "make what later inputs define internal",
		Group: LinkingGroup, Label: "Make what libraries define internal",
	},
	{
		Flag: "override", Tag: 22, Field: func(r *Request) any { return &r.Overrides },
		Doc:   "link this `file` last, and let its definitions replace others; may be repeated",
		Group: LinkingGroup,
	},

	{
		Flag: "part", Tag: 30, Field: func(r *Request) any { return &r.Part },
		Doc:   "of a split-file test or a log of -print-after-all, read the module with this `name` or number",
		Group: LinkingGroup,
	},

	{
		Flag: "load-pass-plugin", Field: func(r *Request) any { return &r.PluginFiles },
		Doc:   "load the plugin in this WebAssembly `file`; may be repeated",
		Group: PluginsGroup,
	},
	{
		Flag: "plugin-arg", Tag: 25, Field: func(r *Request) any { return &r.PluginArgs }, KeepsCommas: true,
		Doc:   "`NAME,ARG` gives ARG to the plugin that calls itself NAME; may be repeated",
		Group: PluginsGroup,
	},
	{
		Flag: "plugin-timeout", Field: func(r *Request) any { return &r.PluginTimeout },
		Doc:   "the `time` that each call of a plugin file has, such as 2m (default: 10s)",
		Group: PluginsGroup,
	},
	{
		Flag: "plugin-cache", Field: func(r *Request) any { return &r.PluginCache },
		Doc:   "the `folder` for plugins' native code, or empty for none (default: dxplay/plugins in the user's cache folder)",
		Group: PluginsGroup,
	},

	{
		Flag: "passes", Tag: 16, Field: func(r *Request) any { return &r.Passes }, Default: "default",
		Doc:   "run these `passes` instead of the default pipeline",
		Group: PassesGroup,
	},
	{
		Flag: "disable-pass", Tag: 17, Field: func(r *Request) any { return &r.Skip },
		Doc:   "switch these `passes` off",
		Group: PassesGroup,
	},
	{
		Flag: "start-before", Tag: 31, Field: func(r *Request) any { return &r.StartBefore },
		Doc:   "start before this `pass`",
		Group: PassesGroup,
	},
	{
		Flag: "start-after", Tag: 28, Field: func(r *Request) any { return &r.StartAfter },
		Doc:   "start after this `pass`",
		Group: PassesGroup,
	},
	{
		Flag: "stop-before", Tag: 29, Field: func(r *Request) any { return &r.StopBefore },
		Doc:   "stop before this `pass`",
		Group: PassesGroup,
	},
	{
		Flag: "stop-after", Tag: 18, Field: func(r *Request) any { return &r.StopAfter },
		Doc:   "stop after this `pass`",
		Group: PassesGroup,
	},
}

// fromIROr lists the values of an option that, when empty, leaves the choice to the module.
func fromIROr(values ...string) []Choice {
	choices := []Choice{{"", "From the IR"}}
	for _, value := range values {
		choices = append(choices, Choice{value, value})
	}
	return choices
}
