//go:build !js

package lan

import (
	"context"
	"net"
	"net/netip"
	"slices"
	"strings"
	"time"

	"github.com/miekg/dns"
	"golang.org/x/net/ipv4"

	"wingmates/net/internal/peers/address"
)

const (
	serviceName = service + ".local."
	// listenFor allows for Wi-Fi, which holds multicast back for devices that are asleep.
	listenFor      = 600 * time.Millisecond
	maxGames       = 64   // on one network
	maxPacketBytes = 9000 // the limit of multicast DNS
)

var mdnsGroup = netip.MustParseAddrPort("224.0.0.251:5353")

// ask sends a one-shot query (RFC 6762, section 5.1), and returns the ID and address of each game
// that answers. The responder's library has a client too, but that fails on a network without a
// default route, such as a LAN party's switch, and does not say where an answer came from.
func ask(ctx context.Context, on network) (games []Game) {
	conn, err := net.ListenUDP("udp4", net.UDPAddrFromAddrPort(netip.AddrPortFrom(on.prefix.Addr(), 0)))
	if err != nil {
		return nil // a network that cannot be asked has no games
	}
	defer conn.Close()
	ctx, cancel := context.WithTimeout(ctx, listenFor)
	defer cancel()
	context.AfterFunc(ctx, func() { _ = conn.Close() })
	if sendQuery(conn, on) != nil {
		return nil
	}
	packet := make([]byte, maxPacketBytes)
	for len(games) < maxGames {
		size, from, err := conn.ReadFromUDPAddrPort(packet)
		if err != nil {
			break
		}
		if on.prefix.Contains(from.Addr()) {
			games = appendAnnounced(games, packet[:size], from.Addr())
		}
	}
	return games[:min(len(games), maxGames)]
}

func sendQuery(conn *net.UDPConn, on network) error {
	query := new(dns.Msg).SetQuestion(serviceName, dns.TypePTR)
	query.RecursionDesired = false
	packet, err := query.Pack()
	if err != nil {
		return err
	}
	if err := ipv4.NewPacketConn(conn).SetMulticastInterface(&on.card); err != nil {
		return err
	}
	_, err = conn.WriteToUDPAddrPort(packet, mdnsGroup)
	return err
}

// appendAnnounced takes the sender for the host. Of a machine's addresses that is the one we can
// reach, and no announcement can send us anywhere else.
func appendAnnounced(games []Game, packet []byte, sender netip.Addr) []Game {
	var reply dns.Msg
	if reply.Unpack(packet) != nil {
		return games
	}
	for _, record := range slices.Concat(reply.Answer, reply.Extra) {
		id := record.Header().Name
		known := slices.ContainsFunc(games, func(g Game) bool { return g.ID == id })
		if srv, ok := record.(*dns.SRV); ok && !known && strings.HasSuffix(id, "."+serviceName) {
			games = append(games, Game{ID: id, Address: address.Address{Host: sender.String(), Port: int(srv.Port)}})
		}
	}
	return games
}
