package sandbox

import (
	"bytes"
	"strings"
	"testing"
)

var memories = map[string]string{
	"\x05\x03\x01\x00\x02":                 "\x05\x05\x01\x01\x02\x80\x40",
	"\x05\x04\x01\x01\x02\x09":             "\x05\x04\x01\x01\x02\x09",
	"\x05\x06\x01\x01\x02\x80\x80\x04":     "\x05\x05\x01\x01\x02\x80\x40",
	"\x05\x83\x80\x80\x80\x00\x01\x00\x02": "\x05\x05\x01\x01\x02\x80\x40", // as Go pads sizes
	"\x05\x04\x01\x00\x81\x40":             "starts with more than the limit",
	"\x05\x05\x02\x00\x01\x00\x01":         "exactly one memory",
	"\x05\x04\x01\x03\x01\x01":             "exactly one memory",
	"\x05\x7f":                             "cut short",
	"":                                     "no memory",
}

func TestLimitMemory(t *testing.T) {
	const before, after = header + "\x00\x02\x01a", "\x07\x01\x00"
	for section, want := range memories {
		got, err := limitMemory([]byte(before + section + after))
		if err != nil && !strings.Contains(err.Error(), want) || err == nil && string(got) != before+want+after {
			t.Errorf("%q gives %q, %v; want %q", section, got, err, want)
		}
	}
}

func FuzzLimitMemory(f *testing.F) {
	for section := range memories {
		f.Add([]byte(header + section))
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		if once, err := limitMemory(file); err == nil {
			if twice, err := limitMemory(once); err != nil || !bytes.Equal(once, twice) {
				t.Errorf("%q becomes %q, %v", once, twice, err)
			}
		}
	})
}
