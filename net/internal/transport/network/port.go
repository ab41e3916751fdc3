//go:build !js

package network

import (
	"wingmates/net/internal/peers/address"
	"wingmates/net/internal/peers/lan"
	"wingmates/net/internal/peers/portmap"
	"wingmates/net/internal/serve/web"
	"wingmates/net/internal/transport/bypass"
	"wingmates/net/internal/transport/quiclink"
)

// port is the Listener of Sockets.
type port struct {
	address  address.Address
	loopback bool
	local    []address.Invite
	status   func() web.Status

	quic    *quiclink.Listener
	bypass  *bypass.Server
	site    *web.Site
	beacon  *lan.Beacon
	mapping *portmap.Mapping
}

func (p *port) Address() address.Address { return p.address }

func (p *port) Publish(name string, internet bool) {
	if p.loopback {
		return
	}
	p.Unpublish()
	// Without a LAN there is nobody to tell, and joining by address works all the same.
	p.beacon, _ = lan.Announce(name, p.address.Port, p.status)
	if internet && p.mapping == nil {
		p.mapping = portmap.Open(p.address.Port)
	}
}

func (p *port) Unpublish() {
	p.beacon.Close()
	p.beacon = nil
}

func (p *port) Invites() []address.Invite {
	if p.mapping != nil {
		if public, ok := p.mapping.Public(); ok {
			return append([]address.Invite{public.Invite()}, p.local...)
		}
	}
	return p.local
}

func (p *port) Advice() []string {
	if p.mapping != nil && p.mapping.Advice() != "" {
		return append([]string{p.mapping.Advice()}, p.site.Advice()...)
	}
	return p.site.Advice()
}

func (p *port) Close() {
	p.Unpublish()
	if p.mapping != nil {
		p.mapping.Close()
	}
	p.site.Close()
	p.bypass.Close()
	p.quic.Close()
}
