// Bare calls RunContainer, as the page's runner does, with none of the page around it. The benchmarks build it both
// natively and for the browser.
package main

import (
	"encoding/json"
	"fmt"
	"hash/crc32"

	playground "github.com/dxplay/dxplay"
)

// run takes a RunRequest as JSON. It returns a line of the steps and a checksum of the buffers, and then the messages.
func run(encoded []byte) string {
	var request playground.RunRequest
	if err := json.Unmarshal(encoded, &request); err != nil {
		panic(err)
	}
	result := playground.RunContainer(request)
	var checksum uint32
	for _, b := range result.Buffers {
		checksum = crc32.Update(checksum, crc32.IEEETable, b.Parts[0].Bytes)
	}
	return fmt.Sprintf("%d steps, checksum %08x\n%s", result.Steps, checksum, result.Diagnostics)
}
