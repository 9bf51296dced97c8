// Command bench times `dxplay llc` as a whole process, beside LLVM's opt on the same files.
//
//	go run ./compiler/internal/bench                 every shape, at 10,000 and 100,000 instructions
//	go run ./compiler/internal/bench SMALL.ll LARGE.ll
//	go run ./compiler/internal/bench -print vectors -size 10000
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"time"
)

var (
	runs      = flag.Int("runs", 11, "runs of each command, of which the median counts")
	baseline  = flag.String("opt", "opt-22", "LLVM's opt; without it only dxplay is measured")
	printOnly = flag.String("print", "", "print the shader of this `shape`, and measure nothing")
	size      = flag.Int("size", 10_000, "instructions in the smaller shaders; the larger have ten times as many")
)

func main() {
	flag.Parse()
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	if *printOnly != "" {
		i := slices.IndexFunc(shapes, func(s shape) bool { return s.name == *printOnly })
		if i < 0 {
			return fmt.Errorf("unknown shape %q", *printOnly)
		}
		fmt.Print(shapes[i].generate(*size))
		return nil
	}
	dir, err := os.MkdirTemp("", "dxplay-bench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	files, dxplay := flag.Args(), filepath.Join(dir, "dxplay.exe")
	if output, err := exec.Command("go", "build", "-o", dxplay, "github.com/dxplay/dxplay/cmd/dxplay").CombinedOutput(); err != nil {
		return fmt.Errorf("go build: %w\n%s", err, output)
	}
	if len(files) == 0 {
		files, err = writeShapes(dir)
		if err != nil {
			return err
		}
	}
	return compare(dxplay, files, filepath.Join(dir, "output"))
}

// writeShapes leaves the work to another process, since a child's peak memory starts at its parent's.
func writeShapes(dir string) (files []string, err error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	for _, s := range shapes {
		for _, instructions := range []int{*size, 10 * *size} {
			files = append(files, filepath.Join(dir, fmt.Sprintf("%s-%d.ll", s.name, instructions)))
			file, err := os.Create(files[len(files)-1])
			if err != nil {
				return nil, err
			}
			command := exec.Command(self, "-print", s.name, "-size", strconv.Itoa(instructions))
			command.Stdout = file
			if err := errors.Join(command.Run(), file.Close()); err != nil {
				return nil, err
			}
		}
	}
	return files, nil
}

// compare takes the files in pairs, the smaller first.
func compare(dxplay string, files []string, output string) error {
	fmt.Println("| Input | dxplay | opt | opt / dxplay | Growth in time, memory |\n|---|---|---|---|---|")
	var smaller cost
	for i, file := range files {
		commands := [][]string{{dxplay, "llc", "-Werror", "-filetype=obj", file, "-o", output}}
		if _, err := exec.LookPath(*baseline); err == nil {
			commands = append(commands, []string{*baseline, "-disable-verify", "-passes=scalarizer<load-store>", file, "-o", os.DevNull})
		}
		costs, err := measure(commands)
		if err != nil {
			return err
		}
		ours, theirs, ratio, growth := costs[0], "", "", ""
		if len(costs) > 1 {
			theirs, ratio = costs[1].String(), fmt.Sprintf("%.1f", costs[1].time.Seconds()/ours.time.Seconds())
		}
		if i%2 == 1 {
			growth = fmt.Sprintf("%.1f, %.1f", ours.time.Seconds()/smaller.time.Seconds(), ours.megabytes/smaller.megabytes)
		}
		smaller = ours
		fmt.Printf("| %s | %v | %s | %s | %s |\n", filepath.Base(file), ours, theirs, ratio, growth)
	}
	return nil
}

type cost struct {
	time      time.Duration
	megabytes float64
}

func (c cost) String() string {
	return fmt.Sprintf("%.0f ms, %.0f MB", 1000*c.time.Seconds(), c.megabytes)
}

// measure lets the commands take turns, so that a busy spell slows them alike.
func measure(commands [][]string) ([]cost, error) {
	samples := make([][]cost, len(commands))
	for range *runs {
		for i, words := range commands {
			command, start := exec.Command(words[0], words[1:]...), time.Now()
			if output, err := command.CombinedOutput(); err != nil {
				return nil, fmt.Errorf("%v: %w\n%s", words, err, output)
			}
			samples[i] = append(samples[i], cost{time.Since(start), peakMegabytes(command.ProcessState)})
		}
	}
	medians := make([]cost, len(commands))
	for i, costs := range samples {
		slices.SortFunc(costs, func(a, b cost) int { return int(a.time - b.time) })
		medians[i] = costs[len(costs)/2]
	}
	return medians, nil
}
