package wire

import (
	"encoding/binary"

	playground "github.com/dxplay/dxplay"
)

// A reply has an origin for each instruction. They are the only values numerous enough to be worth sending without reflection.

// encodeOrigins writes a file's name only where it differs from the one before.
func encodeOrigins(out []byte, origins []playground.Origin) []byte {
	file := ""
	for _, origin := range origins {
		out = encodeBool(out, origin.File != file)
		if origin.File != file {
			file = origin.File
			out = encodeString(out, file)
		}
		out = binary.AppendVarint(out, int64(origin.Line))
		out = binary.AppendVarint(out, int64(origin.InputLine))
		out = binary.AppendVarint(out, int64(origin.Instruction))
	}
	return out
}

func (d *decoder) decodeOrigins(origins []playground.Origin) {
	file := ""
	for i := range origins {
		if d.number() != 0 {
			file = string(d.bytes())
		}
		origins[i] = playground.Origin{File: file, Line: int(d.number()), InputLine: int(d.number()), Instruction: int(d.number())}
	}
}
