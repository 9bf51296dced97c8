package main

import (
	"bytes"
	"html/template"
	"os"

	"github.com/dxplay/dxplay/web/internal/model"
	"github.com/dxplay/dxplay/web/internal/page"
	"github.com/dxplay/dxplay/web/internal/script"
	"github.com/dxplay/dxplay/web/internal/ui/prerender"
	"github.com/dxplay/dxplay/web/permalink"
)

// addPages fills in the templates of web/pages. The playground and the guide's embeds are compiled here.
func (b *builder) addPages() {
	b.addAsset("icon", ".svg", script.Must(os.ReadFile("web/pages/icon.svg")))
	templates, err := template.New("").Funcs(template.FuncMap{
		"asset":      func(stem string) string { return "assets/" + b.assets[stem].Name },
		"policy":     func() string { return b.policy },
		"playground": func() template.HTML { return template.HTML(page.Prerender()) },
		"embed": func(example, view string, options ...string) (template.URL, error) {
			link, err := model.ExampleEmbed(example, view, permalink.Embed{Options: options})
			return template.URL(link), err
		},
	}).ParseGlob("web/pages/*.html")
	script.Check(err)
	for _, name := range []string{"index.html", "embed.html", "guide.html"} {
		var text bytes.Buffer
		script.Check(templates.ExecuteTemplate(&text, name, nil))
		b.files[name] = script.Must(prerender.Tidy(&text))
	}
}
