package main

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"slices"
	"strings"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/container"
)

var objcopyCommand = command{
	name: "objcopy", arguments: "IN [OUT] [flags]",
	summary: "Save, remove or add a container's parts, then validate and sign it. With no flag it only signs.",
	examples: []string{
		"unsigned.dxbc signed.dxbc",
		"shader.dxbc small.dxbc --remove-section=STAT",
		"shader.dxbc --dump-section=DXIL=shader.bc",
	},
	setUp: func(flags *flag.FlagSet) func([]string) {
		var edits partEdits
		flags.Func("dump-section", "`PART=FILE` saves a part; for DXIL and STAT, its bitcode", appendPartFile(&edits.dumps))
		flags.Func("add-section", "`PART=FILE` adds a part; for DXIL and STAT, the file may be bitcode", appendPartFile(&edits.additions))
		remove := func(name string) error {
			edits.removals = append(edits.removals, name)
			return checkPartName(name)
		}
		flags.Func("remove-section", "removes the `PART`", remove)
		flags.Func("R", "the same as -remove-section=`PART`", remove)
		return func(operands []string) { objcopy(operands, edits) }
	},
}

// partEdits are done in the order of these fields, as in llvm-objcopy. So a part can be removed and added anew.
type partEdits struct {
	dumps     []partFile
	removals  []string
	additions []partFile
}

type partFile struct{ part, path string }

func appendPartFile(list *[]partFile) func(string) error {
	return func(value string) error {
		part, path, _ := strings.Cut(value, "=")
		if path == "" {
			return errors.New("expected PART=FILE, such as PRIV=notes.txt")
		}
		*list = append(*list, partFile{part, path})
		return checkPartName(part)
	}
}

func checkPartName(name string) error {
	if len(name) != len("DXIL") {
		return fmt.Errorf("a part's name has four characters, such as STAT, and %q has %d", name, len(name))
	}
	return nil
}

func objcopy(operands []string, edits partEdits) {
	if len(operands) != 1 && len(operands) != 2 {
		failUsage("expected an input file and perhaps an output file, but got %d files", len(operands))
	}
	file := must(readInput(operands[0]))
	_, diagnostics := playground.Describe(file)
	report(diagnostics)
	original, err := container.Read(file.Data)
	if err != nil {
		fail("%s: %v", file.Name, err)
	}
	outputs := dumpParts(file.Name, original, edits.dumps)
	isEdited := len(edits.removals)+len(edits.additions) > 0
	if len(outputs) > 0 && !isEdited && len(operands) == 1 {
		// Saving a part does not touch the input, and works on one that is not valid.
		writeOutputs(outputs...)
		return
	}
	if isEdited {
		file.Data = container.Write(editParts(file.Name, original, edits), container.Unsigned)
	}
	signed, diagnostics := playground.Sign(file)
	report(diagnostics)
	// This command alone may replace its input.
	writeOutputs(append(outputs, outputFile{path: operands[len(operands)-1], data: signed, replaces: operands[0]})...)
}

func indexOfPart(parts []container.Part, name string) int {
	return slices.IndexFunc(parts, func(part container.Part) bool { return part.Name == name })
}

// holdsBitcode reports whether llvm-objcopy saves a part without its header, so that llvm-dis can read it.
func holdsBitcode(name string) bool { return name == "DXIL" || name == "STAT" }

// dumpParts returns the files that -dump-section asks for.
func dumpParts(name string, original *container.Container, dumps []partFile) (outputs []outputFile) {
	for _, dump := range dumps {
		part, found := original.Part(dump.part)
		if !found {
			fail("%s has no %s part", name, dump.part)
		}
		var program container.Program
		if holdsBitcode(dump.part) && part.Decode(&program) == nil {
			part.Data = program.Bitcode
		}
		outputs = append(outputs, outputFile{path: dump.path, data: part.Data})
	}
	return outputs
}

// editParts returns the parts after -remove-section and -add-section.
func editParts(name string, original *container.Container, edits partEdits) []container.Part {
	parts := slices.DeleteFunc(slices.Clone(original.Parts), func(part container.Part) bool { return slices.Contains(edits.removals, part.Name) })
	for _, addition := range edits.additions {
		if indexOfPart(parts, addition.part) >= 0 {
			fail("%s has a %s part already; add --remove-section=%[2]s to replace it", name, addition.part)
		}
		file, err := readInput(addition.path)
		if err != nil {
			fail("%s gets no %s part: %v", name, addition.part, err)
		}
		part := container.Part{Name: addition.part, Data: file.Data}
		if holdsBitcode(part.Name) {
			part.Data = withProgramHeader(part.Data, original)
		}
		// PRIV stays last, because it may have any size, and would leave what follows it unaligned.
		at := indexOfPart(parts, "PRIV")
		if at < 0 {
			at = len(parts)
		}
		parts = slices.Insert(parts, at, part)
	}
	return parts
}

// withProgramHeader puts bitcode under the header that the container's own program has. Other data stays as it is.
func withProgramHeader(data []byte, original *container.Container) []byte {
	var program container.Program
	code, found := original.Part("DXIL")
	if !bytes.HasPrefix(data, []byte("BC\xC0\xDE")) || !found || code.Decode(&program) != nil {
		return data
	}
	program.Bitcode = data
	return container.Encode(&program)
}
