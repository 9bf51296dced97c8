package site

import (
	"strings"

	"github.com/dxplay/dxplay/web/internal/model"
	"github.com/dxplay/dxplay/web/permalink"
)

// Views returns the names of the page's views, which a link may open.
func Views() (names []string) {
	for _, view := range model.Views {
		names = append(names, view.Value)
	}
	return names
}

// EmbedSnippet returns the HTML that embeds a link's fragment. base is the address of the site, or of one of its pages.
func EmbedSnippet(base, fragment string, look permalink.Embed) string {
	folder, _, _ := strings.Cut(base, "?")
	if strings.HasSuffix(folder, ".html") {
		folder = folder[:strings.LastIndexByte(folder, '/')+1]
	} else if !strings.HasSuffix(folder, "/") {
		folder += "/"
	}
	return model.Link{Folder: folder, Fragment: fragment}.Snippet(look)
}
