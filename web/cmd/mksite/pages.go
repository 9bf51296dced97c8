package main

import (
	"bytes"
	"html/template"
	"os"
	"slices"
	"strings"

	"github.com/dxplay/dxplay/web/internal/page"
	"golang.org/x/net/html"
)

func (b *builder) addPages() error {
	icon, err := os.ReadFile("web/pages/icon.svg")
	if err != nil {
		return err
	}
	b.addAsset("icon", ".svg", icon)
	templates, err := template.New("").Funcs(template.FuncMap{
		"asset":      func(stem string) string { return "assets/" + b.assets[stem].Name },
		"policy":     func() string { return b.policy },
		"playground": func() template.HTML { return template.HTML(page.Prerender()) },
		"embed": func(example, view string) (template.URL, error) {
			link, err := page.ExampleEmbed(example, view)
			return template.URL(link), err
		},
	}).ParseGlob("web/pages/*.html")
	if err != nil {
		return err
	}
	for _, name := range []string{"index.html", "embed.html", "guide.html"} {
		var text bytes.Buffer
		if err := templates.ExecuteTemplate(&text, name, nil); err != nil {
			return err
		}
		if b.files[name], err = tidy(&text); err != nil {
			return err
		}
	}
	return nil
}

// tidy undoes three habits of go-app's prerendering: attributes in random order, which would make
// each build differ; "true" left out of ARIA attributes; and "false" given to boolean ones.
func tidy(text *bytes.Buffer) ([]byte, error) {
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
