package model

import (
	"fmt"
	"html"
	"slices"
	"strings"

	playground "github.com/dxplay/dxplay"
)

// cHeader declares a container as an array named after its file. It gives nil for no container.
func cHeader(stem string, container []byte) []byte {
	if container == nil {
		return nil
	}
	name := strings.Map(func(r rune) rune {
		if isAlphanumeric(r) {
			return r
		}
		return '_'
	}, stem)
	text := fmt.Appendf(nil, "/* A DXIL container, compiled by dxplay. */\nstatic const unsigned char g_%s[%d] = {\n", name, len(container))
	for row := range slices.Chunk(container, 16) {
		text = append(text, ' ')
		for _, b := range row {
			text = fmt.Appendf(text, " 0x%02x,", b)
		}
		text = append(text, '\n')
	}
	return append(text, "};\n"...)
}

func isAlphanumeric(r rune) bool {
	return r >= 'a' && r <= 'z' || r >= 'A' && r <= 'Z' || r >= '0' && r <= '9'
}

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
