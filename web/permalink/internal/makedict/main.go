// Makedict prints a dictionary for permalinks, made from the shaders in ./sources.
// It needs clang-22 and dxc on PATH. A released format's dictionary is never
// made again: this is for the next format.
package main

import (
	"bytes"
	"log"
	"os"
	"os/exec"
	"regexp"
	"strings"
)

// Near matches cost fewer bits, so the most usual text comes last.
const dxcJobs = `
dxc.hlsl -T vs_6_0 -E vertex
dxc.hlsl -T ps_6_0 -E pixel
dxc.hlsl -T cs_6_0
dxc.hlsl -T cs_6_6`

const clangJobs = `
copy.hlsl -T cs_6_0 -Zi -DKIND=RWBuffer -DT=float
copy.hlsl -T cs_6_0 -Od -DKIND=RWStructuredBuffer -DT=int
words.hlsl -T cs_6_5
vertex.hlsl -T vs_6_0
pixel.hlsl -T ps_6_0
constants.hlsl -T cs_6_0
tile.hlsl -T cs_6_6
wave.hlsl -T cs_6_5 -DT=double -DOP=W(active_min)
wave.hlsl -T cs_6_5 -DT=int16_t -DOP=W(active_sum)
wave.hlsl -T cs_6_5 -DT=uint64_t -DOP=W(active_max)
wave.hlsl -T cs_6_5 -DT=float -DOP=W(active_sum)
wave.hlsl -T cs_6_5 -DT=int -DOP=W(active_max)
reduce.hlsl -T cs_6_5 -DT=int64_t
reduce.hlsl -T cs_6_5 -DT=half
zip.hlsl -T cs_6_5 -DT=uint16_t -DOP=H(mad)
zip.hlsl -T cs_6_5 -DT=int -DOP=E(clamp)
zip.hlsl -T cs_6_5 -DT=float -DOP=H(lerp)
copy.hlsl -T cs_6_0 -DKIND=RWBuffer -DT=int
copy.hlsl -T cs_6_0 -DKIND=RWStructuredBuffer -DT=float
copy.hlsl -T cs_6_0 -DKIND=RWStructuredBuffer -DT=uint
map.hlsl -T cs_6_5 -DT=double -DU=double -DOP=E(saturate)
map.hlsl -T cs_6_5 -DT=int64_t -DU=int64_t -DOP=F(abs)
map.hlsl -T cs_6_5 -DT=uint16_t -DU=uint16_t -DOP=F(bitreverse)
map.hlsl -T cs_6_5 -DT=uint -DU=uint -DOP=E(firstbitlow)
map.hlsl -T cs_6_5 -DT=float -DU=bool -DOP=E(isinf)
map.hlsl -T cs_6_5 -DT=half -DU=half -DOP=E(frac)
map.hlsl -T cs_6_5 -DT=float -DU=float -DOP=F(sqrt)`

func main() {
	d := dictionary{seen: map[string]bool{}}
	pipeline, err := os.ReadFile("sources/pipeline.yaml")
	if err != nil {
		log.Fatal(err)
	}
	d.text = pipeline
	for job := range strings.Lines(dxcJobs[1:]) {
		d.add(run("dxc " + job))
	}
	for job := range strings.Lines(clangJobs[1:]) {
		if strings.Contains(job, "16_t") || strings.Contains(job, "half") {
			job += " -enable-16bit-types"
		}
		d.add(run("clang-22 --driver-mode=dxc -hlsl-no-stdinc -Xclang -include -Xclang prelude.h -Xclang -emit-llvm " +
			"-Xclang -fdebug-compilation-dir=. " + job))
	}
	if _, err := os.Stdout.Write(d.text); err != nil {
		log.Fatal(err)
	}
}

func run(line string) []byte {
	args := strings.Fields(line)
	command := exec.Command(args[0], args[1:]...)
	var messages bytes.Buffer
	command.Dir, command.Stderr = "sources", &messages
	output, err := command.Output()
	if err != nil {
		log.Fatalf("%s: %v\n%s", line, err, &messages)
	}
	return output
}

type dictionary struct {
	text []byte
	seen map[string]bool
}

// add keeps the lines that, value numbers aside, have not yet followed the line before them.
func (d *dictionary) add(ir []byte) {
	numbers := regexp.MustCompile(`%\d+`)
	previous := ""
	for line := range strings.Lines(string(ir)) {
		shape := numbers.ReplaceAllString(line, "")
		if !d.seen[previous+shape] {
			d.seen[previous+shape] = true
			d.text = append(d.text, line...)
		}
		previous = shape
	}
}
