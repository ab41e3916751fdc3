package link

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
)

// stuck is a socket whose peer reads nothing until it is released.
type stuck struct {
	released, closed chan struct{}
	written          chan []byte
}

func newStuck() *stuck {
	return &stuck{released: make(chan struct{}), closed: make(chan struct{}), written: make(chan []byte, 100)}
}

func (s *stuck) Read(func([]byte, bool)) error {
	<-s.closed
	return ErrClosed
}

func (s *stuck) Write(p Packet) error {
	select {
	case <-s.released:
		s.written <- p.Data
		return nil
	case <-s.closed:
		return ErrClosed
	}
}

func (s *stuck) Finish()    {}
func (s *stuck) Close()     { close(s.closed) }
func (s *stuck) Peer() Peer { return Peer{} }

func TestBlockedSocketNeverBlocksTheSenderAndDropsStaleDatagrams(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		socket := newStuck()
		l := Over(1, socket)
		for i := range byte(100) {
			l.Send(Packet{Data: []byte{i}})
			synctest.Wait()
		}
		close(socket.released)
		<-l.Close()
		close(socket.written)
		var written []byte
		for data := range socket.written {
			written = append(written, data...)
		}
		assert.Equal(t, []byte{0, 98, 99}, written, "the one being written, and the newest")
	})
}

func TestPeerThatNeverReadsCostsBoundedMemory(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l, message := Over(1, newStuck()), make([]byte, 64<<10)
		sent := 0
		for ; l.Err() == nil; sent += len(message) {
			l.Send(Packet{Data: message, Reliable: true})
		}
		assert.ErrorIs(t, l.Err(), ErrBacklog)
		assert.LessOrEqual(t, sent, maxMessageBytes+2*len(message))
		<-l.Close()
	})
}

func TestLastMessagesArriveBeforeTheClose(t *testing.T) {
	near, far := Pair()
	near.Send(Packet{Data: []byte("bye"), Reliable: true})
	near.Close()
	assert.NoError(t, far.Err())
	packet, ok := far.Receive(time.Time{})
	assert.True(t, ok)
	assert.Equal(t, "bye", string(packet.Data))
	assert.ErrorIs(t, far.Err(), ErrClosed)
}
