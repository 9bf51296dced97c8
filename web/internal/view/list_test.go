package view

import "testing"

func TestListTooTallForABrowserStillReachesItsEnd(t *testing.T) {
	l := list{rows: 8 << 20, height: 410}
	l.scrolledTo(l.scrollRange())
	if l.scrollRange() > maxListHeight || l.first+l.wholeRows() != l.rows {
		t.Errorf("scrolling %d pixels reaches row %d", l.scrollRange(), l.first)
	}
}
