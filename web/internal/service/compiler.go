package service

import (
	"strings"
	"time"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/web/internal/wire"
	"github.com/dxplay/dxplay/web/permalink"
)

// Compiler returns the compile worker's methods. Those of the run worker are in web/runner.
func Compiler() wire.Service {
	s := wire.Service{}
	Compile.Offer(s, compile)
	Open.Offer(s, open)
	DescribePlugin.Offer(s, describePlugin)
	CompileToCompare.Offer(s, compileToCompare)
	Link.Offer(s, func(state permalink.State) Text { return TextOf(permalink.Encode(state)) })
	return s
}

func compile(request playground.Request) Compiled {
	start := time.Now()
	result := playground.Compile(request)
	return Compiled{Result: result, Time: time.Since(start)}
}

func describePlugin(file playground.File) Plugin {
	infos, diagnostics := playground.Plugins(playground.Request{PluginFiles: []playground.File{file}})
	if diagnostics.Failed() {
		return Plugin{Error: diagnostics[0].Message}
	}
	return Plugin{PluginInfo: infos[0]}
}

// open keeps no diagnostics, because compiling the file gives the same ones.
func open(file playground.File) Opened {
	if playground.IsBinary(file.Data) {
		text, _ := playground.Disassemble(file)
		return Opened{Text: text, Binary: true}
	}
	if text := playground.DecodeText(file.Data); !strings.Contains(text, "\x00") {
		return Opened{Text: text}
	}
	return Opened{Binary: true}
}
