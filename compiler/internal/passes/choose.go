package passes

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/dxplay/dxplay/compiler/internal/unit"
)

// This file turns the options that choose passes into a list of passes.

// Choose returns the passes that the unit's options ask for. pipeline is the default one, with any passes of
// plugins in it, and byName are the plugins' passes that run only if they are named.
func Choose(u *unit.Unit, pipeline, byName []Pass) ([]Pass, error) {
	known := slices.Concat(pipeline, byName, extras)
	var skipped []string
	for _, name := range u.Options.List("disable-pass") {
		if name != "" && indexOf(known, name) < 0 {
			return nil, unknownPass(name)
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
	pipeline, err := cut(pipeline, known, u.Options)
	if err != nil {
		return nil, err
	}
	return slices.DeleteFunc(pipeline, func(pass Pass) bool {
		return slices.Contains(skipped, pass.Name) || !isNamed && !pass.IsNeeded(u)
	}), nil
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

// cut applies the options that start a pipeline late or stop it early.
func cut(pipeline, known []Pass, options unit.Options) ([]Pass, error) {
	start, end := 0, len(pipeline)
	for _, limit := range []struct {
		flag  string
		bound *int
		shift int // from the pass's index to the bound
	}{{"start-before", &start, 0}, {"start-after", &start, 1}, {"stop-before", &end, 0}, {"stop-after", &end, 1}} {
		name := options.Text(limit.flag)
		if name == "" {
			continue
		}
		if indexOf(known, name) < 0 {
			return nil, unknownPass(name)
		}
		i := indexOf(pipeline, name)
		if i < 0 {
			return nil, fmt.Errorf("cannot %s %s, which is not in the pipeline", strings.ReplaceAll(limit.flag, "-", " "), name)
		}
		*limit.bound = i + limit.shift
	}
	for _, verb := range []string{"start", "stop"} {
		if options.Text(verb+"-before") != "" && options.Text(verb+"-after") != "" {
			return nil, fmt.Errorf("give only one of -%s-before and -%[1]s-after", verb)
		}
	}
	if start > end {
		return nil, fmt.Errorf("the pipeline would stop at %s, before it starts", cmp.Or(options.Text("stop-before"), options.Text("stop-after")))
	}
	return pipeline[start:end], nil
}

func indexOf(list []Pass, name string) int {
	name = canonical(name)
	return slices.IndexFunc(list, func(pass Pass) bool { return pass.Name == name })
}

func unknownPass(name string) error { return fmt.Errorf("unknown pass %q", name) }
