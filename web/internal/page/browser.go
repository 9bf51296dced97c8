package page

import (
	"strings"
	"time"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/web/internal/model"
	"github.com/dxplay/dxplay/web/internal/ui"
	"github.com/dxplay/dxplay/web/internal/worker"
	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// browserHost gives the model this tab. Every callback goes through [ui.Later], which settles the model and draws.
func browserHost(embedded bool) model.Host {
	host := model.Host{StartThread: startWorker, Clock: clock{}, Address: addressBar{}, Transfer: transfer{}}
	if !embedded {
		host.Store = store{}
		host.Drafts = localStorage{}
	}
	return host
}

func listen(event string, f func()) {
	app.Window().Call("addEventListener", event, ui.Callback(func([]app.Value) { f() }))
}

// onFiles reports the files that are picked or dropped.
func onFiles(open func([]model.PickedFile, model.Purpose)) {
	ui.Glue("onFiles", playground.MaxInputSize, ui.Callback(func(args []app.Value) {
		files := make([]model.PickedFile, args[0].Length())
		for i := range files {
			file := args[0].Index(i)
			files[i].Name = file.Get("name").String()
			files[i].Data = bytesFromJS(file.Get("bytes"))
			files[i].TooLarge = file.Get("size").Float() > playground.MaxInputSize
		}
		open(files, model.Purpose(args[1].String()))
	}))
}

// bytesFromJS gives nil for null.
func bytesFromJS(array app.Value) []byte {
	if array.IsNull() {
		return nil
	}
	data := make([]byte, array.Length())
	app.CopyBytesToGo(data, array)
	return data
}

type clock struct{}

func (clock) Now() time.Time { return time.Now() }

func (clock) After(delay time.Duration, f func()) (cancel func()) {
	cancelled := false // the timer may have fired, with its call still waiting for its turn
	timer := time.AfterFunc(delay, func() {
		ui.Later(func() {
			if !cancelled {
				f()
			}
		})
	})
	return func() {
		cancelled = true
		timer.Stop()
	}
}

// startWorker tells a queue of its worker's messages: null when it is ready, then for each call any partial replies and the reply.
func startWorker(q *worker.Queue) worker.Thread {
	t := &webWorker{}
	t.onMessage = ui.Callback(func(args []app.Value) {
		if args[0].IsNull() {
			q.OnReady()
		} else if partial := args[0].Get("partial"); partial.Truthy() {
			q.OnPartialReply(bytesFromJS(partial))
		} else {
			q.OnReply(bytesFromJS(args[0]))
		}
	})
	t.onCrash = ui.Callback(func(args []app.Value) { q.OnCrash(args[0].String()) })
	t.handle = ui.Glue("startWorker", q.Program, t.onMessage, t.onCrash)
	return t
}

type webWorker struct {
	handle             app.Value
	onMessage, onCrash app.Func
}

func (t *webWorker) Post(message []byte) { t.handle.Call("post", ui.BytesToJS(message)) }

func (t *webWorker) Stop() {
	t.handle.Call("stop")
	t.onMessage.Release()
	t.onCrash.Release()
}

type addressBar struct{}

func location(part string) string { return app.Window().Get("location").Get(part).String() }

func (addressBar) Fragment() string { return strings.TrimPrefix(location("hash"), "#") }

func (addressBar) Entry() string {
	state := app.Window().Get("history").Get("state")
	if state.Type() != app.TypeString {
		return ""
	}
	return state.String()
}

func (addressBar) SetEntry(text, fragment string, push bool) {
	ui.Glue("setEntry", text, fragment, push)
}

func (addressBar) Folder() string {
	return app.Window().Get("URL").New("./", location("href")).Get("href").String()
}

type transfer struct{}

func (transfer) Save(name string, data []byte) { ui.Glue("save", name, ui.BytesToJS(data)) }

func (transfer) Copy(text string, done func(bool)) {
	ui.Await(ui.Glue("copy", text), func(copied app.Value) { done(copied.Bool()) })
}

func (transfer) Fetch(asset string, done func([]byte)) {
	ui.Await(ui.Glue("fetchAsset", asset), func(data app.Value) { done(bytesFromJS(data)) })
}
