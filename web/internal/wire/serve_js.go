package wire

import (
	"runtime"
	"syscall/js"
)

// Serve answers the page's messages, for as long as the worker lives.
func (s Service) Serve() {
	worker := js.Global()
	worker.Set("onmessage", js.FuncOf(func(_ js.Value, args []js.Value) any {
		data := args[0].Get("data")
		message := make([]byte, data.Length())
		js.CopyBytesToGo(message, data)
		reply := s.Answer(message)
		data = worker.Get("Uint8Array").New(len(reply))
		js.CopyBytesToJS(data, reply)
		worker.Call("postMessage", data, []any{data.Get("buffer")})
		runtime.GC() // while nobody waits, and little is alive
		return nil
	}))
	worker.Call("postMessage", nil) // ready
	select {}
}
