//go:build !js

package main

import (
	"fmt"
	"io"
	"os"
)

func main() {
	encoded, err := io.ReadAll(os.Stdin)
	if err != nil {
		panic(err)
	}
	fmt.Print(run(encoded))
}
