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
		reply := s.Answer(message, func(partial []byte) {
			array := toJS(partial)
			worker.Call("postMessage", map[string]any{"partial": array}, []any{array.Get("buffer")})
		})
		array := toJS(reply)
		worker.Call("postMessage", array, []any{array.Get("buffer")})
		collect()
		return nil
	}))
	worker.Call("postMessage", nil) // ready
	select {}
}

// collect frees memory between calls, while little is alive. A small shader's garbage is left to add up,
// since collecting takes half as long as compiling it, on a core that the page needs for drawing the reply.
func collect() {
	const worthCollecting = 8 << 20
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	if memory.HeapAlloc > worthCollecting {
		runtime.GC()
	}
}

func toJS(data []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}
