//go:build !js

package quiclink

import (
	"net"
	"runtime"
	"time"

	"golang.org/x/net/ipv4"
)

// gatherFor is how long a port is left alone once it has been read empty. A full server gets a packet every
// 60 µs, and waking for each is a waste. A packet that comes alone does not wait.
const gatherFor = time.Millisecond

// gatheringConn reads a busy port in batches. quic-go calls ReadBatch where a connection has one.
type gatheringConn struct {
	*net.UDPConn
	batches *ipv4.PacketConn // it reads IPv6 too
	emptied time.Time
}

// gathering returns conn as it is, unless one call can read many packets from it.
func gathering(conn net.PacketConn) net.PacketConn {
	udp, ok := conn.(*net.UDPConn)
	if !ok || runtime.GOOS != "linux" {
		return conn
	}
	return &gatheringConn{UDPConn: udp, batches: ipv4.NewPacketConn(udp)}
}

func (c *gatheringConn) ReadBatch(packets []ipv4.Message, flags int) (int, error) {
	time.Sleep(time.Until(c.emptied.Add(gatherFor)))
	count, err := c.batches.ReadBatch(packets, flags)
	if count < len(packets) {
		c.emptied = time.Now()
	}
	return count, err
}
