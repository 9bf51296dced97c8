// This program is the probe as a plugin file.
package main

import (
	"github.com/dxplay/dxplay/compiler/internal/probe"
	"github.com/dxplay/dxplay/compiler/plugin"
)

func main() { plugin.Main(probe.Plugin()) }
