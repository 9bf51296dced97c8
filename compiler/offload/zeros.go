package offload

import "strings"

// WithZeros returns a pipeline file in which every third value that a buffer lists is zero.
// It returns the file as it is if that cannot be edited.
func WithZeros(text string) string {
	edited := text
	for _, buffer := range ReadForm(text).Buffers {
		resources := strings.Split(buffer.Data, ";")
		for i, resource := range resources {
			values := strings.Split(resource, ",")
			for j := 2; j < len(values); j += 3 {
				values[j] = "0"
			}
			resources[i] = strings.Join(values, ",")
		}
		var err error
		edited, err = Edit{Pipeline: edited, Field: DataField, Buffer: buffer.Name, Values: strings.Join(resources, ";")}.Apply()
		if err != nil {
			return text
		}
	}
	return edited
}
