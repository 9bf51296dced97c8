package permalink

import playground "github.com/dxplay/dxplay"

// BaselineFor returns shader A of the state's comparison, given shader B. The state must have a Baseline.
// One that has no files of its own is B's files under other options.
func (s *State) BaselineFor(b playground.Request) playground.Request {
	a := *s.Baseline
	if len(a.Files) == 0 {
		a.Files, a.Overrides = b.Files, b.Overrides
	}
	return a
}

// A baseline is a request as one record, which holds the records of a state that has nothing else.
type baseline struct {
	request  **playground.Request
	isNested bool // a baseline has none of its own
}

func (b baseline) records() []string {
	if *b.request == nil {
		return nil
	}
	// Too many records give an empty one, which is refused where it is read.
	record, _ := (&State{Request: **b.request}).marshal()
	return []string{string(record)}
}
