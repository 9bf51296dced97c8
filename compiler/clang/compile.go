package clang

import (
	"embed"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

//go:embed include
var header embed.FS

// Options are those of DXC's flags that decide the IR.
type Options struct {
	Profile          string   // -T, such as cs_6_6
	Entry            string   // -E; main if empty
	Defines          []string // -D, each NAME or NAME=VALUE
	Includes         []string // -I
	Language         string   // -HV, such as 2021
	Native16Bit      bool     // -enable-16bit-types
	RowMajor         bool     // -Zpr
	Strict           bool     // -Gis
	Unoptimized      bool     // -Od
	Debug            bool     // -Zi
	WarningsAsErrors bool     // -WX
}

// A Source is HLSL, in UTF-8.
type Source struct {
	Name string // for messages; if it is a file's path, #include looks beside it
	Text string
}

// Compile returns the source's IR. It has metadata for the semantics, and for the types in buffers.
// The messages are Clang's warnings and errors, and come with an error too.
func (c Clang) Compile(source Source, options Options) (ir, messages string, err error) {
	folder, err := os.MkdirTemp("", "dxplay")
	if err != nil {
		return "", "", err
	}
	defer os.RemoveAll(folder)
	j := &job{Clang: c, Options: options, source: source, folder: filepath.ToSlash(folder)}
	ir, err = j.compile()
	return j.withoutFolder(ir, quoted(source.Name)), j.withoutFolder(j.messages, source.Name), err
}

// A job is one compile.
type job struct {
	Clang
	Options
	source   Source
	folder   string   // temporary; it has forward slashes, which IR and messages show as they are
	standIns []string // the words of HLSL that this Clang lacks, and that macros replace
	messages string
}

// folderName stands for a job's folder in messages and debug info.
const folderName = "<dxplay>"

// The files in a job's folder, beside the header.
const (
	sourceFile = "/source.hlsl"
	macrosFile = "/command-line"
	irFile     = "/unoptimized.ll"
)

func (j *job) compile() (string, error) {
	if err := os.CopyFS(j.folder, header); err != nil {
		return "", err
	}
	if err := j.write(sourceFile, j.source.Text); err != nil {
		return "", err
	}
	// The tree comes first: Clang crashes while generating code for some of what is refused here.
	tree, err := j.parse()
	if err != nil {
		return "", err
	}
	if err := j.followPackMatrix(); err != nil {
		return "", err
	}
	if err := tree.checkStoredBools(); err != nil {
		return "", err
	}
	if err := tree.checkBools(); err != nil {
		return "", err
	}
	if err := tree.checkOrders(j.Options); err != nil {
		return "", err
	}
	semantics, err := tree.semantics(j.Options)
	if err != nil {
		return "", err
	}
	ir, err := j.generate(tree)
	if err != nil {
		return "", err
	}
	if err := tree.checkPacking(ir, j.Options); err != nil {
		return "", err
	}
	added := metadataFor(ir)
	semantics.declare(ir, added)
	tree.declareBuffers(ir, j.Options, added)
	return withSourceName(ir, filepath.Base(j.source.Name)) + added.text.String(), nil
}

// parse returns the syntax tree. Each time that Clang stops at words for which there are stand-ins, it tries again with those.
func (j *job) parse() (*tree, error) {
	for {
		if err := j.writeMacros(true); err != nil {
			return nil, err
		}
		dump, messages, err := j.frontEnd("-Xclang", "-ast-dump")
		j.messages = messages
		if err == nil {
			return parseTree(j.withoutFolder(dump, j.source.Name)), nil
		}
		known := len(j.standIns)
		for _, word := range missingWords(messages, j.Profile) {
			if !slices.Contains(j.standIns, word) {
				j.standIns = append(j.standIns, word)
			}
		}
		if len(j.standIns) == known {
			return nil, err
		}
	}
}

// writeMacros defines the user's macros and the stand-ins. Clang's own -D would come before the header, where
// a macro named N or T would break it.
func (j *job) writeMacros(forTree bool) error {
	var text strings.Builder
	for _, define := range j.Defines {
		name, value, hasValue := strings.Cut(define, "=")
		if !hasValue {
			value = "1"
		}
		fmt.Fprintf(&text, "#define %s %s\n\n", name, strings.NewReplacer("\r", " ", "\n", " ").Replace(value))
	}
	for _, word := range j.standIns {
		text.WriteString(standIn(word, forTree))
	}
	return j.write(macrosFile, text.String())
}

// generate returns the IR. It is mended between Clang's front end and its optimizer, which therefore run apart.
func (j *job) generate(tree *tree) (ir string, err error) {
	if err := j.writeMacros(false); err != nil {
		return "", err
	}
	flags := []string{"-Xclang", "-emit-llvm", "-Xclang", "-disable-llvm-passes"}
	if j.Unoptimized {
		flags = []string{"-Xclang", "-emit-llvm", "-Od"}
	}
	// In a buffer any word but 0 is true. When it optimizes, Clang would test the lowest bit.
	flags = append(flags, passOn("-load-bool-from-mem=nonzero")...)
	if slices.ContainsFunc(tree.nodes, isBitField) {
		// HLSL gives bit-fields whole words of their type, as Microsoft's C does. Clang would use as few bytes as will do.
		flags = append(flags, passOn("-fms-layout-compatibility=microsoft")...)
	}
	if j.Debug {
		// Debug info splits a path in two, after which withoutFolder would not find it.
		const rename = "-fdebug-prefix-map="
		flags = slices.Concat(flags, []string{"-Zi"}, passOn(rename+j.folder+"="+folderName, rename+j.folder+sourceFile+"="+j.source.Name))
	}
	ir, j.messages, err = j.frontEnd(flags...)
	if err != nil {
		return "", err
	}
	ir = withGlobalsFirst(withBoolMatrixArguments(withUnsignedComparisons(ir)))
	if err := tree.checkRowElements(ir); err != nil {
		return "", err
	}
	if j.Strict || slices.Contains(j.standIns, precise) {
		ir = withoutFastMath(ir)
	}
	if j.Unoptimized {
		return ir, nil
	}
	return j.optimize(ir)
}

func (j *job) optimize(ir string) (string, error) {
	if err := j.write(irFile, withInfinities(ir)); err != nil {
		return "", err
	}
	ir, messages, err := j.run("--target="+tripleOf(ir), "-O3", "-S", "-Xclang", "-emit-llvm", "-o", "-", j.folder+irFile)
	j.messages += messages
	return withDefaultFreedom(ir), err
}

// frontEnd runs Clang on the source, with DXC's flags.
func (j *job) frontEnd(flags ...string) (output, messages string, err error) {
	args := []string{"--driver-mode=dxc", "-T", j.Profile}
	add := func(wanted bool, more ...string) {
		if wanted {
			args = append(args, more...)
		}
	}
	add(j.Entry != "", "-E", j.Entry)
	add(j.Language != "", "-HV", j.Language)
	add(j.Native16Bit, "-enable-16bit-types")
	add(j.RowMajor, "-Zpr")
	add(j.WarningsAsErrors, "-Werror")
	for _, folder := range j.Includes {
		args = append(args, "-I", folder)
	}
	// Our header is searched after Clang's own.
	args = append(args, passOn("-idirafter", j.folder+"/include", "-include", j.folder+macrosFile)...)
	args = append(args, flags...)
	// After --, a path that starts with a slash is not taken for a flag.
	input := j.folder + sourceFile
	if j.sourceIsFile() {
		// Clang reads our copy in the file's name, since the file itself may be UTF-16.
		return j.run(slices.Concat(args, passOn("-remap-file", j.source.Name+";"+input), []string{"--", j.source.Name})...)
	}
	return j.run(append(args, "-I", filepath.Dir(j.source.Name), "--", input)...)
}

// sourceIsFile reports whether Clang can be given the source's own name. A semicolon would end it in -remap-file.
func (j *job) sourceIsFile() bool {
	info, err := os.Stat(j.source.Name)
	return err == nil && info.Mode().IsRegular() && !strings.Contains(j.source.Name, ";")
}

// passOn hands flags that DXC's syntax lacks to Clang's front end.
func passOn(flags ...string) (args []string) {
	for _, flag := range flags {
		args = append(args, "-Xclang", flag)
	}
	return args
}

func (j *job) write(file, text string) error { return os.WriteFile(j.folder+file, []byte(text), 0o600) }

// withoutFolder takes the temporary folder's name out of Clang's output, which is then the same each time.
func (j *job) withoutFolder(text, sourceName string) string {
	return strings.NewReplacer(j.folder+sourceFile, sourceName, j.folder, folderName).Replace(text)
}
