//go:build !js

package rtclink

import (
	"context"
	"errors"
	"net"

	"github.com/pion/ice/v4"
	"github.com/pion/webrtc/v4"
)

// Port takes any number of links on one UDP socket that the other side can reach. It needs no STUN, and need not
// know its own address. It sends only to where a check with the right password has come from (ICE lite).
type Port struct{ mux anywhere }

// NewPort owns conn from then on.
func NewPort(conn net.PacketConn) *Port {
	return &Port{anywhere{ice.NewUDPMuxDefault(ice.UDPMuxParams{UDPConn: unbound{conn}, Logger: quiet.NewLogger("")})}}
}

// Answer answers what OfferToPort has made. It names no address: see ConnectAt. The link takes only datagrams.
func (p *Port) Answer(ctx context.Context, offer string) (*Pending, string, error) {
	remote, err := parseDescription(offer, true)
	if err != nil {
		return nil, "", err
	}
	remote.candidates = nil
	e := settings()
	e.SetLite(true)
	e.SetICEUDPMux(p.mux)
	s := newSocket(0)
	s.peer = &peer{}
	// As the DTLS server it asks for a cookie first, so a forged sender gets no more than it has sent.
	if err := errors.Join(e.SetAnsweringDTLSRole(webrtc.DTLSRoleServer), s.peer.open(e, nil, s)); err != nil {
		return nil, "", err
	}
	pending, local, err := describe(ctx, s, &remote)
	if err != nil {
		return nil, "", err
	}
	// The other side's first check must find this end ready.
	if _, _, err := pending.gather(ctx, local, nil); err != nil {
		return nil, "", err
	}
	return pending, local.String(), nil
}

// Close ends every link on the port.
func (p *Port) Close() { _ = p.mux.Close() }

// anywhere stands for all of the socket's addresses by one of each family. Neither is ever told to anybody.
type anywhere struct{ *ice.UDPMuxDefault }

func (anywhere) GetListenAddresses() []net.Addr {
	return []net.Addr{&net.UDPAddr{IP: net.ParseIP("192.0.2.1"), Port: 9}, &net.UDPAddr{IP: net.ParseIP("2001:db8::1"), Port: 9}}
}

// unbound makes the mux accept any address as its own.
type unbound struct{ net.PacketConn }

func (unbound) LocalAddr() net.Addr { return &net.UDPAddr{IP: net.IPv6unspecified} }
