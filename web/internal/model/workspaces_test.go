package model

import (
	"errors"
	"strings"
	"testing"

	"github.com/dxplay/dxplay/web/permalink"
)

// names lists the workspaces that are not deleted, the newest first.
func (b *tab) names() (names []string) {
	for _, row := range b.Workspaces().Rows {
		if !row.Deleted {
			names = append(names, row.Name)
		}
	}
	return names
}

func (b *tab) idOf(name string) string {
	for _, row := range b.Workspaces().Rows {
		if row.Name == name {
			return row.ID
		}
	}
	return ""
}

// do runs operations, each as an event of its own.
func (b *tab) do(operations ...func()) {
	for _, operation := range operations {
		operation()
		b.wait()
	}
}

func (b *tab) typeText(text string)  { b.do(func() { b.EditSource(text) }) }
func (b *tab) pasteText(text string) { b.do(func() { b.ReplaceSource(text) }) }
func (b *tab) openNamed(name string) { b.do(func() { b.OpenWorkspace(b.idOf(name)) }) }

// start makes a workspace with a name and a text.
func (b *tab) start(name, text string) {
	b.do(b.NewWorkspace)
	b.typeText(text)
	b.do(func() { b.RenameWorkspace(b.workspaces.current.id, name) })
}

func TestWhatMakesAWorkspace(t *testing.T) {
	link, _ := permalink.Encode(stateOf("; theirs"))
	for name, c := range map[string]struct {
		fragment string
		act      func(*tab)
		records  int
	}{
		"an example's option": {"", func(b *tab) { b.set("shader-model", "6.2") }, 0},
		"an example's text":   {"", func(b *tab) { b.EditSource("; mine") }, 1},
		"a new library":       {"", (*tab).NewLibrary, 1},
		"New":                 {"", (*tab).NewWorkspace, 0},
		"an opened file":      {"", func(b *tab) { b.pick(ToOpen, "a.ll", "; mine") }, 1},
		"a link's view":       {link, func(b *tab) { b.OpenView(HexView) }, 0},
		"a link's selection":  {link, func(b *tab) { b.SelectSource("1:2") }, 0},
		"a link's option":     {link, func(b *tab) { b.set("shader-model", "6.2") }, 1},
	} {
		b := openTab(memory{}, c.fragment)
		c.act(b)
		b.wait()
		expect(t, "records after "+name, len(b.storage), c.records)
		expect(t, "address after "+name, b.Fragment(), when(c.records == 0, c.fragment))
		expect(t, "state after "+name+" and a reload", b.reload().snapshot(), b.snapshot())
	}
}

func TestWorkspacesAreRenamedDeletedAndRestored(t *testing.T) {
	b := openTab(memory{}, "")
	b.start("blur", "; one")
	b.start("blur", "; two")
	b.start("blur (2)", "; three")
	expect(t, "names", b.names(), []string{"blur (3)", "blur (2)", "blur"})
	b.do(func() { b.RenameWorkspace(b.idOf("blur"), "sharpen") })

	closed, open := b.idOf("blur (2)"), b.idOf("blur (3)")
	b.do(func() { b.DeleteWorkspace(closed) }, func() { b.DeleteWorkspace(open) })
	expect(t, "records", len(b.storage), 1)
	expect(t, "what is shown", b.Workspaces().Example, "squares")
	b.travel(-1)
	expectText(t, b.Notice(), "has been deleted")

	b.do(func() { b.RestoreWorkspace(closed) })
	b = b.reload()
	expect(t, "names", b.names(), []string{"blur (2)", "sharpen"})
	b.openNamed("blur (2)")
	expect(t, "text", b.Source().Text, "; two")
}

func TestPastingOverWorkKeepsIt(t *testing.T) {
	b := openTab(memory{}, "")
	b.pasteText("; first")
	b = b.reload()
	b.pasteText("; second")
	// The user has a text that was only pasted, and the editor can undo this.
	b.pasteText("; third")
	expect(t, "names", b.names(), []string{"squares (2)", "squares"})
	expect(t, "what tells them apart", b.Workspaces().Rows[1].FirstLine, "; first")
	b = b.reload()
	expect(t, "text", b.Source().Text, "; third")
	b.travel(-1)
	expect(t, "text before", b.Source().Text, "; first")
}

func TestEachTabHasItsOwnWorkspace(t *testing.T) {
	in := newBrowser()
	first := in.open("")
	first.typeText("; first")
	second := in.open("")
	expect(t, "a second tab shows", second.Workspaces().Example, "squares")
	second.typeText("; second")
	first, second = first.reload(), second.reload()
	expect(t, "texts", []string{first.Source().Text, second.Source().Text}, []string{"; first", "; second"})

	second.do(func() { second.DeleteWorkspace(second.idOf("squares")) })
	expectText(t, second.Notice(), "open in another tab")
	second.openNamed("squares")
	expect(t, "status", second.Workspaces().Saved.Text, "Open in another tab")
	second.typeText("; first, changed")
	first, second = first.reload(), second.reload()
	expect(t, "texts", []string{first.Source().Text, second.Source().Text}, []string{"; first", "; first, changed"})

	first.close()
	second.close()
	expect(t, "a later visit shows", in.open("").Source().Text, "; first, changed")
}

