//go:build linux

package rtclink

import (
	"bytes"
	"context"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"

	"wingmates/net/internal/protocol/wire"
	"wingmates/net/internal/transport/link"
	"wingmates/net/internal/transport/netlab"
)

var onLoopback = Config{MaxMessage: wire.MaxServerMessage, Loopback: true}

// connect passes each description through edit on its way.
func connect(t *testing.T, offering, answering Config, edit func(string) string) (host, guest link.Link) {
	t.Helper()
	first, offer, err := Offer(t.Context(), offering)
	require.NoError(t, err)
	second, answer, err := Answer(t.Context(), answering, edit(offer))
	require.NoError(t, err)
	host = link.Dial(2*wire.MaxServerMessage, func(ctx context.Context) (link.Socket, error) { return first.Connect(ctx, edit(answer)) })
	guest = link.Dial(2*wire.MaxServerMessage, func(ctx context.Context) (link.Socket, error) { return second.Connect(ctx, "") })
	t.Cleanup(func() { link.Wait(time.Minute, host.Close(), guest.Close()) })
	waitFor(t, func() bool { return host.Ready() && guest.Ready() || host.Err() != nil })
	require.NoError(t, host.Err())
	return host, guest
}

func unchanged(text string) string { return text }

func waitFor(t *testing.T, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(30 * time.Second); !holds(); time.Sleep(time.Millisecond) {
		require.True(t, time.Now().Before(deadline), "waited in vain")
	}
}

func receive(t *testing.T, l link.Link) (packet link.Packet) {
	t.Helper()
	waitFor(t, func() (ok bool) {
		packet, ok = l.Receive(time.Now())
		return ok
	})
	return packet
}

func TestDatagramsAndTheLargestSnapshotArriveAndSoDoesTheLastMessage(t *testing.T) {
	defer goleak.VerifyNone(t, goleak.IgnoreCurrent())
	host, guest := connect(t, onLoopback, onLoopback, unchanged)
	assert.Equal(t, link.WebRTC, host.Peer().Transport)
	assert.True(t, host.Peer().Address.Addr().IsLoopback())

	guest.Send(link.Packet{Data: []byte("input")})
	datagram := receive(t, host)
	assert.Equal(t, "input", string(datagram.Data))
	assert.False(t, datagram.Reliable)

	snapshot := bytes.Repeat([]byte("0123456789abcdef"), wire.MaxServerMessage/16)
	host.Send(link.Packet{Data: snapshot, Reliable: true})
	assert.True(t, bytes.Equal(snapshot, receive(t, guest).Data))

	host.Send(link.Packet{Data: []byte("farewell"), Reliable: true})
	<-host.Close()
	assert.Equal(t, "farewell", string(receive(t, guest).Data))
	<-guest.Close()
	assert.ErrorIs(t, guest.Err(), link.ErrClosed)
}

func TestAMessageOverTheLimitEndsTheLink(t *testing.T) {
	host, guest := connect(t, Config{MaxMessage: wire.MaxClientMessage, Loopback: true}, onLoopback, unchanged)
	guest.Send(link.Packet{Data: make([]byte, wire.MaxClientMessage+1), Reliable: true})
	waitFor(t, func() bool { return host.Err() != nil && guest.Err() != nil })
	assert.ErrorIs(t, host.Err(), link.ErrTooBig)
}

func TestARelayCarriesTheLinkByUDPOrTCPAndServersThatAreDownCostLittle(t *testing.T) {
	netlab.Run(t, []string{"turnserver"}, func() {
		netlab.Shell(t, "ip link add lan type veth peer name other; ip address add 10.1.0.1/24 dev lan; ip link set lan up; ip link set other up")
		netlab.Start(t, "turnserver -n --listening-ip=10.1.0.1 --relay-ip=10.1.0.1 --lt-cred-mech --user=pilot:secret --realm=test "+
			"--no-tls --no-dtls --no-cli --log-file=stdout --pidfile=/tmp/pid --db=/tmp/db")
		waitFor(t, func() bool { return strings.Contains(netlab.Shell(t, "cat /proc/net/tcp"), ":0D96") })
		through := func(texts ...string) Config {
			config := Config{MaxMessage: 100}
			for _, text := range texts {
				server, err := ParseServer(text)
				require.NoError(t, err)
				config.Servers = append(config.Servers, server)
			}
			return config
		}
		onlyRelays := func(text string) string {
			require.Contains(t, text, "typ relay")
			return strings.NewReplacer("typ host", "typ none", "typ srflx", "typ none").Replace(text)
		}
		start := time.Now()
		host, guest := connect(t, through("stun:10.1.0.9", "turn:a:b@10.1.0.9", "turn:pilot:secret@10.1.0.1"),
			through("turn:a:b@10.1.0.9?transport=tcp", "turn:pilot:secret@10.1.0.1?transport=tcp"), onlyRelays)
		guest.Send(link.Packet{Data: []byte("hello"), Reliable: true})
		assert.Equal(t, "hello", string(receive(t, host).Data))
		assert.Less(t, time.Since(start), 2*gatherTime)
	})
}
