package sandbox

import (
	"errors"
	"io"
	"syscall/js"
	"time"
)

// An engine is the function that compilePlugin, in web/glue/plugins.ts, returns.
type engine struct{ start js.Value }

func (e *engine) compile(file []byte, _ string) error {
	compilePlugin := js.Global().Get("compilePlugin")
	if compilePlugin.IsUndefined() {
		return errors.New("only the playground's workers can run plugin files in a browser")
	}
	e.start = compilePlugin.Invoke(toJS(file))
	return errorOf(e.start)
}

func (e *engine) run(stdin []byte, stdout, stderr io.Writer, limit time.Duration) (status int, err error) {
	out, log := sink(stdout), sink(stderr)
	defer out.Release()
	defer log.Release()
	outcome := e.start.Invoke(toJS(stdin), out, log, limit.Milliseconds())
	if err := errorOf(outcome); err != nil {
		return 0, err
	}
	return outcome.Int(), nil
}

// errorOf follows the glue, which returns a string in place of throwing.
func errorOf(result js.Value) error {
	if result.Type() == js.TypeString {
		return errors.New(result.String())
	}
	return nil
}

func toJS(data []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}

func sink(w io.Writer) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		data := make([]byte, args[0].Length())
		js.CopyBytesToGo(data, args[0])
		_, _ = w.Write(data) // the host's buffers do not fail
		return nil
	})
}
