package session

import (
	"cmp"

	"wingmates/net/internal/peers/address"
	"wingmates/net/internal/peers/dial"
	"wingmates/net/internal/protocol/wire"
	"wingmates/net/internal/transport/link"
	"wingmates/net/internal/transport/network"
)

// routes is what this machine has learnt of how to reach the others.
type routes struct {
	network network.Network
	room    string         // as the server is asked for it
	wanted  link.Transport // by the player
	worked  link.Transport // by address
	last    link.Transport // by address or by code

	host  wire.Peer                     // the last that seated us, other than our own server
	known map[wire.Key]address.Endpoint // where each host has seated us
}

func newRoutes(on network.Network, room string, wanted link.Transport) routes {
	return routes{network: on, room: room, wanted: wanted, known: map[wire.Key]address.Endpoint{}}
}

// transportTo returns the only transport that is worth trying, or Auto.
func (r *routes) transportTo(to address.Address) link.Transport {
	switch behindProxy := to.Secure || to.Path != ""; {
	case !r.network.Platform().UDP:
		return link.WebSocket
	case behindProxy && r.wanted == link.Auto:
		return link.WebRTC // it begins as WebSocket, and learns there where the server's UDP port is
	}
	return r.wanted
}

func (r *routes) dialBy(transport link.Transport, to address.Address) dial.Func {
	to.Room = r.room // a proxy may choose the server by it
	return func(attempt int) link.Link { return r.network.Dial(to, transport, attempt) }
}

// dialAgain dials by the transport that has worked. It returns nil for an endpoint that cannot be dialled from here.
func (r *routes) dialAgain(at address.Endpoint) dial.Func {
	to, err := at.Address()
	if err != nil || !r.network.Platform().DialsAnywhere && at != r.host.Endpoint {
		return nil
	}
	return r.dialBy(cmp.Or(r.transportTo(to), r.worked, link.QUIC), to)
}

// arrive notes the host that has granted a seat.
func (r *routes) arrive(host wire.Peer, by link.Transport) {
	r.host, r.last = host, by
	if host.Endpoint != address.ByCode {
		r.worked = by
	}
}

// learn notes who the host is, and forgets those who have left the game.
func (r *routes) learn(room *wire.Room) {
	if host := room.Member(room.Host); host != nil {
		r.host.Key = host.Key
		r.known[host.Key] = r.host.Endpoint
	}
	for key := range r.known {
		if room.Holder(key) == nil {
			delete(r.known, key)
		}
	}
}

// peers returns the ways to a member: the one that has worked from here, and the one that the room
// names. They differ where only one of us and the host shares that member's router.
func (r *routes) peers(key wire.Key, named address.Endpoint) (peers []wire.Peer) {
	if known := r.known[key]; known != "" && known != named {
		peers = append(peers, wire.Peer{Key: key, Endpoint: known})
	}
	if named != "" {
		peers = append(peers, wire.Peer{Key: key, Endpoint: named})
	}
	return peers
}

// dialerFor returns nil for a peer that cannot be dialled from here.
func (s *Session) dialerFor(peer wire.Peer) *dial.Dialer {
	if peer.Endpoint == address.ByCode {
		return s.dialerByCode(peer.Key)
	}
	if connect := s.routes.dialAgain(peer.Endpoint); connect != nil {
		return &dial.Dialer{Dial: connect}
	}
	return nil
}

// endpointOf returns an heir's endpoint as it is reached from here.
func (s *Session) endpointOf(heir wire.Heir) address.Endpoint {
	if s.room().Host == s.Client.Me {
		return heir.Endpoint
	}
	return heir.Endpoint.NamedBy(s.routes.host.Endpoint)
}

// peersOf returns the ways to the heirs, other than ourselves.
func (s *Session) peersOf(heirs []wire.Heir) (peers []wire.Peer) {
	for _, heir := range heirs {
		if heir.Member != s.Client.Me {
			peers = append(peers, s.routes.peers(s.room().Member(heir.Member).Key, s.endpointOf(heir))...)
		}
	}
	return peers
}
