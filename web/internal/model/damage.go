package model

import playground "github.com/dxplay/dxplay"

// A flaw is a run of bytes that a finding blames.
type flaw struct {
	start, end int
	message    string
}

// damage is the flaws of a file, in the order of its findings.
type damage []flaw

// damageOf returns nil for no verdict.
func damageOf(verdict *playground.Verdict) (d damage) {
	if verdict == nil {
		return nil
	}
	for _, finding := range verdict.Findings {
		for _, at := range finding.Bytes {
			d = append(d, flaw{at.Offset, at.Offset + at.Size, finding.Message})
		}
	}
	return d
}

// within returns the message of the first flaw that touches the bytes from start to end, or "".
func (d damage) within(start, end int) string {
	return find(d, func(f flaw) bool { return f.start < end && start < f.end }).message
}

// nextEdge returns the first place after start where a flaw starts or ends, or limit if that comes sooner.
func (d damage) nextEdge(start, limit int) int {
	for _, f := range d {
		for _, edge := range [...]int{f.start, f.end} {
			if edge > start {
				limit = min(limit, edge)
			}
		}
	}
	return limit
}
