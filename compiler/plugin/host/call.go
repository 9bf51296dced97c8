package host

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/dxplay/dxplay/compiler/internal/protocol"
)

// The limits on what one call writes.
const (
	replyLimit = 128 << 20
	logLimit   = 1 << 20
)

// timeLimitFor grows with the call, because reading a large module takes a plugin seconds.
func (h *Host) timeLimitFor(call []byte) time.Duration {
	const bytesPerLimit = 4 << 20
	return h.timeLimit * time.Duration(1+len(call)/bytesPerLimit)
}

// A Plugin is one that has been loaded.
type Plugin struct {
	protocol.Manifest
	File string // empty for one that runs in process

	args  []string
	serve func(call []byte, out, log io.Writer) error
}

// call sends one message, and fills reply. It returns the text after the reply. An error reads on from the plugin's name.
func (h *Host) call(p *Plugin, call protocol.Call, text string, reply any) (string, error) {
	var message bytes.Buffer
	call.Args = p.args
	if err := protocol.Write(&message, call, text); err != nil {
		return "", err
	}
	out, log := cappedBuffer{limit: replyLimit}, cappedBuffer{limit: logLimit}
	err := p.serve(message.Bytes(), &out, &log)
	if log.overflowed {
		log.data = fmt.Appendf(log.data, "\n(cut at the limit of %d MiB)\n", logLimit>>20)
	}
	h.log.Write(log.data)
	switch {
	case errors.Is(err, protocol.ErrTimeLimit):
		return "", fmt.Errorf("was stopped at the time limit of %v", h.timeLimitFor(message.Bytes()))
	case err != nil && bytes.Contains(log.data, []byte("out of memory")):
		return "", fmt.Errorf("needs more than the limit of %d MiB of memory", protocol.MemoryLimit>>20)
	case err != nil:
		return "", fmt.Errorf("crashed: %w", err)
	case out.overflowed:
		return "", fmt.Errorf("wrote more than the limit of %d MiB", replyLimit>>20)
	}
	text, err = protocol.Read(out.data, reply)
	if err != nil {
		return "", fmt.Errorf("did not answer as a plugin does (in Go, main must call plugin.Main): %w", err)
	}
	return text, nil
}

// A cappedBuffer drops what comes after its limit.
type cappedBuffer struct {
	data       []byte
	limit      int
	overflowed bool
}

func (b *cappedBuffer) Write(p []byte) (int, error) {
	room := b.limit - len(b.data)
	b.overflowed = b.overflowed || len(p) > room
	b.data = append(b.data, p[:min(len(p), room)]...)
	return len(p), nil
}
