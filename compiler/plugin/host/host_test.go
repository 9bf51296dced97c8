package host_test

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/compiler/internal/compiletest"
	"github.com/dxplay/dxplay/compiler/ir"
	"github.com/dxplay/dxplay/compiler/plugin"
)

const shaderPath = "testdata/shader.ll"

func request(t testing.TB, plugins ...plugin.Plugin) playground.Request {
	return playground.Request{Files: compiletest.Edited(t, shaderPath), Plugins: plugins}
}

func nothing(*plugin.Context) error { return nil }

// onePass returns a plugin named P whose pass is named p.
func onePass(at plugin.Point, run func(*plugin.Context) error) plugin.Plugin {
	return plugin.Plugin{Name: "P", Passes: []plugin.Pass{{Name: "p", At: at, Run: run}}}
}

func logOf(result playground.Result) (log string) {
	for _, pass := range result.Passes {
		log += pass.Log
	}
	return log
}

func TestLoadingErrors(t *testing.T) {
	named := func(name string, passes ...plugin.Pass) plugin.Plugin {
		return plugin.Plugin{Name: name, Passes: passes}
	}
	analyzing := func(name, analysis string) plugin.Plugin {
		return plugin.Plugin{Name: name, Analyses: []plugin.Analysis{{Name: analysis}}}
	}
	picky := plugin.Plugin{Name: "Picky", CheckArgs: func([]string) error { return errors.New("too long") }}
	type plugins = []plugin.Plugin
	for want, r := range map[string]playground.Request{
		`two plugins are named "A"`:                         {Plugins: plugins{named("A"), named("A")}},
		`its name "" must be`:                               {Plugins: plugins{named("")}},
		`its name "A,B" must be`:                            {Plugins: plugins{named("A,B")}},
		`its pass "a b" must be`:                            {Plugins: plugins{named("A", plugin.Pass{Name: "a b"})}},
		`its analysis "" must be`:                           {Plugins: plugins{analyzing("A", "")}},
		`"inline" has the name of a built-in pass`:          {Plugins: plugins{named("A", plugin.Pass{Name: "inline"})}},
		`pass "p" is already defined by plugin P`:           {Plugins: plugins{onePass("", nothing), named("A", plugin.Pass{Name: "p"})}},
		`pass "q" is already defined by plugin A`:           {Plugins: plugins{named("A", plugin.Pass{Name: "q"}, plugin.Pass{Name: "q"})}},
		`analysis "x" is already defined by plugin A`:       {Plugins: plugins{analyzing("A", "x"), analyzing("B", "x")}},
		`is to run at "noon"`:                               {Plugins: plugins{onePass("noon", nothing)}},
		`unknown plugin "B"; the loaded plugins are: A`:     {Plugins: plugins{named("A")}, PluginArgs: []string{"B,-x"}},
		`unknown plugin "B"; no plugin is loaded`:           {PluginArgs: []string{"B,-x"}},
		`"A" must be a plugin's name, a comma`:              {Plugins: plugins{named("A")}, PluginArgs: []string{"A"}},
		`plugin A takes no arguments, but was given "-x,y"`: {Plugins: plugins{named("A")}, PluginArgs: []string{"A,-x,y"}},
		`plugin Picky refuses its arguments: too long`:      {Plugins: plugins{picky}, PluginArgs: []string{"Picky,x"}},
		`the plugins that it needs: ["B"]`:                  {Plugins: plugins{named("A")}, NeededPlugins: []string{"A", "B"}},
		`unknown pass "q"`:                                  {Plugins: plugins{onePass("", nothing)}, Passes: []string{"q"}},
	} {
		r.Files = request(t).Files
		t.Run(want, func(t *testing.T) { compiletest.Refused(t, playground.Compile(r), "", want) })
	}
}

func TestArgumentsComeInOrderInOneCall(t *testing.T) {
	var checked [][]string
	p := onePass(plugin.Start, func(c *plugin.Context) error {
		c.Printf("%q", c.Args)
		return nil
	})
	p.CheckArgs = func(args []string) error {
		checked = append(checked, args)
		return nil
	}
	r := request(t, p, plugin.Plugin{Name: "Other", CheckArgs: func([]string) error { return nil }})
	r.PluginArgs = []string{"P,-b=1,2", "Other,x", "P,", "P,-a"}
	if log := logOf(playground.Compile(r)); log != `["-b=1,2" "" "-a"]` || !reflect.DeepEqual(checked, [][]string{{"-b=1,2", "", "-a"}}) {
		t.Errorf("the pass got %s, and CheckArgs %q", log, checked)
	}
}

