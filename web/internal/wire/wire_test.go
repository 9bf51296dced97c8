package wire

import (
	"math"
	"reflect"
	"testing"

	playground "github.com/dxplay/dxplay"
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
	Origins       []playground.Origin
}

func TestValuesSurviveBothWays(t *testing.T) {
	want := sample{
		Flag: true, Signed: -5, Unsigned: math.MaxUint64, Text: "a\xffé", Bytes: []byte{0, 255},
		Empty: []string{}, Triple: [3]int{1, 2, 3}, Next: &sample{Text: "next"}, Others: []sample{{}, {Signed: 7}},
		Origins: []playground.Origin{{}, {File: "a.ll"}, {File: "a.ll"}, {File: "b.ll"}, {}},
	}
	// A field that is added to Origin gets a value too, so the test fails until it is sent.
	origin := reflect.ValueOf(&want.Origins[1]).Elem()
	for i := range origin.NumField() {
		if field := origin.Field(i); field.IsZero() {
			field.SetInt(int64(1000 + i))
		}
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
