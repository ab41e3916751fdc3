package link

import (
	"slices"
	"sync"
)

// What a queue holds at most.
const (
	maxDatagrams    = 128
	maxMessages     = 1024
	maxMessageBytes = 2 << 20
)

// queue carries packets from one goroutine to another, in order. When it is full it drops
// its oldest datagram, which is stale by then. A message cannot be dropped, so one too many
// ends the queue.
type queue struct {
	datagramLimit int
	byteLimit     int
	changed       chan struct{}

	mu        sync.Mutex
	packets   []Packet
	datagrams int
	bytes     int
	err       error
}

func newQueue(datagramLimit, byteLimit int) *queue {
	return &queue{datagramLimit: datagramLimit, byteLimit: byteLimit, changed: make(chan struct{}, 1)}
}

// push reports whether the queue is still open.
func (q *queue) push(p Packet) bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	defer q.signal()
	switch {
	case q.err != nil:
		return false
	case p.Reliable:
		q.bytes += len(p.Data)
		if q.bytes > q.byteLimit || len(q.packets)-q.datagrams >= maxMessages {
			q.packets, q.err = nil, ErrBacklog
			return false
		}
	case q.datagrams == q.datagramLimit:
		oldest := slices.IndexFunc(q.packets, func(p Packet) bool { return !p.Reliable })
		q.packets = slices.Delete(q.packets, oldest, oldest+1)
	default:
		q.datagrams++
	}
	q.packets = append(q.packets, p)
	return true
}

func (q *queue) pop() (Packet, bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if len(q.packets) == 0 {
		return Packet{}, false
	}
	p := q.packets[0]
	q.packets = slices.Delete(q.packets, 0, 1)
	if p.Reliable {
		q.bytes -= len(p.Data)
	} else {
		q.datagrams--
	}
	return p, true
}

// wait is pop for a goroutine that may block. It reports false once the queue is drained.
func (q *queue) wait() (Packet, bool) {
	for q.drained() == nil {
		if p, ok := q.pop(); ok {
			return p, true
		}
		<-q.changed
	}
	return Packet{}, false
}

// end takes no more packets. Those already queued can still be popped.
func (q *queue) end(err error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.err == nil {
		q.err = err
	}
	q.signal()
}

// drained returns why the queue ended, once it is empty too.
func (q *queue) drained() error {
	q.mu.Lock()
	defer q.mu.Unlock()
	if len(q.packets) > 0 {
		return nil
	}
	return q.err
}

func (q *queue) signal() {
	select {
	case q.changed <- struct{}{}:
	default:
	}
}
