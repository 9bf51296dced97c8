package model

import (
	"reflect"

	"github.com/dxplay/dxplay/web/internal/wire"
	"github.com/dxplay/dxplay/web/internal/worker"
)

// A question is a call of a worker that is made again only when its argument changes.
type question[Argument, Reply any] struct {
	last    *Argument
	pending bool
}

// ask calls done only with the reply to the latest argument.
func (q *question[Argument, Reply]) ask(queue *worker.Queue, topic string, method wire.Method[Argument, Reply], argument Argument, done func(Reply, error)) {
	if reflect.DeepEqual(&argument, q.last) {
		return
	}
	q.last = &argument
	q.pending = true
	worker.Call(queue, topic, method, argument, func(reply Reply, err error) {
		if q.last == &argument {
			q.pending = false
			done(reply, err)
		}
	})
}

// forget drops the reply that the question waits for.
func (q *question[Argument, Reply]) forget() { *q = question[Argument, Reply]{} }
