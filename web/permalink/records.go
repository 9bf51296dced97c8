package permalink

import (
	"cmp"
	"encoding/binary"
	"slices"
	"strconv"

	playground "github.com/dxplay/dxplay"
	"github.com/dxplay/dxplay/compiler/offload"
)

// maxRecords bounds the memory that a link of nothing but empty items can take.
const maxRecords = 1 << 16

// A field ties a tag of the format to a part of the state.
type field struct {
	tag   uint64
	value any // a pointer
}

// An emptyList tells a list of nothing from no list, neither of which has items to write.
type emptyList []string

// fields lists the tags, apart from the baseline's.
func (s *State) fields() []field {
	fields := []field{
		{1, &s.Version},
		{2, &s.View},
		{3, &s.Plugins},
		{4, &s.WaveSize},
		{23, &s.Pipeline},
		{64, &s.File},
		{65, &s.Selection},
		{66, &s.Pass},
		{80, &s.Settings},
		{81, &s.Textures},
		{82, &s.Thread},
		{83, &s.Step},
		{84, &s.SecondInputs},
		{85, &s.SecondOutputs},
	}
	return append(fields, requestFields(&s.Request)...)
}

// requestFields lists the tags of a request. Those of its options come from their table.
func requestFields(r *playground.Request) []field {
	fields := []field{
		{15, (*emptyList)(&r.Passes)},
		{21, &r.Files},
	}
	for _, option := range playground.Options() {
		if option.Tag != 0 {
			fields = append(fields, field{option.Tag, option.Field(r)})
		}
	}
	return fields
}

// records returns the contents of the field's records: one for each item of a list, and none for a zero value.
func (f field) records() (records []string) {
	switch value := f.value.(type) {
	case *string:
		if *value != "" {
			return []string{*value}
		}
	case *int:
		if *value != 0 {
			return []string{strconv.Itoa(*value)}
		}
	case *bool:
		if *value {
			return []string{""}
		}
	case *emptyList:
		if *value != nil && len(*value) == 0 {
			return []string{""}
		}
	case *[]string:
		return *value
	case *[]playground.File:
		for _, file := range *value {
			records = append(records, sized(file.Name)+string(file.Data))
		}
	case *[]offload.Setting:
		for _, setting := range *value {
			records = append(records, sized(string(setting.Field))+sized(setting.Buffer)+sized(setting.Variable)+setting.Values)
		}
	}
	return records
}

// read takes one record back, and reports whether it is well formed.
func (f field) read(record []byte) bool {
	switch value := f.value.(type) {
	case *string:
		*value = string(record)
	case *int:
		number, err := strconv.Atoi(string(record))
		*value = number
		return err == nil
	case *bool:
		*value = true
	case *emptyList:
		*value = emptyList{}
	case *[]string:
		*value = append(*value, string(record))
	case *[]playground.File:
		name, data, ok := cutSized(record)
		*value = append(*value, playground.File{Name: string(name), Data: data})
		return ok
	case *[]offload.Setting:
		kind, rest, _ := cutSized(record)
		buffer, rest, _ := cutSized(rest)
		variable, values, ok := cutSized(rest) // which fails too if an earlier one did
		*value = append(*value, offload.Setting{Field: offload.Field(kind), Buffer: string(buffer), Variable: string(variable), Values: string(values)})
		return ok
	}
	return true
}

// marshal writes the records in the order of their tags.
func (s *State) marshal() (out []byte, err error) {
	count := 0
	fields := s.fields()
	if s.Baseline != nil {
		fields = append(fields, baselineFields(new(true), s.Baseline)...)
	}
	slices.SortFunc(fields, func(a, b field) int { return cmp.Compare(a.tag, b.tag) })
	for _, f := range fields {
		for _, record := range f.records() {
			out = binary.AppendUvarint(out, f.tag)
			out = binary.AppendUvarint(out, uint64(len(record)))
			out = append(out, record...)
			count++
		}
	}
	switch {
	case count > maxRecords:
		return nil, ErrTooLarge
	case count == 0:
		// The encoder gives an empty frame no checksum. Tag 0 means nothing.
		return []byte{0, 0}, nil
	}
	return out, nil
}

// unmarshal passes over tags that it does not know, which are a later version's options.
func unmarshal(data []byte) (State, error) {
	var s State
	var baseline playground.Request
	hasBaseline := false
	fields := append(s.fields(), baselineFields(&hasBaseline, &baseline)...)
	for count := 0; len(data) > 0; count++ {
		if count == maxRecords {
			return State{}, ErrTooLarge
		}
		tag, n := binary.Uvarint(data)
		record, rest, ok := cutSized(data[max(n, 0):])
		if n <= 0 || !ok {
			return State{}, ErrDamaged
		}
		i := slices.IndexFunc(fields, func(f field) bool { return f.tag == tag })
		if i >= 0 && !fields[i].read(record) {
			return State{}, ErrDamaged
		}
		data = rest
	}
	if hasBaseline {
		s.Baseline = &baseline
	}
	if s.tooLarge() {
		return State{}, ErrTooLarge
	}
	return s, nil
}

// sized puts an item's length before it.
func sized(item string) string { return string(binary.AppendUvarint(nil, uint64(len(item)))) + item }

// cutSized reads what sized wrote.
func cutSized(data []byte) (item, rest []byte, ok bool) {
	size, n := binary.Uvarint(data)
	if n <= 0 || size > uint64(len(data)-n) {
		return nil, nil, false
	}
	end := n + int(size)
	return data[n:end:end], data[end:], true
}
