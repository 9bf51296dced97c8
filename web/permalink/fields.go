package permalink

import (
	"encoding/binary"
	"strconv"

	playground "github.com/dxplay/dxplay"
)

// A field ties a tag of the format to a part of the state.
type field struct {
	tag   uint64
	value value
}

// fields is the format: a tag is never reused or given another meaning, and a new option takes a new one.
func (s *State) fields() []field {
	r := &s.Request
	return []field{
		{1, text{&s.Version}},
		{2, text{&s.View}},
		{3, list{&s.Plugins}},
		{4, number{&s.WaveSize}},
		{5, text{&r.Triple}},
		{6, text{&r.Stage}},
		{7, text{&r.ShaderModel}},
		{8, text{&r.ValidatorVersion}},
		{9, text{&r.Entry}},
		{10, list{&r.Inputs}},
		{11, list{&r.Outputs}},
		{12, flag{&r.StripDebug}},
		{13, text{(*string)(&r.Signing)}},
		{14, flag{&r.WarningsAsErrors}},
		{15, emptyList{&r.Passes}},
		{16, list{&r.Passes}},
		{17, list{&r.Skip}},
		{18, text{&r.StopAfter}},
		{19, flag{&r.OnlyNeeded}},
		{20, flag{&r.Internalize}},
		{21, files{&r.Files}},
		{22, files{&r.Overrides}},
		{23, text{&s.Pipeline}},
		{24, flag{&r.VerifyEach}},
		{25, list{&r.PluginArgs}},
		{26, flag{&r.GuessSemantics}},
	}
}

// maxRecords bounds the memory that a link of nothing but empty items can take.
const maxRecords = 1 << 16

func (s *State) marshal() (out []byte, err error) {
	records := 0
	for _, f := range s.fields() {
		for _, item := range f.value.items() {
			out = appendSized(binary.AppendUvarint(out, f.tag), item)
			records++
		}
	}
	switch {
	case records > maxRecords:
		return nil, ErrTooLarge
	case records == 0:
		// The encoder gives an empty frame no checksum. Tag 0 means nothing.
		return []byte{0, 0}, nil
	}
	return out, nil
}

// unmarshal passes over tags that it does not know, which are a later version's options.
func unmarshal(data []byte) (State, error) {
	var s State
	fields := s.fields()
	for records := 0; len(data) > 0; records++ {
		if records == maxRecords {
			return State{}, ErrTooLarge
		}
		tag, n := binary.Uvarint(data)
		item, rest, ok := cutSized(data[max(n, 0):])
		if n <= 0 || !ok {
			return State{}, ErrDamaged
		}
		for _, f := range fields {
			if f.tag == tag && !f.value.add(item) {
				return State{}, ErrDamaged
			}
		}
		data = rest
	}
	if s.tooLarge() {
		return State{}, ErrTooLarge
	}
	return s, nil
}

func appendSized(out, item []byte) []byte {
	return append(binary.AppendUvarint(out, uint64(len(item))), item...)
}

func cutSized(data []byte) (item, rest []byte, ok bool) {
	size, n := binary.Uvarint(data)
	if n <= 0 || size > uint64(len(data)-n) {
		return nil, nil, false
	}
	end := n + int(size)
	return data[n:end:end], data[end:], true
}

// A value is written as one record for each of its items; a zero value has none.
type value interface {
	items() [][]byte
	// add takes one item back, and reports whether it is well formed.
	add(item []byte) bool
}

type (
	text   struct{ v *string }
	number struct{ v *int }
	flag   struct{ v *bool }
	list   struct{ v *[]string }
	// emptyList tells a list of nothing from no list.
	emptyList struct{ v *[]string }
	files     struct{ v *[]playground.File }
)

func itemIf(present bool, item string) [][]byte {
	if !present {
		return nil
	}
	return [][]byte{[]byte(item)}
}

func (t text) items() [][]byte { return itemIf(*t.v != "", *t.v) }

func (t text) add(item []byte) bool {
	*t.v = string(item)
	return true
}

func (n number) items() [][]byte { return itemIf(*n.v != 0, strconv.Itoa(*n.v)) }

func (n number) add(item []byte) bool {
	value, err := strconv.Atoi(string(item))
	*n.v = value
	return err == nil
}

func (f flag) items() [][]byte { return itemIf(*f.v, "") }

func (f flag) add([]byte) bool {
	*f.v = true
	return true
}

func (l list) items() (items [][]byte) {
	for _, s := range *l.v {
		items = append(items, []byte(s))
	}
	return items
}

func (l list) add(item []byte) bool {
	*l.v = append(*l.v, string(item))
	return true
}

func (l emptyList) items() [][]byte { return itemIf(*l.v != nil && len(*l.v) == 0, "") }

func (l emptyList) add([]byte) bool {
	*l.v = []string{}
	return true
}

func (f files) items() (items [][]byte) {
	for _, file := range *f.v {
		items = append(items, append(appendSized(nil, []byte(file.Name)), file.Data...))
	}
	return items
}

func (f files) add(item []byte) bool {
	name, data, ok := cutSized(item)
	*f.v = append(*f.v, playground.File{Name: string(name), Data: data})
	return ok
}
