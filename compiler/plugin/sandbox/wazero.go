//go:build !js

package sandbox

import (
	"bytes"
	"context"
	"errors"
	"io"
	"runtime"
	"strings"
	"time"

	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/experimental"
	"github.com/tetratelabs/wazero/imports/wasi_snapshot_preview1"
	"github.com/tetratelabs/wazero/sys"

	"github.com/dxplay/dxplay/compiler/internal/protocol"
)

// An engine is never closed, since another goroutine may be running it. The collector frees its code.
type engine struct {
	runtime wazero.Runtime
	module  wazero.CompiledModule
}

func (e *engine) compile(file []byte, cacheDir string) (err error) {
	config := wazero.NewRuntimeConfig().WithCloseOnContextDone(true).WithDebugInfoEnabled(false)
	if cacheDir != "" {
		// A folder that cannot be made costs only time.
		if cache, err := wazero.NewCompilationCacheWithDir(cacheDir); err == nil {
			config = config.WithCompilationCache(cache)
		}
	}
	ctx := experimental.WithCompilationWorkers(context.Background(), runtime.GOMAXPROCS(0))
	e.runtime = wazero.NewRuntimeWithConfig(ctx, config)
	if _, err := wasi_snapshot_preview1.Instantiate(ctx, e.runtime); err != nil {
		return err
	}
	e.module, err = e.runtime.CompileModule(ctx, file)
	return err
}

// run relies on wazero's defaults: no files, sockets or environment, and clocks that step 1 ms at each reading.
func (e *engine) run(stdin []byte, stdout, stderr io.Writer, limit time.Duration) (status int, err error) {
	ctx, cancel := context.WithTimeout(context.Background(), limit)
	defer cancel()
	config := wazero.NewModuleConfig().WithName("").WithArgs("plugin").WithRandSource(fixedBytes{}).
		WithStdin(bytes.NewReader(stdin)).WithStdout(stdout).WithStderr(stderr)
	instance, err := e.runtime.InstantiateModule(ctx, e.module, config)
	var exit *sys.ExitError
	switch {
	case err == nil:
		return 0, instance.Close(ctx)
	case errors.Is(err, context.DeadlineExceeded):
		return 0, protocol.ErrTimeLimit
	case errors.As(err, &exit):
		return int(exit.ExitCode()), nil
	}
	trap, _, _ := strings.Cut(err.Error(), "\n") // the rest is a stack of function numbers
	return 0, errors.New(trap)
}

// fixedBytes is the randomness, which decides the order of a Go plugin's maps. The page's glue gives the same.
type fixedBytes struct{}

func (fixedBytes) Read(p []byte) (int, error) {
	for i := range p {
		p[i] = byte(i + 1)
	}
	return len(p), nil
}
