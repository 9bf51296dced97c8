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
	host := model.Host{Threads: webWorkers{}, Clock: clock{}, Address: addressBar{}, Transfer: transfer{}}
	if !embedded {
		host.Storage = localStorage{}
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

func bytesToJS(data []byte) app.Value {
	array := app.Window().Get("Uint8Array").New(len(data))
	app.CopyBytesToJS(array, data)
	return array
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

type webWorkers struct{}

func (webWorkers) Start(program string, q *worker.Queue) worker.Thread {
	t := &webWorker{}
	t.onMessage = ui.Callback(func(args []app.Value) {
		if args[0].IsNull() {
			q.OnReady()
		} else {
			q.OnReply(bytesFromJS(args[0]))
		}
	})
	t.onCrash = ui.Callback(func(args []app.Value) { q.OnCrash(args[0].String()) })
	t.handle = ui.Glue("startWorker", program, t.onMessage, t.onCrash)
	return t
}

type webWorker struct {
	handle             app.Value
	onMessage, onCrash app.Func
}

func (t *webWorker) Post(message []byte) { t.handle.Call("post", bytesToJS(message)) }

func (t *webWorker) Stop() {
	t.handle.Call("stop")
	t.onMessage.Release()
	t.onCrash.Release()
}

type addressBar struct{}

func location(part string) string { return app.Window().Get("location").Get(part).String() }

func (addressBar) Fragment() string { return strings.TrimPrefix(location("hash"), "#") }

func (a addressBar) ClearFragment() {
	if a.Fragment() != "" {
		app.Window().Get("history").Call("replaceState", nil, "", location("pathname"))
	}
}

func (addressBar) Folder() string {
	return app.Window().Get("URL").New("./", location("href")).Get("href").String()
}

type transfer struct{}

func (transfer) Save(name string, data []byte) { ui.Glue("save", name, bytesToJS(data)) }

func (transfer) Copy(text string, done func(bool)) {
	ui.Glue("copy", text).Then(func(copied app.Value) {
		ui.Later(func() { done(copied.Bool()) })
	})
}

func (transfer) Fetch(asset string, done func([]byte)) {
	ui.Glue("fetchAsset", asset).Then(func(data app.Value) {
		ui.Later(func() { done(bytesFromJS(data)) })
	})
}

// localStorage is the browser's. go-app's own wrapper would turn each value into JSON a second time.
type localStorage struct{}

func (localStorage) object() app.Value { return app.Window().Get("localStorage") }

func (s localStorage) Keys() []string {
	keys := make([]string, s.object().Length())
	for i := range keys {
		keys[i] = s.object().Call("key", i).String()
	}
	return keys
}

func (s localStorage) Get(key string) string {
	value := s.object().Call("getItem", key)
	if value.IsNull() {
		return ""
	}
	return value.String()
}

func (s localStorage) Set(key, value string) (stored bool) {
	defer func() { stored = recover() == nil }() // an exception arrives as a panic
	s.object().Call("setItem", key, value)
	return true
}

func (s localStorage) Remove(key string) { s.object().Call("removeItem", key) }
