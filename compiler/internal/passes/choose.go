package passes

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/dxplay/dxplay/compiler/internal/unit"
	"github.com/dxplay/dxplay/compiler/lit"
)

// This file turns the options that choose passes into a list of passes.

// Choose returns the passes that the unit's options ask for. pipeline is the default one, with any passes of
// plugins in it, and byName are the plugins' passes that run only if they are named.
func Choose(u *unit.Unit, pipeline, byName []Pass) ([]Pass, error) {
	known := slices.Concat(pipeline, byName, extras)
	var skipped []string
	for _, item := range u.Options.List("disable-pass") {
		name, _ := splitInstance(item)
		if item != "" && indexOf(known, name) < 0 {
			return nil, unknownPass(item)
		}
		skipped = append(skipped, canonical(name))
	}
	isNamed := u.Options.List("passes") != nil
	if isNamed {
		var err error
		pipeline, err = namedPipeline(u.Options.List("passes"), known, skipped)
		if err != nil {
			return nil, err
		}
	}
	start, end, err := bounds(pipeline, known, u.Options)
	if err != nil {
		return nil, err
	}
	isOff := make([]bool, len(pipeline))
	for _, item := range u.Options.List("disable-pass") {
		for _, i := range placesOf(pipeline, item) {
			isOff[i] = true
		}
	}
	var chosen []Pass
	for i := start; i < end; i++ {
		if !isOff[i] && (isNamed || pipeline[i].IsNeeded(u)) {
			chosen = append(chosen, pipeline[i])
		}
	}
	return chosen, nil
}

// splitInstance reads "dce#2", the second dce of a pipeline. The instance is 0 if the item gives none.
func splitInstance(item string) (name string, instance int) {
	name, number, _ := strings.Cut(item, "#")
	instance, err := strconv.Atoi(number)
	if err != nil || instance < 1 {
		return item, 0
	}
	return name, instance
}

// placesOf returns where a pipeline has a pass: every place for "dce", and at most one for "dce#2".
func placesOf(pipeline []Pass, item string) (places []int) {
	name, instance := splitInstance(item)
	name = canonical(name)
	for i, pass := range pipeline {
		if pass.Name == name {
			places = append(places, i)
		}
	}
	switch {
	case instance == 0:
		return places
	case instance > len(places):
		return nil
	}
	return places[instance-1 : instance]
}

// namedPipeline returns the passes that -passes lists, each with the whole job of LLVM's pass of its name.
func namedPipeline(items []string, known []Pass, skipped []string) ([]Pass, error) {
	names, err := Flatten(items)
	if err != nil {
		return nil, err
	}
	mentioned := slices.Concat(names, skipped)
	var pipeline []Pass
	for _, name := range names {
		i := indexOf(known, name)
		if i < 0 {
			return nil, unknownPass(name)
		}
		pipeline = append(pipeline, withWholeJob(known[i], mentioned))
	}
	return pipeline, nil
}

// bounds applies the options that start a pipeline late or stop it early.
func bounds(pipeline, known []Pass, options unit.Options) (start, end int, err error) {
	end = len(pipeline)
	for _, limit := range []struct {
		flag  string
		bound *int
		shift int // from the pass's index to the bound
	}{{"start-before", &start, 0}, {"start-after", &start, 1}, {"stop-before", &end, 0}, {"stop-after", &end, 1}} {
		name := options.Text(limit.flag)
		if name == "" {
			continue
		}
		if plain, _ := splitInstance(name); indexOf(known, plain) < 0 {
			return 0, 0, unknownPass(name)
		}
		places := placesOf(pipeline, name)
		if len(places) == 0 {
			return 0, 0, fmt.Errorf("cannot %s %s, which is not in the pipeline", strings.ReplaceAll(limit.flag, "-", " "), name)
		}
		*limit.bound = places[0] + limit.shift
	}
	for _, verb := range []string{"start", "stop"} {
		if options.Text(verb+"-before") != "" && options.Text(verb+"-after") != "" {
			return 0, 0, fmt.Errorf("give only one of -%s-before and -%[1]s-after", verb)
		}
	}
	if start > end {
		return 0, 0, fmt.Errorf("the pipeline would stop at %s, before it starts", cmp.Or(options.Text("stop-before"), options.Text("stop-after")))
	}
	return start, end, nil
}

func indexOf(list []Pass, name string) int {
	name = canonical(name)
	return slices.IndexFunc(list, func(pass Pass) bool { return pass.Name == name })
}

func unknownPass(name string) error {
	if err := lit.Unsupported(name); err != nil {
		return err
	}
	if slices.Contains(generalPasses, canonical(name)) {
		return fmt.Errorf("unknown pass %q: it is a part of LLVM's general optimizer, so run it with LLVM's opt first", name)
	}
	return fmt.Errorf("unknown pass %q", name)
}
