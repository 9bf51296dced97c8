package main

import (
	"fmt"
	"os"
	"slices"
	"strings"

	playground "github.com/dxplay/dxplay"
)

// This file tells the two shaders of a draw from a shader and its libraries.

const hlslDrawAdvice = "for a draw, give the vertex shader first, with its profile, such as -T vs_6_0"

// compileHLSLDraw compiles the HLSL among two files that are a vertex and then a pixel shader. -T is the profile of
// the first that is HLSL. A vertex shader cannot be run by itself, so the file after one is no library.
func (o *runOptions) compileHLSLDraw() {
	files := o.request.Files
	if len(files) != 2 {
		return
	}
	stage, model, _ := strings.Cut(o.hlsl.Profile, "_")
	isHLSL := []bool{o.hlsl.isHLSL(files[0]), o.hlsl.isHLSL(files[1])}
	switch {
	case isHLSL[0] && stage == "vs":
	case isHLSL[1] && (stage == "vs" || stage == "ps") && !isHLSL[0] && playground.StageOf(files[0]) == "vertex":
	case isHLSL[0] && isHLSL[1] && stage == "":
		failUsage("%s is HLSL, which needs a profile, such as -T cs_6_6; %s", files[0].Name, hlslDrawAdvice)
	case isHLSL[1] && stage == "ps":
		fmt.Fprintf(os.Stderr, "dxplay: note: %s is compiled as a library; %s\n", files[1].Name, hlslDrawAdvice)
		return
	default:
		return
	}
	entries := []string{o.request.Entry, o.run.Pixel.Entry}
	if !isHLSL[0] && entries[1] == "" {
		entries[1] = o.request.Entry
	}
	for i, prefix := range []string{"vs_", "ps_"} {
		if isHLSL[i] {
			options := o.clangOptions()
			options.Profile = prefix + model
			options.Entry = entries[i]
			files[i] = o.hlsl.compile(files[i], options)
		}
	}
	// From here on, each file says what it is.
	o.request.Stage, o.request.ShaderModel, o.request.Entry = "", "", ""
	if isHLSL[1] {
		o.run.Pixel.Entry = ""
	}
}

// splitDraw gives a vertex and a pixel shader a request each. Any other files are a shader and its libraries.
func (o *runOptions) splitDraw() {
	flagged := o.run.Pixel
	hasPixelFlags := flagged.Inputs != nil || flagged.Outputs != nil || flagged.Entry != ""
	shaders := o.linkedDraw()
	if shaders == nil {
		shaders = o.givenDraw(hasPixelFlags)
	}
	if shaders == nil {
		return
	}
	if playground.StageOf(shaders[0].Files[0]) == "pixel" && playground.StageOf(shaders[1].Files[0]) == "vertex" {
		slices.Reverse(shaders)
	}
	o.run.Request, o.run.Pixel = shaders[0], shaders[1]
	o.overrideSemantics(&o.run.Request)
	if flagged.Inputs != nil {
		o.run.Pixel.Inputs = flagged.Inputs
	}
	if flagged.Outputs != nil {
		o.run.Pixel.Outputs = flagged.Outputs
	}
	if flagged.Entry != "" {
		o.run.Pixel.Entry = flagged.Entry
	}
}

// givenDraw returns a request with no semantics for each of two files that are a draw, or else nil.
func (o *runOptions) givenDraw(hasPixelFlags bool) []playground.Request {
	files := o.request.Files
	var stages []string
	for i := 0; len(files) > 1 && i < len(files); i++ {
		stage := playground.StageOf(files[i])
		if slices.Contains([]string{"hull", "domain", "geometry", "mesh", "amplification"}, stage) {
			fail("%s is for the %s stage, and a draw can have only a vertex and a pixel shader", files[i].Name, stage)
		}
		stages = append(stages, stage)
	}
	switch {
	case len(files) == 2 && slices.Contains(stages, "vertex") && slices.Contains(stages, "pixel"):
	case len(files) == 2 && hasPixelFlags: // the run says what is wrong with them
	case hasPixelFlags:
		failUsage("-pixel-inputs, -pixel-outputs and -pixel-entry need a vertex and a pixel shader; for one shader, use -inputs, -outputs and -entry")
	default:
		return nil
	}
	if o.request.Stage != "" || o.request.Entry != "" {
		failUsage("-T, -stage and -entry cannot suit both shaders of a draw; -shader-model sets the model of both")
	}
	shaders := []playground.Request{o.request, o.request}
	for i := range shaders {
		shaders[i].Files = files[i : i+1]
		shaders[i].Inputs, shaders[i].Outputs = nil, nil
	}
	return shaders
}
