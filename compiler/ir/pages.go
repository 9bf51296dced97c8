package ir

// The sizes of a page, in items.
const (
	minPage = 32
	maxPage = 8192
)

// maxShared is the longest run of items that shares a page with others.
const maxShared = 1024

// pages is an arena. It hands out zeroed items from pages that double in size, so that a small shader
// allocates little and a large one seldom. Nothing is freed before the whole module is.
type pages[T any] struct {
	page []T
	used int
}

// next returns one item.
func (p *pages[T]) next() *T {
	if p.used == len(p.page) {
		p.turn(1)
	}
	p.used++
	return &p.page[p.used-1]
}

// take returns n items in a row.
func (p *pages[T]) take(n int) []T {
	if n > maxShared {
		return make([]T, n)
	}
	if p.used+n > len(p.page) {
		p.turn(n)
	}
	p.used += n
	return p.page[p.used-n : p.used : p.used]
}

// turn starts a page of at least n items.
func (p *pages[T]) turn(n int) {
	p.page = make([]T, max(n, minPage, min(2*len(p.page), maxPage)))
	p.used = 0
}
