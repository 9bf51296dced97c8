package ui

import "github.com/maxence-charriere/go-app/v9/pkg/app"

// CorrectedInput is a TextInput that then shows the text which set returns. go-app writes a field's value only when it
// differs from the last one drawn, so a field that was cleared back to its default would stay blank.
func CorrectedInput(label, value string, set func(string) string) app.HTMLInput {
	return TextInput(label, value, nil).OnChange(func(ctx app.Context, _ app.Event) {
		ctx.JSSrc().Set("value", set(ValueOf(ctx)))
	}, label)
}
