package network

import "wingmates/net/internal/peers/address"

// Prober is the Network of a page. That cannot dial another host, but can ask whether its page is worth going to.
type Prober interface {
	// Probe never blocks.
	Probe(to address.Address) Probe
}

// Probe is one question to a host's page.
type Probe interface {
	// Result reports, once there is an answer or a failure, whether a browser could join a game there.
	Result() (joinable, answered bool)
	Close()
}
