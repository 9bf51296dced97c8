// Runner is the WebAssembly program that runs compute shaders for the page.
package main

import "github.com/dxplay/dxplay/web/runner"

func main() { runner.Service().Serve() }
