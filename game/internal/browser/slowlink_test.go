//go:build unix

package browser

import (
	"net"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// slowLink stands between a browser and a server as a home's line would. All connections share its
// rate, and each pays a round trip to open. It has no slow start, and loses nothing.
type slowLink struct {
	address  string
	up, down lane
}

// lane is one direction of a link.
type lane struct {
	bitsPerSecond int
	delay         time.Duration
	carried       atomic.Int64 // bytes

	mu   sync.Mutex
	free time.Time // when all that is queued has been sent
}

const (
	pieceBytes = 16 << 10
	// queuedPieces is a connection's window: enough to fill the link, and no more to hold up the others.
	queuedPieces = 12
)

func startSlowLink(t testing.TB, server string, bitsPerSecond int, roundTrip time.Duration) *slowLink {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	l := &slowLink{
		address: listener.Addr().String(),
		up:      lane{bitsPerSecond: bitsPerSecond, delay: roundTrip / 2},
		down:    lane{bitsPerSecond: bitsPerSecond, delay: roundTrip / 2},
	}
	go func() {
		for {
			near, err := listener.Accept()
			if err != nil {
				return
			}
			go l.connect(near, server)
		}
	}()
	return l
}

func (l *slowLink) connect(near net.Conn, server string) {
	time.Sleep(l.up.delay + l.down.delay)
	far, err := net.Dial("tcp", server)
	if err != nil {
		_ = near.Close()
		return
	}
	go l.up.carry(near, far)
	l.down.carry(far, near)
}

// carry copies until either end closes, and then closes the other.
func (l *lane) carry(from, to net.Conn) {
	type piece struct {
		bytes []byte
		due   time.Time
	}
	queue := make(chan piece, queuedPieces)
	go func() {
		defer close(queue)
		for {
			buffer := make([]byte, pieceBytes)
			n, err := from.Read(buffer)
			if err != nil {
				return
			}
			queue <- piece{buffer[:n], l.arrival(n)}
		}
	}()
	defer to.Close()
	for p := range queue {
		time.Sleep(time.Until(p.due))
		l.carried.Add(int64(len(p.bytes)))
		if _, err := to.Write(p.bytes); err != nil {
			_ = from.Close()
		}
	}
}

// arrival books the lane for so many bytes, and returns when the last of them comes out.
func (l *lane) arrival(size int) time.Time {
	l.mu.Lock()
	defer l.mu.Unlock()
	if now := time.Now(); l.free.Before(now) {
		l.free = now
	}
	l.free = l.free.Add(time.Duration(8*size) * time.Second / time.Duration(l.bitsPerSecond))
	return l.free.Add(l.delay)
}
