package permalink

import (
	_ "embed"
	"errors"

	"github.com/klauspost/compress/zstd"

	playground "github.com/dxplay/dxplay"
)

// dictionary is part of format version 1: links in the wild depend on its every byte.
//
//go:embed dictionary-v1.txt
var dictionary []byte

const (
	// frameMagic starts every zstd frame, so a link leaves it out.
	frameMagic = "\x28\xb5\x2f\xfd"
	// maxFieldsSize leaves room for run data and options beside the largest input.
	maxFieldsSize = playground.MaxInputSize + 16<<20
	windowSize    = 1 << 20
)

func compress(fields []byte) ([]byte, error) {
	if len(fields) > maxFieldsSize {
		return nil, ErrTooLarge
	}
	// The best level would save a twentieth, and take 70 MB that a browser tab never gives back.
	encoder, err := zstd.NewWriter(nil, zstd.WithEncoderDictRaw(0, dictionary), zstd.WithEncoderLevel(zstd.SpeedBetterCompression),
		zstd.WithWindowSize(windowSize), zstd.WithEncoderCRC(true), zstd.WithEncoderConcurrency(1))
	if err != nil {
		return nil, err
	}
	return encoder.EncodeAll(fields, nil)[len(frameMagic):], nil
}

// decompress insists on a checksum, which is how a link that was cut short or mistyped is found out.
func decompress(packed []byte) ([]byte, error) {
	decoder, err := zstd.NewReader(nil, zstd.WithDecoderDictRaw(0, dictionary),
		zstd.WithDecoderMaxMemory(maxFieldsSize), zstd.WithDecoderConcurrency(1))
	if err != nil {
		return nil, err
	}
	defer decoder.Close()
	frame := append([]byte(frameMagic), packed...)
	var header zstd.Header
	if header.Decode(frame) != nil || !header.HasCheckSum {
		return nil, ErrDamaged
	}
	fields, err := decoder.DecodeAll(frame, nil)
	switch {
	case errors.Is(err, zstd.ErrDecoderSizeExceeded):
		return nil, ErrTooLarge
	case err != nil:
		return nil, ErrDamaged
	}
	return fields, nil
}
