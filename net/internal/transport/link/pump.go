package link

import (
	"context"
	"sync"
	"sync/atomic"
	"time"
)

// Socket is a transport's connection. All its methods but Peer may block.
type Socket interface {
	// Read passes packets to deliver until the connection ends, and returns why it did.
	Read(deliver func(data []byte, reliable bool)) error
	// Write is called from two goroutines: one for messages, one for datagrams.
	Write(Packet) error
	// Finish tells the peer that no more messages follow.
	Finish()
	// Close ends the connection, and with it any Read, Write or Finish.
	Close()
	// Peer always has the same address. Its transport may change.
	Peer() Peer
}

// staleDatagrams is how many datagrams wait for a slow socket. Each repeats the one before,
// so only the newest are worth sending.
const staleDatagrams = 2

// pump is the Link over a Socket. Its goroutines do the blocking, and keep the connection
// alive while the game loop is stalled.
type pump struct {
	in, messages, datagrams *queue

	socket atomic.Pointer[Socket]
	cancel context.CancelFunc
	done   chan struct{}
}

// Dial returns at once with a Link that becomes ready when connect succeeds. The link holds
// at most backlog bytes of messages that have not been received.
func Dial(backlog int, connect func(context.Context) (Socket, error)) Link {
	ctx, p := newPump(backlog)
	go func() {
		socket, err := connect(ctx)
		if err != nil {
			p.in.end(err)
			close(p.done)
			return
		}
		p.socket.Store(&socket)
		p.run(ctx, socket)
	}()
	return p
}

// Over returns the Link over a connected socket. See Dial for backlog.
func Over(backlog int, socket Socket) Link {
	ctx, p := newPump(backlog)
	p.socket.Store(&socket)
	go p.run(ctx, socket)
	return p
}

func newPump(backlog int) (context.Context, *pump) {
	ctx, cancel := context.WithCancel(context.Background())
	return ctx, &pump{
		in:        newQueue(maxDatagrams, backlog),
		messages:  newQueue(0, maxMessageBytes),
		datagrams: newQueue(staleDatagrams, 0),
		cancel:    cancel,
		done:      make(chan struct{}),
	}
}

func (p *pump) run(closing context.Context, socket Socket) {
	var group sync.WaitGroup
	hungUp := make(chan struct{})
	group.Go(func() {
		defer close(hungUp)
		p.in.end(socket.Read(p.deliver))
	})
	group.Go(func() { drain(p.datagrams, socket) })
	group.Go(func() {
		drain(p.messages, socket)
		socket.Finish()
	})

	// A peer hangs up when it has read our last message, so that is the sign to wait for.
	select {
	case <-hungUp:
	case <-closing.Done():
		Wait(Linger, hungUp)
	}
	p.Close()
	socket.Close()
	group.Wait()
	close(p.done)
}

func (p *pump) deliver(data []byte, reliable bool) {
	if !p.in.push(Packet{Data: data, Reliable: reliable, At: time.Now()}) {
		p.cancel()
	}
}

func drain(q *queue, socket Socket) {
	for {
		if packet, ok := q.wait(); !ok || socket.Write(packet) != nil {
			return
		}
	}
}

func (p *pump) Send(packet Packet) {
	if !packet.Reliable {
		p.datagrams.push(packet)
	} else if !p.messages.push(packet) {
		p.in.end(p.messages.drained())
		p.cancel()
	}
}

func (p *pump) Receive(time.Time) (Packet, bool) { return p.in.pop() }
func (p *pump) Ready() bool                      { return p.socket.Load() != nil }
func (p *pump) Err() error                       { return p.in.drained() }
func (p *pump) Peer() Peer                       { return (*p.socket.Load()).Peer() }

func (p *pump) Close() <-chan struct{} {
	p.messages.end(ErrClosed)
	p.datagrams.end(ErrClosed)
	p.cancel()
	return p.done
}
