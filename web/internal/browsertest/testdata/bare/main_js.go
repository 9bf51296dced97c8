package main

import "syscall/js"

func main() {
	js.Global().Set("runBare", js.FuncOf(func(_ js.Value, args []js.Value) any { return run([]byte(args[0].String())) }))
	select {}
}
