package compiler

import (
	"errors"

	"github.com/dxplay/dxplay/compiler/ir"
)

// link reads the request's files into one module. After an error the module, if there is one, resolves its positions.
func link(request *Request) (*ir.Module, error) {
	if len(request.Files)+len(request.Overrides) > 1 {
		return nil, errors.New("linking several files is not supported")
	}
	return load(request.Files[0])
}
