package container

import (
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite testdata's containers and YAML")

func TestCorpus(t *testing.T) {
	paths, _ := filepath.Glob("../../shared/corpus/*/*/*.dxbc")
	if len(paths) == 0 {
		t.Skip("../shared/corpus is absent")
	}
	for i, path := range paths {
		t.Run(filepath.Base(filepath.Dir(path))+"/"+filepath.Base(path), func(t *testing.T) {
			data, want := readFile(t, path), Signed
			if filepath.Base(path) != "dxc.dxbc" {
				want = Unsigned
			}
			if got := CheckDigest(data); got != want {
				t.Errorf("digest is %v, want %v", got, want)
			}
			checkWellFormed(t, data)
			// A process for each file would be slow.
			if i%10 == 0 {
				checkLikeObj2yaml(t, data)
			}
		})
	}
}

func TestSamples(t *testing.T) {
	for _, path := range samples(t) {
		t.Run(filepath.Base(path), func(t *testing.T) {
			data := readFile(t, path)
			checkWellFormed(t, data)
			checkLikeObj2yaml(t, data)
		})
	}
}

// dxcJobs is DXC's arguments. A job that starts "name:" is kept as testdata/name.dxbc.
const dxcJobs = `stages.hlsl -T vs_6_1 -E vertex
pixel: stages.hlsl -T ps_6_0 -E pixel -validator-version 1.8 -Qstrip_reflect
geometry: stages.hlsl -T gs_6_1 -E geometry -validator-version 1.6 -Qstrip_reflect
hull: stages.hlsl -T hs_6_1 -E hull -validator-version 1.4 -Qstrip_reflect
stages.hlsl -T hs_6_1 -E hull
stages.hlsl -T ds_6_1 -E domain
stages.hlsl -T ds_6_1 -E domain -validator-version 1.1
stages.hlsl -T gs_6_1 -E geometry
mesh: stages.hlsl -T ms_6_5 -E mesh -validator-version 1.10 -Qstrip_reflect
stages.hlsl -T ms_6_5 -E mesh -validator-version 1.5
stages.hlsl -T as_6_5 -E amplification
stages.hlsl -T ps_6_0 -E pixel -validator-version 1.0 -force-rootsig-ver rootsig_1_0
stages.hlsl -T ps_6_2 -E pixel -validator-version 1.6 -enable-16bit-types
stages.hlsl -T cs_6_0 -E compute -validator-version 1.0
stages.hlsl -T cs_6_6 -E compute -Zi -Qembed_debug -Zss
stages.hlsl -T cs_6_6 -E compute -Zi -Qembed_debug -validator-version 1.7
stages.hlsl -T cs_6_10 -E compute
stages.hlsl -T rootsig_1_0 -E ROOT
stages.hlsl -T rootsig_1_1 -E FLAGGED
stages.hlsl -T lib_6_8 -DONE_STREAM
entries: stages.hlsl -T lib_6_10 -DONE_STREAM -Qstrip_reflect
library.hlsl -T lib_6_3 -validator-version 1.3
library.hlsl -T lib_6_3 -validator-version 1.4
library.hlsl -T lib_6_6 -validator-version 1.7
library.hlsl -T lib_6_x -disable-payload-qualifiers
library: library.hlsl -T lib_6_8 -disable-payload-qualifiers -validator-version 1.8 -Qstrip_reflect`

func TestWhatDXCWrites(t *testing.T) {
	dxc, err := exec.LookPath(filepath.Join(filepath.Dir(os.Getenv("DXV")), "dxc"))
	if err != nil {
		t.Skip("dxc is neither beside $DXV nor on PATH")
	}
	for job := range strings.Lines(dxcJobs) {
		t.Run(strings.TrimSpace(job), func(t *testing.T) {
			args, path := strings.Fields(job), filepath.Join(t.TempDir(), "out.dxbc")
			name, kept := strings.CutSuffix(args[0], ":")
			if kept {
				args = args[1:]
			}
			command := exec.Command(dxc, append(args, "-Fo", path)...)
			command.Dir = "testdata"
			if said, err := command.CombinedOutput(); err != nil {
				t.Fatalf("%v: %s", err, said)
			}
			data := readFile(t, path)
			if kept && *update {
				writeTestdata(t, name+".dxbc", data)
			}
			checkWellFormed(t, data)
			checkLikeObj2yaml(t, data)
		})
	}
}

func writeTestdata(t *testing.T, name string, data []byte) {
	if err := os.WriteFile(filepath.Join("testdata", name), data, 0o600); err != nil {
		t.Fatal(err)
	}
}
