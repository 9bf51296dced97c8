// Package prerender corrects the HTML that go-app writes. It is apart from package ui to keep an HTML parser out of the download.
package prerender

import (
	"bytes"
	"slices"
	"strings"

	"golang.org/x/net/html"
)

// Tidy undoes three habits of go-app's prerendering: attributes in random order, which would make
// each build differ; "true" left out of ARIA attributes; and "false" given to boolean ones.
func Tidy(text *bytes.Buffer) ([]byte, error) {
	document, err := html.Parse(text)
	if err != nil {
		return nil, err
	}
	for node := range document.Descendants() {
		node.Attr = slices.DeleteFunc(node.Attr, func(a html.Attribute) bool {
			return a.Val == "false" && slices.Contains([]string{"checked", "disabled", "hidden", "open", "selected"}, a.Key)
		})
		slices.SortFunc(node.Attr, func(a, b html.Attribute) int { return strings.Compare(a.Key, b.Key) })
		for i, a := range node.Attr {
			if a.Val == "" && strings.HasPrefix(a.Key, "aria-") {
				node.Attr[i].Val = "true"
			}
		}
	}
	var out bytes.Buffer
	err = html.Render(&out, document)
	return out.Bytes(), err
}
