package signature

import (
	"github.com/dxplay/dxplay/compiler/internal/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

// givenName names the metadata that holds -inputs and -outputs until Lower has used them.
const givenName = "dxplay.given.semantics"

// Begin takes up the semantics in text that an earlier compile printed, and writes the user's into the module.
// An option replaces its list in the text.
func Begin(u *unit.Unit) error {
	if err := recallGuess(u); err != nil {
		return err
	}
	earlier := loadSemantics(u.Module, givenName)
	if len(u.Given.Inputs) == 0 {
		u.Given.Inputs = earlier.Inputs
	}
	if len(u.Given.Outputs) == 0 {
		u.Given.Outputs = earlier.Outputs
	}
	if len(u.Given.Inputs)+len(u.Given.Outputs) > 0 && Pending(u.Module) {
		storeSemantics(u.Module, givenName, u.Given)
	}
	return nil
}

// storeSemantics writes named metadata that has a list of strings for the inputs, and one for the outputs.
func storeSemantics(m *ir.Module, name string, s unit.Semantics) {
	list := func(items []string) *ir.Metadata {
		var operands []*ir.Metadata
		for _, text := range items {
			operands = append(operands, m.StringMetadata(text))
		}
		return m.Tuple(operands...)
	}
	m.SetNamed(name, list(s.Inputs), list(s.Outputs))
}

// loadSemantics gives none where the metadata is absent, or where linking has joined that of several modules.
func loadSemantics(m *ir.Module, name string) unit.Semantics {
	lists := m.Named(name)
	if len(lists) != 2 {
		return unit.Semantics{}
	}
	return unit.Semantics{Inputs: loadItems(lists[0], name), Outputs: loadItems(lists[1], name)}
}

// loadItems checks each item, since it may be offered for pasting into a shell.
func loadItems(list *ir.Metadata, name string) []string {
	var items []string
	for i := range list.Len() {
		text, ok := list.At(i).AsString()
		if !ok {
			ir.Fail(list.Pos, "!%s lists semantics as strings", name)
		}
		items = append(items, text)
		if item(items, i) != "" {
			parseDeclaration(text, list.Pos)
		}
	}
	return evenItems(items)
}

// evenItems evens out the spaces in each item, so that two lists compare.
func evenItems(list []string) []string {
	var items []string
	for i := range list {
		items = append(items, item(list, i))
	}
	return items
}
