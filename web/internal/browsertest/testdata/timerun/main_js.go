// Timerun lets BenchmarkRun call RunContainer in a browser, as the page's runner does, with none of the page around it.
package main

import (
	"encoding/json"
	"hash/crc32"
	"syscall/js"
	"time"

	playground "github.com/dxplay/dxplay"
)

func main() {
	js.Global().Set("timeRun", js.FuncOf(func(_ js.Value, args []js.Value) any {
		var request playground.RunRequest
		if err := json.Unmarshal([]byte(args[0].String()), &request); err != nil {
			panic(err)
		}
		start := time.Now()
		result := playground.RunContainer(request)
		elapsed := time.Since(start)
		var checksum uint32
		for _, b := range result.Buffers {
			checksum = crc32.Update(checksum, crc32.IEEETable, b.Parts[0].Bytes)
		}
		return map[string]any{"Milliseconds": elapsed.Seconds() * 1000, "Checksum": checksum, "Messages": result.Diagnostics.String()}
	}))
	select {}
}
