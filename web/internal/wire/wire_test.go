package wire

import (
	"math"
	"reflect"
	"testing"
)

type sample struct {
	Flag          bool
	Signed        int
	Unsigned      uint64
	Text          string
	Bytes         []byte
	Absent, Empty []string
	Triple        [3]int
	Next          *sample
	Others        []sample
}

func TestValuesSurviveBothWays(t *testing.T) {
	want := sample{
		Flag: true, Signed: -5, Unsigned: math.MaxUint64, Text: "a\xffé", Bytes: []byte{0, 255},
		Empty: []string{}, Triple: [3]int{1, 2, 3}, Next: &sample{Text: "next"}, Others: []sample{{}, {Signed: 7}},
	}
	const echo, count = Method[sample, sample](0), Method[sample, int](1)
	service := Service{}
	echo.Offer(service, func(s sample) sample { return s })
	count.Offer(service, func(s sample) int { return len(s.Others) })
	if got := echo.DecodeReply(service.Answer(echo.EncodeCall(want), nil)); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if got := count.DecodeReply(service.Answer(count.EncodeCall(want), nil)); got != 2 {
		t.Errorf("the second method gave %d, want 2", got)
	}
}