func TestWorkspaceIsFreeOnceItsTabCloses(t *testing.T) {
	in := newBrowser()
	first := in.open("")
	first.typeText("; first")
	second := in.open("")
	second.openNamed("squares")
	first.close()
	second.do(func() { second.RenameWorkspace(second.idOf("squares"), "mine") })
	expect(t, "names", second.reload().names(), []string{"mine"})
}

func TestTabsWithoutLocksNeverOverwriteEachOther(t *testing.T) {
	in := newBrowser()
	in.noLocks = true
	first := in.open("")
	first.typeText("; start")
	second := in.open("")
	first.typeText("; first")
	second.typeText("; second")
	first, second = first.reload(), second.reload()
	expect(t, "texts", []string{first.Source().Text, second.Source().Text}, []string{"; first", "; second"})

	second.do(func() { second.DeleteWorkspace(second.idOf("squares")) })
	first.do(first.ListWorkspaces)
	expect(t, "text after another tab deleted it", first.reload().Source().Text, "; first")
}

func TestFullStoreLosesNothing(t *testing.T) {
	in := newBrowser()
	in.room = 100
	b := in.open("")
	b.start("old", ";"+strings.Repeat("o", 60))
	text := ";" + strings.Repeat("n", 60)
	b.start("new", text)
	expectText(t, b.SaveFault(), "“new” will not survive a reload: the browser's storage is full")
	expect(t, "a reason to ask before closing", b.Leave(), true)

	b.openNamed("old")
	b.openNamed("new")
	expect(t, "text", b.Source().Text, text)
	b.do(func() { b.DeleteWorkspace(b.idOf("old")) })
	expect(t, "fault and risk once there is room", []any{b.SaveFault(), b.Leave()}, []any{"", false})
	expect(t, "text after a reload", b.reload().Source().Text, text)
}

func TestBrokenStoreKeepsWorkInTheTab(t *testing.T) {
	in := newBrowser()
	in.broken = errors.New("blocked")
	b := in.open("")
	b.typeText("; mine")
	b.do(func() { b.OpenExample("waves") })
	expectText(t, b.SaveFault(), "blocked")
	b.travel(-1)
	expect(t, "text", b.Source().Text, "; mine")
}

func TestBackAndReloadFollowWhatIsShown(t *testing.T) {
	link, _ := permalink.Encode(stateOf("; theirs"))
	b := openTab(memory{}, link)
	b.do(func() { b.OpenView(HexView) })
	shown := []permalink.State{b.snapshot()}
	for _, step := range []func(){
		func() { b.typeText("; mine") },
		func() {
			b.do(func() { b.OpenExample("linking") }, func() { b.ShowFile("hash.ll") }, func() { b.set("stage", "library") })
		},
		func() { b.do(b.NewWorkspace) },
		func() { b.pick(ToOpen, "b.ll", "; b") },
	} {
		step()
		b.do(func() { b.SelectSource("1:2") })
		shown = append(shown, b.snapshot())
	}
	expect(t, "entries", len(b.entries), len(shown))
	for i := len(shown) - 2; i >= 0; i-- {
		b.travel(-1)
		expect(t, "state after Back", b.snapshot(), shown[i])
		b = b.reload()
		expect(t, "state after a reload", b.snapshot(), shown[i])
	}
	b.travel(1)
	expect(t, "state after Forward", b.snapshot(), shown[1])
	expect(t, "entries", len(b.entries), len(shown))
}

func TestEveryExampleSurvivesAReload(t *testing.T) {
	b := openTab(memory{}, "")
	for _, example := range b.Workspaces().Examples {
		b.OpenExample(example.Value)
		want := b.snapshot()
		b.Settle()
		b.FollowAddress()
		expect(t, example.Value, b.snapshot(), want)
	}
}

func TestNewWorkspaceHasNoFault(t *testing.T) {
	b := openTab(memory{}, "")
	b.do(b.NewWorkspace)
	expect(t, "problems and the verdict's class", []any{len(b.Problems().List), b.StatusBar().Verdict.Class}, []any{0, ""})
}

func TestSlowStoreNeverSwapsWhatIsShown(t *testing.T) {
	b := openTab(memory{}, "")
	b.start("old", "; old")
	b.do(b.NewWorkspace)
	b.OpenWorkspace(b.idOf("old"))
	b.OpenExample("waves")
	b.wait()
	expect(t, "example", b.Workspaces().Example, "waves")

	b.close()
	b = b.prepare(&history{entries: []historyEntry{{}}})
	b.Start("")
	b.typeText("; typed before the list came")
	expect(t, "text", b.reload().Source().Text, "; typed before the list came")
}

func TestBadLinkOpensTheLastWorkspaceAndSaysWhy(t *testing.T) {
	b := openTab(memory{}, "")
	b.typeText("; mine")
	b = openTab(b.storage, "v1.AAAA")
	expect(t, "text", b.Source().Text, "; mine")
	expectText(t, b.Notice(), "cut short")
}
