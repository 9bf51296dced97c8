// Package parallel runs parts of one compile on several cores.
package parallel

import "sync"

// Run calls job with each number below n, all at once, and waits for them. Passes report faults by
// panicking, so the lowest job's panic goes on in the caller, as if the jobs had run in order.
func Run(n int, job func(i int)) {
	raised := make([]any, n)
	guarded := func(i int) {
		defer func() { raised[i] = recover() }()
		job(i)
	}
	var others sync.WaitGroup
	for i := 1; i < n; i++ {
		others.Go(func() { guarded(i) })
	}
	guarded(0)
	others.Wait()
	for _, value := range raised {
		if value != nil {
			panic(value)
		}
	}
}
