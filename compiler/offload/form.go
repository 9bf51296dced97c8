package offload

import (
	"errors"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// A Form is the few values of a pipeline file that the page has fields for. Edits go into the file,
// which stays the one record of a run, with its other keys and its comments.
type Form struct {
	Groups  string
	Buffers []FormBuffer // all but those that hold expected values
}

// A FormBuffer lists a buffer's values before the run, and those expected after it.
type FormBuffer struct {
	Name, Data, Expected string
	Fill                 string // the one value of a buffer that lists none
}

// A Field is one kind of field in a Form.
type Field int

// The kinds of field.
const (
	GroupsField Field = iota
	DataField
	ExpectedField
)

// An Edit gives a field new values.
type Edit struct {
	Pipeline string
	Field    Field
	Buffer   string
	Values   string
}

// parseForForm asks only for a mapping, so that a file with other faults can still be edited.
func parseForForm(text string) (*yaml.Node, error) {
	document, err := parseYAML(text)
	if err == nil && document.Content[0].Kind != yaml.MappingNode {
		return nil, errors.New("this is not a pipeline file")
	}
	return document, err
}

// ReadForm returns the fields for a pipeline file, or none if it is not YAML.
func ReadForm(text string) (form Form) {
	document, err := parseForForm(text)
	if err != nil {
		return form
	}
	root := document.Content[0]
	form.Groups = joined(get(get(root, "DispatchParameters"), "DispatchGroupCount"))
	for _, buffer := range get(root, "Buffers").Content {
		name := get(buffer, "Name").Value
		if find(get(root, "Results"), "Expected", name).IsZero() {
			expected := find(get(root, "Buffers"), "Name", get(find(get(root, "Results"), "Actual", name), "Expected").Value)
			form.Buffers = append(form.Buffers, FormBuffer{
				Name: name, Data: joined(get(buffer, "Data")), Expected: joined(get(expected, "Data")),
				Fill: get(buffer, "FillValue").Value,
			})
		}
	}
	return form
}

// Apply returns the pipeline file with one field changed.
func (edit Edit) Apply() (string, error) {
	document, err := parseForForm(edit.Pipeline)
	if err != nil {
		return "", err
	}
	root := document.Content[0]
	buffer := find(get(root, "Buffers"), "Name", edit.Buffer)
	switch {
	case edit.Field == GroupsField:
		set(root, "DispatchParameters", newMapping("DispatchGroupCount", values(edit.Values)))
	case buffer.IsZero():
		return "", errors.New("the pipeline file has no buffer named " + edit.Buffer)
	case edit.Field == DataField:
		setData(buffer, edit.Values)
	default:
		setExpected(root, buffer, edit.Values)
	}
	var text strings.Builder
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	err = errors.Join(encoder.Encode(document), encoder.Close())
	return text.String(), err
}

// setData leaves a buffer as it is if there are no values, since it cannot be empty.
func setData(buffer *yaml.Node, text string) {
	if data := values(text); len(data.Content) > 0 {
		remove(buffer, "FillSize")
		remove(buffer, "FillValue")
		set(buffer, "Data", data)
	}
}

// setExpected changes the buffer's check, adds one, or with no values takes it away.
func setExpected(root, buffer *yaml.Node, text string) {
	name := get(buffer, "Name").Value
	buffers, results := get(root, "Buffers"), get(root, "Results")
	result := find(results, "Actual", name)
	expectedName := get(result, "Expected").Value
	expected := find(buffers, "Name", expectedName)
	switch {
	case len(values(text).Content) == 0:
		drop(results, result)
		if find(results, "Expected", expectedName).IsZero() {
			drop(buffers, expected)
		}
		return
	case result.IsZero() || expected.IsZero():
		expectedName = "Expected" + name
		for !find(buffers, "Name", expectedName).IsZero() {
			expectedName += "_"
		}
		expected = newMapping("Name", scalar(expectedName))
		for _, key := range []string{"Format", "Channels", "Stride", "ArraySize", "OutputProps"} {
			if value := get(buffer, key); !value.IsZero() {
				set(expected, key, value)
			}
		}
		buffers.Content = append(buffers.Content, expected)
		drop(results, result)
		set(root, "Results", &yaml.Node{Kind: yaml.SequenceNode, Content: append(results.Content, exactResult(name, expectedName))})
	}
	setData(expected, text)
}

func exactResult(actual, expected string) *yaml.Node {
	result := newMapping("Result", scalar(actual))
	set(result, "Rule", scalar("BufferExact"))
	set(result, "Actual", scalar(actual))
	set(result, "Expected", scalar(expected))
	return result
}

// values reads a list with commas or spaces in it. Semicolons part the lists of a resource array.
func values(text string) *yaml.Node {
	list := &yaml.Node{Kind: yaml.SequenceNode, Style: yaml.FlowStyle}
	if parts := strings.Split(text, ";"); len(parts) > 1 {
		for _, part := range parts {
			list.Content = append(list.Content, values(part))
		}
		return list
	}
	for value := range strings.FieldsSeq(strings.NewReplacer(",", " ", "[", " ", "]", " ").Replace(text)) {
		list.Content = append(list.Content, scalar(value))
	}
	return list
}

// joined writes a list as values reads it.
func joined(list *yaml.Node) string {
	items := make([]string, len(list.Content))
	separator := ", "
	for i, item := range list.Content {
		items[i] = item.Value
		if item.Kind == yaml.SequenceNode {
			items[i] = joined(item)
			separator = "; "
		}
	}
	return strings.Join(items, separator)
}

func scalar(text string) *yaml.Node { return &yaml.Node{Kind: yaml.ScalarNode, Value: text} }

func newMapping(key string, value *yaml.Node) *yaml.Node {
	return &yaml.Node{Kind: yaml.MappingNode, Content: []*yaml.Node{scalar(key), value}}
}

// keyIndex returns -1 if n is not a mapping with that key.
func keyIndex(n *yaml.Node, key string) int {
	for i := 0; n.Kind == yaml.MappingNode && i < len(n.Content); i += 2 {
		if n.Content[i].Value == key {
			return i
		}
	}
	return -1
}

// get returns the value of a key, or a zero node.
func get(n *yaml.Node, key string) *yaml.Node {
	if i := keyIndex(n, key); i >= 0 {
		return n.Content[i+1]
	}
	return &yaml.Node{}
}

func set(n *yaml.Node, key string, value *yaml.Node) {
	if i := keyIndex(n, key); i >= 0 {
		n.Content[i+1] = value
	} else {
		n.Content = append(n.Content, scalar(key), value)
	}
}

func remove(n *yaml.Node, key string) {
	if i := keyIndex(n, key); i >= 0 {
		n.Content = slices.Delete(n.Content, i, i+2)
	}
}

// find returns the first item of a list whose key has the value, or a zero node.
func find(list *yaml.Node, key, value string) *yaml.Node {
	for _, item := range list.Content {
		if list.Kind == yaml.SequenceNode && value != "" && get(item, key).Value == value {
			return item
		}
	}
	return &yaml.Node{}
}

func drop(list, item *yaml.Node) {
	list.Content = slices.DeleteFunc(list.Content, func(n *yaml.Node) bool { return n == item })
}
