package main

import (
	"errors"
	"fmt"

	playground "github.com/dxplay/dxplay"
)

// guessError says how to get a container for a shader whose semantics are a guess.
func guessError(proposal playground.Semantics) error {
	const cause = "no container is written, since the semantics are a guess"
	if proposal.Flags() == "" {
		return errors.New(cause + "; accept it with -guess-semantics")
	}
	return fmt.Errorf("%s; accept it with -guess-semantics, or correct these flags and add them:\n  %s", cause, proposal.Flags())
}
