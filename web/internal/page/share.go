package page

import (
	"github.com/dxplay/dxplay/web/internal/service"
	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

const (
	embedPage         = "embed.html"
	linkFileExtension = ".dxplay"

	chatLimit   = 2_000  // characters in a message on Discord
	reportLimit = 60_000 // an issue on GitHub holds 65,536
)

// share is the state as a link. It is made when it is asked for, except in an embed, which always shows one.
type share struct {
	fragment, fault string
	cancel          func()
}

func (p *Page) showsLink() bool { return p.embedded || isOpen("share") }

func (p *Page) makeLink() {
	call(p.compiler, "link", service.Link, p.currentState(), func(reply service.Text, err error) {
		if !p.showsLink() {
			return
		}
		if p.share.fragment, p.share.fault = reply.Text, reply.Error; err != nil {
			p.share.fault = err.Error()
		}
	})
}

// refreshLink keeps a link that is on show true to the state.
func (p *Page) refreshLink() {
	if !p.showsLink() {
		return
	}
	if p.share.cancel != nil {
		p.share.cancel()
	}
	p.share.cancel = p.after(draftDelay, p.makeLink)
}

// address returns the link for a page of this site.
func (s *share) address(page string) string {
	base := app.Window().Get("URL").New("./"+page, app.Window().Get("location").Get("href"))
	return base.Get("href").String() + "#" + s.fragment
}

// renderShare forgets the link when it closes, so that it never opens on that of an earlier state.
func (p *Page) renderShare() app.UI {
	return popover("share", "Share", p.renderLink()...).On("toggle", func(app.Context, app.Event) {
		if p.share = (share{}); isOpen("share") {
			p.makeLink()
		}
	})
}

func (p *Page) renderLink() []app.UI {
	s := &p.share
	switch {
	case s.fault != "":
		return []app.UI{app.P().Class("error").Text("There is no link: " + s.fault + ".")}
	case s.fragment == "":
		return []app.UI{app.P().Class("faint").Text("Making the link…")}
	}
	link := s.address("")
	length := app.P().ID("link-length").Class("faint").
		Text(count(len(link), "character") + ". The link holds the files, the options and the view; nothing is uploaded.")
	if len(link) > chatLimit {
		length = app.P().ID("link-length").Class("warning").
			Text(count(len(link), "character") + ", which is too long for some chats. Save it as a file; Open reads that again.")
	}
	return []app.UI{
		app.H2().Text("Link"),
		copyable("Link", link),
		length,
		app.Div().Class("bar").Body(
			button("Copy link", func() { p.copyText("the link", s.address("")) }).Class("primary"),
			button("Save as file", func() { glue("save", p.stem()+linkFileExtension, bytesToJS([]byte(s.address("")+"\n"))) }),
			button("Copy bug report", p.copyBugReport)),
		app.H2().Text("Embed"),
		copyable("Embed snippet", embedSnippet(s.address(embedPage))),
		app.Div().Class("bar").Body(
			button("Copy embed snippet", func() { p.copyText("the snippet", embedSnippet(s.address(embedPage))) })),
	}
}

func (p *Page) copyBugReport() {
	link, browser := p.share.address(""), app.Window().Get("navigator").Get("userAgent").String()
	p.copyText("the bug report", bugReport(when(len(link) <= reportLimit, link), browser, p.requestWithPlugins(), p.problems()))
}
