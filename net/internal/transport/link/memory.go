package link

import "time"

// Pair returns the two ends of a link within the process. It needs no socket and no goroutine.
func Pair() (Link, Link) {
	there, back := newQueue(maxDatagrams, maxMessageBytes), newQueue(maxDatagrams, maxMessageBytes)
	return &memory{in: back, out: there}, &memory{in: there, out: back}
}

type memory struct{ in, out *queue }

func (m *memory) Send(p Packet) {
	if !m.out.push(p) {
		m.in.end(ErrClosed)
	}
}

func (m *memory) Receive(time.Time) (Packet, bool) { return m.in.pop() }
func (m *memory) Ready() bool                      { return true }
func (m *memory) Err() error                       { return m.in.drained() }
func (m *memory) Peer() Peer                       { return Peer{Transport: Memory} }

func (m *memory) Close() <-chan struct{} {
	m.out.end(ErrClosed)
	m.in.end(ErrClosed)
	return Done
}
