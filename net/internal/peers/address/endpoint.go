package address

import "net/netip"

// Endpoint is how to reach a peer, as text that can be passed on. It says nothing of who is there:
// a peer's identity is its key. Rooms, servers and the election only carry and compare endpoints,
// and whoever dials one reads it.
type Endpoint string

// ByCode is the endpoint of a member that is reached at the game's meeting points, by its key. The
// room holds the code. It is no address, so Address fails for it.
const ByCode Endpoint = "by code"

// Where returns words for a sentence that says where a game is.
func (e Endpoint) Where() string {
	if e == ByCode {
		return "under the game's code"
	}
	return "at " + string(e)
}

// EndpointAt returns the endpoint of an IP address and port.
func EndpointAt(ip netip.Addr, port uint16) Endpoint {
	return Address{Host: ip.Unmap().String(), Port: int(port)}.Endpoint()
}

// Endpoint returns the address as an endpoint.
func (a Address) Endpoint() Endpoint { return Endpoint(a.String()) }

// Address reads the endpoint. One that came from a peer may be malformed.
func (e Endpoint) Address() (Address, error) { return Parse(string(e)) }

// NamedBy returns an endpoint that another peer has passed on, as it is reached from here.
// That peer's loopback address means its machine, and not ours.
func (e Endpoint) NamedBy(peer Endpoint) Endpoint {
	named, err := e.Address()
	if err != nil || !named.Loopback() {
		return e
	}
	namer, err := peer.Address()
	if err != nil || namer.Loopback() {
		return e
	}
	named.Host = namer.Host
	return named.Endpoint()
}
