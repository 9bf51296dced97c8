package parallel

import (
	"slices"
	"testing"
)

func TestEveryJobEndsAndTheLowestPanicGoesOn(t *testing.T) {
	ran := make([]bool, 4)
	defer func() {
		if raised := recover(); raised != 1 || slices.Contains(ran, false) {
			t.Errorf("raised %v, ran %v", raised, ran)
		}
	}()
	Run(len(ran), func(i int) {
		if ran[i] = true; i%2 == 1 {
			panic(i)
		}
	})
}
