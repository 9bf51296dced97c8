// Package wire carries calls from the page to its workers, and their replies.
//
// Both ends come from one build, so a value is sent as its fields in order, with no names or types.
// JSON would escape every byte of a shader, and encoding/gob would add much to the download.
package wire

import (
	"encoding/binary"
	"reflect"

	playground "github.com/dxplay/dxplay"
)

// A Method names a function of a worker, which takes a Call and gives a Reply.
// Both may hold booleans, integers, strings, and arrays, slices, pointers and structs of them.
type Method[Call, Reply any] byte

// EncodeCall returns the message that calls m.
func (m Method[Call, Reply]) EncodeCall(call Call) []byte {
	return encode([]byte{byte(m)}, reflect.ValueOf(call))
}

// DecodeReply reads the answer to such a message.
func (Method[Call, Reply]) DecodeReply(message []byte) (reply Reply) {
	(*decoder)(&message).decode(reflect.ValueOf(&reply).Elem())
	return reply
}

// A Service is the methods that a worker offers.
type Service map[byte]func(call []byte, report func(partial []byte)) []byte

// Offer adds m to a service.
func (m Method[Call, Reply]) Offer(s Service, answer func(Call) Reply) {
	m.OfferInParts(s, func(call Call, _ func(Reply)) Reply { return answer(call) })
}

// OfferInParts is Offer for a method that reports partial replies while it works.
func (m Method[Call, Reply]) OfferInParts(s Service, answer func(call Call, report func(Reply)) Reply) {
	s[byte(m)] = func(message []byte, report func([]byte)) []byte {
		var call Call
		(*decoder)(&message).decode(reflect.ValueOf(&call).Elem())
		reply := answer(call, func(partial Reply) { report(encode(nil, reflect.ValueOf(partial))) })
		return encode(nil, reflect.ValueOf(reply))
	}
}

// Answer returns the reply to a message, after it has reported any partial replies.
func (s Service) Answer(message []byte, report func(partial []byte)) []byte {
	return s[message[0]](message[1:], report)
}

// encode appends a value. Every number is a varint, and a pointer or a slice starts with whether it is nil.
func encode(out []byte, v reflect.Value) []byte {
	switch kind := v.Kind(); {
	case kind == reflect.Bool:
		return encodeBool(out, v.Bool())
	case v.CanInt():
		return binary.AppendVarint(out, v.Int())
	case v.CanUint():
		return binary.AppendVarint(out, int64(v.Uint()))
	case kind == reflect.String:
		return encodeString(out, v.String())
	case kind == reflect.Struct:
		for i := range v.NumField() {
			out = encode(out, v.Field(i))
		}
		return out
	case kind == reflect.Array:
		return encodeElements(out, v)
	case v.IsNil():
		return encodeBool(out, false)
	case kind == reflect.Pointer:
		return encode(encodeBool(out, true), v.Elem())
	}
	out = binary.AppendVarint(encodeBool(out, true), int64(v.Len()))
	if v.Type() == reflect.TypeFor[[]byte]() {
		return append(out, v.Bytes()...)
	}
	return encodeElements(out, v)
}

func encodeBool(out []byte, b bool) []byte {
	if b {
		return binary.AppendVarint(out, 1)
	}
	return binary.AppendVarint(out, 0)
}

func encodeString(out []byte, s string) []byte {
	return append(binary.AppendVarint(out, int64(len(s))), s...)
}

func encodeElements(out []byte, v reflect.Value) []byte {
	if origins, ok := reflect.TypeAssert[[]playground.Origin](v); ok {
		return encodeOrigins(out, origins)
	}
	for i := range v.Len() {
		out = encode(out, v.Index(i))
	}
	return out
}

// A decoder is the rest of a message.
type decoder []byte

func (d *decoder) number() int64 {
	n, size := binary.Varint(*d)
	*d = (*d)[size:]
	return n
}

func (d *decoder) bytes() []byte {
	size := d.number()
	data := (*d)[:size:size]
	*d = (*d)[size:]
	return data
}

// decode fills in a zero value with what encode wrote.
func (d *decoder) decode(v reflect.Value) {
	switch kind := v.Kind(); {
	case kind == reflect.Bool:
		v.SetBool(d.number() != 0)
	case v.CanInt():
		v.SetInt(d.number())
	case v.CanUint():
		v.SetUint(uint64(d.number()))
	case kind == reflect.String:
		v.SetString(string(d.bytes()))
	case kind == reflect.Struct:
		for i := range v.NumField() {
			d.decode(v.Field(i))
		}
	case kind == reflect.Array:
		d.decodeElements(v)
	case d.number() == 0: // a nil pointer or slice
	case kind == reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		d.decode(v.Elem())
	case v.Type() == reflect.TypeFor[[]byte]():
		v.SetBytes(d.bytes())
	default:
		length := int(d.number())
		v.Set(reflect.MakeSlice(v.Type(), length, length))
		d.decodeElements(v)
	}
}

func (d *decoder) decodeElements(v reflect.Value) {
	if origins, ok := reflect.TypeAssert[[]playground.Origin](v); ok {
		d.decodeOrigins(origins)
		return
	}
	for i := range v.Len() {
		d.decode(v.Index(i))
	}
}
