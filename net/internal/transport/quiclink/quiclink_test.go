//go:build !js

package quiclink

import (
	"context"
	"math/rand/v2"
	"os"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/net/internal/protocol/wire"
	"wingmates/net/internal/transport/link"
)

// call is a client and a host with real QUIC between them, on virtual time.
type call struct {
	client, host link.Link
	line         *line
}

// dial starts a call, and waits for the host to have the client's first message.
func dial(t *testing.T, l *line) (c *call, hangUp func()) {
	t.Helper()
	accepted := make(chan link.Link, 1)
	listener, err := Listen(l.host, func(s link.Socket) { accepted <- link.Over(wire.MaxServerMessage, s) })
	require.NoError(t, err)
	c = &call{line: l, client: link.Dial(2*wire.MaxServerMessage, func(ctx context.Context) (link.Socket, error) {
		return DialOver(ctx, l.client, l.host.LocalAddr())
	})}
	say(c.client, 300)
	c.host = <-accepted
	require.Equal(t, 300, hear(t, c.host))
	return c, func() {
		link.Wait(time.Minute, c.client.Close(), c.host.Close())
		listener.Close()
	}
}

func say(l link.Link, size int) { l.Send(link.Packet{Data: make([]byte, size), Reliable: true}) }

// hear returns the size of the next packet, or -1 if the link dies first.
func hear(t *testing.T, l link.Link) int {
	t.Helper()
	for end := time.Now().Add(time.Minute); l.Err() == nil; time.Sleep(time.Millisecond) {
		if packet, ok := l.Receive(time.Now()); ok {
			return len(packet.Data)
		}
		require.True(t, time.Now().Before(end), "nothing came")
	}
	return -1
}

func inCall(t *testing.T, test func(*testing.T, *call)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		c, hangUp := dial(t, newLine(20*time.Millisecond, func(bool) bool { return false }))
		defer hangUp()
		test(t, c)
	})
}

func TestOversizeMessageEndsTheLinkAndBothEndsLearnWhy(t *testing.T) {
	for limit, ends := range map[int]func(*call) (from, to link.Link){
		wire.MaxClientMessage: func(c *call) (link.Link, link.Link) { return c.client, c.host },
		wire.MaxServerMessage: func(c *call) (link.Link, link.Link) { return c.host, c.client },
	} {
		inCall(t, func(t *testing.T, c *call) {
			from, to := ends(c)
			from.Send(link.Packet{Data: make([]byte, wire.MaxDatagram+1)})
			say(from, limit)
			assert.Equal(t, limit, hear(t, to), "the long datagram is dropped, and the longest message passes")
			say(from, limit+1)
			assert.Equal(t, -1, hear(t, to))
			assert.ErrorIs(t, to.Err(), link.ErrTooBig)
			assert.Equal(t, -1, hear(t, from))
			assert.ErrorContains(t, from.Err(), "over the size limit")
		})
	}
}

func TestLinkOutlivesAChangedSourcePort(t *testing.T) {
	inCall(t, func(t *testing.T, c *call) {
		time.Sleep(time.Second)
		c.line.rebind()
		changed := time.Now()
		for heard := false; !heard; time.Sleep(wire.TickLength) {
			require.Less(t, time.Since(changed), 500*time.Millisecond)
			c.client.Send(link.Packet{Data: []byte{1}})
			c.host.Send(link.Packet{Data: []byte{1}})
			_, heard = c.client.Receive(time.Now())
		}
		time.Sleep(2 * link.IdleTimeout)
		assert.NoError(t, c.client.Err())
		assert.NoError(t, c.host.Err())
	})
}

// join returns how long it takes from dialling to having as many bytes as Welcome, Room and Snapshot.
func join(t *testing.T, lost func(fromClient bool) bool) (took time.Duration) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		start := time.Now()
		c, hangUp := dial(t, newLine(75*time.Millisecond, lost))
		defer hangUp()
		say(c.host, 1500)
		hear(t, c.client)
		took = time.Since(start)
	})
	return took
}

func TestJoinTakesTwoRoundTripsWhicheverOfTheClientsPacketsIsLost(t *testing.T) {
	for unlucky := range 2 * repeated {
		sent := -1
		took := join(t, func(fromClient bool) bool {
			if fromClient {
				sent++
			}
			return fromClient && sent == unlucky
		})
		assert.InDelta(t, 300, took.Milliseconds(), 10, "packet %d", unlucky)
	}
}

func TestNearlyAllJoinsTakeUnderHalfASecondAt150msAndFivePercentLoss(t *testing.T) {
	if os.Getenv("WINGMATES_SWEEP") == "" {
		t.Skip("a long sweep: set WINGMATES_SWEEP=1")
	}
	const joins = 1000
	slow, random := 0, rand.New(rand.NewPCG(1, 0))
	for range joins {
		// A real server answers on its next tick.
		if join(t, func(bool) bool { return random.Float64() < 0.05 }) > 500*time.Millisecond-wire.TickLength {
			slow++
		}
	}
	t.Logf("%d of %d joins were slow", slow, joins)
	assert.Less(t, slow, joins*15/100)
}
