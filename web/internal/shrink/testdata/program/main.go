// Program leaves and resumes its functions in each way that Go has, and prints what they compute.
package main

import (
	"iter"
	"os"
	"runtime"
	"slices"
	"strconv"
)

func say(n int) { os.Stdout.WriteString(strconv.Itoa(n) + "\n") }

// collatz has a loop, a switch and branches both ways.
func collatz(n int) (steps int) {
	for ; n != 1; steps++ {
		switch n % 4 {
		case 0, 2:
			n /= 2
		default:
			n = 3*n + 1
		}
	}
	return steps
}

// deep grows the stack, and has the collector walk all of it.
func deep(n int, total *int) {
	if n == 0 {
		runtime.GC()
		return
	}
	below := 0
	deep(n-1, &below)
	*total = below + n
}

func recovered(list []int, index int) (n int) {
	defer func() {
		if recover() != nil {
			n = -1
		}
	}()
	return list[index]
}

func squares(yield func(int) bool) {
	for n := 1; yield(n * n); n++ {
		runtime.Gosched()
	}
}

// frames prints the stack from within a function of the standard library.
func frames(int) bool {
	callers := make([]uintptr, 3)
	list := runtime.CallersFrames(callers[:runtime.Callers(1, callers)])
	for more := true; more; {
		var frame runtime.Frame
		frame, more = list.Next()
		os.Stdout.WriteString(frame.Function + " " + strconv.FormatBool(frame.Line > 0) + "\n")
	}
	return true
}

var indexFunc = slices.IndexFunc[[]int] // not inlined

func main() {
	say(collatz(27))
	total := 0
	deep(500, &total)
	say(total)
	say(recovered([]int{5}, 0))
	say(recovered([]int{5}, 1))

	results := make(chan int)
	go func() {
		next, stop := iter.Pull(squares)
		defer stop()
		for range 3 {
			n, _ := next()
			results <- n
		}
		close(results)
	}()
	for n := range results {
		say(n)
	}
	indexFunc([]int{0}, frames)
}
