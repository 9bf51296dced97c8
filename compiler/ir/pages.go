package ir

import "runtime"

const minPage, largePage, maxPage = 32, 1024, 8192

// pages hands out zeroed items from blocks that double in size, so that a small shader
// allocates little and a large one seldom.
type pages[T any] struct {
	page  []T
	used  int
	ahead chan []T // the next page, while another core prepares it
}

func (p *pages[T]) next() *T {
	if p.used == len(p.page) {
		p.grow(1)
	}
	p.used++
	return &p.page[p.used-1]
}

func (p *pages[T]) take(n int) []T {
	if n > largePage {
		return make([]T, n)
	}
	if p.used+n > len(p.page) {
		p.grow(n)
	}
	p.used += n
	return p.page[p.used-n : p.used : p.used]
}

func (p *pages[T]) nextSize() int { return max(minPage, min(2*len(p.page), maxPage)) }

func (p *pages[T]) grow(atLeast int) {
	if p.used = 0; p.ahead != nil {
		p.page, p.ahead = <-p.ahead, nil
	} else {
		p.page = make([]T, max(atLeast, p.nextSize()))
	}
	if len(p.page) >= largePage && runtime.GOMAXPROCS(0) > 1 {
		p.ahead = make(chan []T, 1)
		go touchPage(p.nextSize(), p.ahead)
	}
}

// touchPage writes to fresh memory, so that the system's page faults, a quarter of a large
// compile's time, do not hold the compile up.
func touchPage[T any](size int, done chan<- []T) {
	page := make([]T, size)
	var zero T
	for i := 0; i < size; i += 8 {
		page[i] = zero
	}
	done <- page
}
