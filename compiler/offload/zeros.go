package offload

import "go.yaml.in/yaml/v3"

// WithZeros returns a pipeline file in which every third value that a buffer lists is zero.
func WithZeros(file string) (string, error) {
	document, err := parseYAML(file)
	if err != nil {
		return "", err
	}
	for _, buffer := range get(document.Content[0], "Buffers").Content {
		addZeros(get(buffer, "Data"))
	}
	return encodeYAML(document)
}

// addZeros takes a list of values, or a list of those for the resources of an array.
func addZeros(list *yaml.Node) {
	for i, item := range list.Content {
		if item.Kind == yaml.SequenceNode {
			addZeros(item)
		} else if i%3 == 2 {
			list.Content[i] = scalar("0")
		}
	}
}
