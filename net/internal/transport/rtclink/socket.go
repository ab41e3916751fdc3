package rtclink

import (
	"errors"
	"fmt"
	"net/netip"
	"sync"
	"sync/atomic"

	"wingmates/net/internal/protocol/wire"
	"wingmates/net/internal/transport/link"
)

// lane is a data channel's id, on which both ends agree beforehand.
type lane uint16

const (
	messageLane lane = iota
	datagramLane
	lanes
)

// messageWindow is how many bytes of messages WebRTC is handed before it has got rid of them.
const messageWindow = 64 << 10

var errLost = errors.New("the other side no longer answers")

type arrival struct {
	lane lane
	data []byte
}

// socket is the link.Socket over a peer, which is WebRTC as the platform has it. The peer tells it what happens.
type socket struct {
	peer       *peer
	maxMessage int
	address    netip.AddrPort

	found   chan string // this end's candidates, and then ""
	unread  chan arrival
	drained chan struct{} // there may be room in the message window

	openLanes             atomic.Int32
	opened, ended, closed chan struct{}
	ending, closing       sync.Once
	err                   error // why it has ended
}

func newSocket(maxMessage int) *socket {
	const maxFound = 64
	return &socket{
		maxMessage: maxMessage, found: make(chan string, maxFound), unread: make(chan arrival, maxUnread), drained: make(chan struct{}, 1),
		opened: make(chan struct{}), ended: make(chan struct{}), closed: make(chan struct{}),
	}
}

func (s *socket) onCandidate(line string) {
	select {
	case s.found <- line:
	default:
	}
}

func (s *socket) onOpen() {
	if s.openLanes.Add(1) == int32(lanes) {
		close(s.opened)
	}
}

func (s *socket) onDrained() {
	select {
	case s.drained <- struct{}{}:
	default:
	}
}

func (s *socket) end(err error) {
	s.ending.Do(func() {
		s.err = err
		close(s.ended)
	})
}

// next returns what has arrived even after the end: the last message may say why the link ended.
func (s *socket) next() (arrival, bool) {
	select {
	case a := <-s.unread:
		return a, true
	case <-s.ended:
	}
	select {
	case a := <-s.unread:
		return a, true
	default:
		return arrival{}, false
	}
}

func (s *socket) Read(deliver func([]byte, bool)) error {
	joiner := joiner{limit: s.maxMessage}
	for {
		a, ok := s.next()
		switch {
		case !ok:
			return s.err
		case a.lane == messageLane:
			if err := joiner.take(a.data, func(message []byte) { deliver(message, true) }); err != nil {
				return err
			}
		case len(a.data) <= wire.MaxDatagram:
			deliver(a.data, false)
		}
	}
}

func (s *socket) Write(p link.Packet) error {
	if isDone(s.ended) {
		return s.err
	}
	if !p.Reliable {
		if s.peer.buffered(datagramLane) > datagramWindow {
			return nil // it would be stale by its turn
		}
		return s.peer.send(datagramLane, p.Data)
	}
	for piece := range split(p.Data) {
		if err := s.sendPiece(piece); err != nil {
			return fmt.Errorf("cannot send a message: %w", err)
		}
	}
	return nil
}

func (s *socket) sendPiece(piece []byte) error {
	for s.peer.buffered(messageLane) > messageWindow {
		select {
		case <-s.drained:
		case <-s.ended:
			return s.err
		}
	}
	return s.peer.send(messageLane, piece)
}

func (s *socket) Finish() { _ = s.sendPiece([]byte{goodbyePiece}) }

// Close gives the other side's notice a moment to go out, and does not wait for a relay that is down.
func (s *socket) Close() {
	s.hangUp()
	link.Wait(link.Linger, s.closed)
}

func (s *socket) hangUp() {
	s.end(link.ErrClosed)
	s.closing.Do(func() {
		go func() {
			defer close(s.closed)
			s.peer.close()
		}()
	})
}

func (s *socket) Peer() link.Peer { return link.Peer{Transport: link.WebRTC, Address: s.address} }