func TestPoints(t *testing.T) {
	seen := map[string]string{}
	p := plugin.Plugin{Name: "P"}
	for _, at := range []plugin.Point{plugin.FinalDXIL, plugin.ByName, plugin.BeforeLowering, plugin.Start} {
		name := "at-" + string(at)
		p.Passes = append(p.Passes, plugin.Pass{Name: name, At: at, Run: func(c *plugin.Context) error {
			seen[name] = c.Text()
			c.Printf("%s ", name)
			return nil
		}})
	}
	result := playground.Compile(request(t, p))
	for name, want := range map[string]string{
		"at-start": "llvm.dx.resource.getpointer", "at-before-lowering": "llvm.dx.resource.store.rawbuffer", "at-final": "void ()* @main",
	} {
		if !strings.Contains(seen[name], want) {
			t.Errorf("%s did not see %q in\n%s", name, want, seen[name])
		}
	}
	for want, change := range map[string]func(*playground.Request){
		"at-start at-before-lowering at-final ": func(*playground.Request) {},
		"at-final at- at- ":                     func(r *playground.Request) { r.Passes = []string{"at-final", "at-", "dce", "at-"} },
		"at-before-lowering ":                   func(r *playground.Request) { r.Skip, r.StopAfter = []string{"at-start"}, "at-before-lowering" },
		"at-start at-final ":                    func(r *playground.Request) { r.Files[0].Data = result.Container },
	} {
		r := request(t, p)
		change(&r)
		if logOf(playground.Compile(r)) != want {
			t.Errorf("the passes that ran are %q, want %q", logOf(playground.Compile(r)), want)
		}
	}
	infos, _ := playground.Plugins(request(t, p))
	for _, pass := range infos[0].Passes {
		i := slices.IndexFunc(result.Passes, func(run playground.PassRun) bool { return run.Name == pass.Name })
		if i < 0 != (pass.Before == "") || i >= 0 && result.Passes[i+1].Name != pass.Before {
			t.Errorf("%s is said to come before %q", pass.Name, pass.Before)
		}
	}
}

// analyses returns a plugin whose analyses each print their name, and count the instructions that they need.
func analyses(needs map[string][]string) plugin.Plugin {
	p := plugin.Plugin{Name: "Analyses"}
	for name, list := range needs {
		p.Analyses = append(p.Analyses, plugin.Analysis{Name: name, Needs: list, Run: func(c *plugin.Context) (any, error) {
			c.Printf("%s ", name)
			return len(slices.Collect(c.Module().Function("main").Instructions())), nil
		}})
	}
	return p
}

func asker(needs ...string) plugin.Plugin {
	p := onePass(plugin.Start, func(c *plugin.Context) error {
		var n int
		err := c.Analysis("outer", &n)
		c.Printf("%d ", n)
		return err
	})
	p.Passes[0].Needs = needs
	return p
}

func TestAnalysesAreKeptUntilTheIRChanges(t *testing.T) {
	grow := plugin.Plugin{Name: "Grow", Passes: []plugin.Pass{{Name: "grow", Run: func(c *plugin.Context) error {
		at := ir.Before(c.Module().Function("main").Entry().First())
		at.Alloca(at.M.I32)
		return nil
	}}}}
	r := request(t, asker("outer", "inner"), grow, analyses(map[string][]string{"outer": {"inner"}, "inner": nil}))
	r.Passes = []string{"p", "p", "dce", "p", "grow", "p", "dce", "p"}
	if got, want := logOf(playground.Compile(r)), "inner outer 11 11 11 inner outer 12 inner outer 11 "; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAnalysisErrors(t *testing.T) {
	failing := plugin.Plugin{Name: "F", Analyses: []plugin.Analysis{{Name: "outer", Run: func(*plugin.Context) (any, error) { return nothing, nil }}}}
	for want, r := range map[string]playground.Request{
		`pass p of plugin P needs the analysis "outer", which no loaded plugin defines`: request(t, asker("outer")),
		`the analysis "outer" is not listed in Needs`:                                   request(t, asker(), analyses(map[string][]string{"outer": nil})),
		`in a circle: a, b, a`:                               request(t, asker("outer"), analyses(map[string][]string{"outer": {"a"}, "a": {"b"}, "b": {"a"}})),
		`analysis outer of plugin F: json: unsupported type`: request(t, asker("outer"), failing),
	} {
		compiletest.Refused(t, playground.Compile(r), "", want)
	}
}
