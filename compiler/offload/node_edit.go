package offload

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
)

// This file edits a pipeline file's YAML tree, which keeps its other keys and its comments.

func encodeYAML(document *yaml.Node) (string, error) {
	var text strings.Builder
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	err := errors.Join(encoder.Encode(document), encoder.Close())
	return text.String(), err
}

func flowList(items ...*yaml.Node) *yaml.Node {
	return &yaml.Node{Kind: yaml.SequenceNode, Style: yaml.FlowStyle, Content: items}
}

func number(n int) *yaml.Node { return scalar(strconv.Itoa(n)) }

// add appends an item to the list under a key, which may be absent or empty.
func add(n *yaml.Node, key string, item *yaml.Node) {
	if get(n, key).Kind != yaml.SequenceNode {
		set(n, key, &yaml.Node{Kind: yaml.SequenceNode})
	}
	list := get(n, key)
	list.Content = append(list.Content, item)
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
