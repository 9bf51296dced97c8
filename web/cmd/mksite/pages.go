package main

import (
	"bytes"
	"html/template"
	"os"

	"github.com/dxplay/dxplay/web/internal/model"
	"github.com/dxplay/dxplay/web/internal/page"
	"github.com/dxplay/dxplay/web/internal/ui/prerender"
	"github.com/dxplay/dxplay/web/permalink"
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
		"embed": func(example, view string, options ...string) (template.URL, error) {
			link, err := model.ExampleEmbed(example, view, permalink.Embed{Options: options})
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
		b.files[name], err = prerender.Tidy(&text)
		if err != nil {
			return err
		}
	}
	return nil
}
