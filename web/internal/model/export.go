package model

import (
	"fmt"
	"html"
	"strings"

	playground "github.com/dxplay/dxplay"
)

func embedSnippet(address string) string {
	return `<iframe src="` + html.EscapeString(address) + `" title="dxplay" loading="lazy" width="100%" height="560"></iframe>`
}

// bugReport is Markdown. link is empty if it is too long to paste.
func bugReport(link, browser, command string, diagnostics playground.Diagnostics) string {
	opening := "[Open in dxplay](" + link + ")"
	if link == "" {
		opening = "The link is too long to paste. Attach the file from Share, Save as file."
	}
	return fmt.Sprintf("%s\n\n- Version: %s\n- Browser: %s\n\nCommand:\n\n%s\nDiagnostics:\n\n%s\nWhat I expected:\n",
		opening, playground.Version, browser, fenced(command+"\n"), fenced(diagnostics.String()+when(len(diagnostics) == 0, "none\n")))
}

// fenced uses a fence that the text cannot close.
func fenced(text string) string {
	fence := "```"
	for strings.Contains(text, fence) {
		fence += "`"
	}
	return fence + "\n" + text + fence + "\n"
}
