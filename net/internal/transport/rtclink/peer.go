//go:build !js

package rtclink

import (
	"context"
	"errors"
	"io"
	"net"
	"net/netip"
	"slices"
	"sync/atomic"
	"time"

	"github.com/pion/ice/v4"
	"github.com/pion/interceptor"
	"github.com/pion/logging"
	"github.com/pion/webrtc/v4"

	"wingmates/net/internal/transport/link"
)

const (
	// maxUnread is small, since pion can wait for Read.
	maxUnread = 64
	// datagramWindow counts, in pion, what is on its way too. It is half of the least congestion
	// window, so a datagram is sent at once or dropped.
	datagramWindow = 16 << 10
	// datagramLife stands in for "no retransmits", with which pion's SACKs and FORWARD TSNs answer each
	// other without end (github.com/pion/sctp/issues/505). Pion restarts a lifetime when it resends,
	// so a lost datagram does arrive in the end. It holds up no other.
	datagramLife = 16 * time.Millisecond

	// maxChecks is how often each pair of addresses is tried, five times a second. It bounds what
	// the other side can have sent to addresses of its choosing.
	maxChecks = 15
	// maxAddresses bounds the other side's addresses: those that it names, and those that its checks come from.
	maxAddresses = 32
	// relayWait is the head start of the direct ways.
	relayWait = 800 * time.Millisecond
)

var quiet = &logging.DefaultLoggerFactory{Writer: io.Discard, DefaultLogLevel: logging.LogLevelDisabled}

// peer is pion's WebRTC.
type peer struct {
	connection *webrtc.PeerConnection
	channels   [lanes]*webrtc.DataChannel
	loopback   bool
}

func settings() webrtc.SettingEngine {
	e := webrtc.SettingEngine{LoggerFactory: quiet}
	e.SetICEMulticastDNSMode(ice.MulticastDNSModeDisabled)
	e.SetNetworkTypes([]webrtc.NetworkType{webrtc.NetworkTypeUDP4, webrtc.NetworkTypeUDP6})
	e.SetICETimeouts(link.IdleTimeout/2, link.IdleTimeout/2, link.KeepAlive)
	e.SetICEMaxBindingRequests(maxChecks)
	var addresses atomic.Int64
	e.SetRemoteIPFilter(func(net.IP) bool { return addresses.Add(1) <= maxAddresses })
	e.SetSTUNGatherTimeout(gatherTime)
	e.SetSrflxAcceptanceMinWait(0)
	e.SetPrflxAcceptanceMinWait(0)
	e.SetRelayAcceptanceMinWait(relayWait)
	e.SetDTLSRetransmissionInterval(200 * time.Millisecond)
	// SCTP takes every loss for congestion, and backs off for up to a minute. The game sets its own pace.
	e.SetSCTPMinCwnd(2 * datagramWindow)
	e.SetSCTPRTOMax(time.Second)
	e.SetSCTPMaxReceiveBufferSize(4 * messageWindow)
	e.SetSCTPMaxMessageSize(maxPiece)
	return e
}

func newPeer(config Config, s *socket) (*peer, error) {
	config.Loopback = config.Loopback || !hasNetwork()
	return newPeerWith(settings(), config, s)
}

func newPeerWith(e webrtc.SettingEngine, config Config, s *socket) (*peer, error) {
	loopback := config.Loopback
	e.SetIncludeLoopbackCandidate(loopback)
	e.SetIPFilter(func(ip net.IP) bool { return loopback && ip.IsLoopback() || !loopback && ip.IsGlobalUnicast() })
	e.SetDTLSInsecureSkipHelloVerify(true) // our own checks have shown that the address is the other side's
	var servers []webrtc.ICEServer
	for _, server := range config.Servers {
		servers = append(servers, webrtc.ICEServer{URLs: []string{server.URL}, Username: server.User, Credential: server.Password})
	}
	p := &peer{loopback: loopback}
	return p, p.open(e, servers, s)
}

func hasNetwork() bool {
	addresses, _ := net.InterfaceAddrs()
	return slices.ContainsFunc(addresses, func(a net.Addr) bool {
		network, ok := a.(*net.IPNet)
		return ok && network.IP.IsGlobalUnicast()
	})
}

func (p *peer) open(e webrtc.SettingEngine, servers []webrtc.ICEServer, s *socket) error {
	// Left out, these two would be filled with codecs.
	api := webrtc.NewAPI(webrtc.WithSettingEngine(e), webrtc.WithMediaEngine(&webrtc.MediaEngine{}), webrtc.WithInterceptorRegistry(&interceptor.Registry{}))
	var err error
	p.connection, err = api.NewPeerConnection(webrtc.Configuration{ICEServers: servers})
	if err != nil {
		return err
	}
	p.connection.OnICECandidate(func(c *webrtc.ICECandidate) {
		if c == nil {
			s.onCandidate("")
		} else {
			s.onCandidate(c.ToJSON().Candidate)
		}
	})
	p.connection.OnConnectionStateChange(func(state webrtc.PeerConnectionState) {
		if state == webrtc.PeerConnectionStateFailed || state == webrtc.PeerConnectionStateClosed && !isDone(s.opened) {
			s.end(errLost)
		}
	})
	p.connection.OnDataChannel(func(*webrtc.DataChannel) { s.end(errStrayChannel) })
	for l := range lanes {
		if err := p.openLane(l, s); err != nil {
			return errors.Join(err, p.connection.Close())
		}
	}
	return nil
}

var errStrayChannel = errors.New("the other side opened a third data channel")

func (p *peer) openLane(l lane, s *socket) error {
	options := webrtc.DataChannelInit{Negotiated: new(true), ID: new(uint16(l))}
	if l == datagramLane {
		options.Ordered, options.MaxPacketLifeTime = new(false), new(uint16(datagramLife.Milliseconds()))
	}
	channel, err := p.connection.CreateDataChannel("", &options)
	if err != nil {
		return err
	}
	p.channels[l] = channel
	channel.OnOpen(s.onOpen)
	channel.OnMessage(func(m webrtc.DataChannelMessage) {
		select {
		case s.unread <- arrival{l, m.Data}:
		case <-s.ended:
		}
	})
	if l == messageLane {
		channel.SetBufferedAmountLowThreshold(messageWindow / 2)
		channel.OnBufferedAmountLow(s.onDrained)
		channel.OnClose(func() { s.end(link.ErrClosed) })
	}
	return nil
}

// describe returns this end's offer or answer, and begins to gather.
func (p *peer) describe(_ context.Context, offer bool) (string, error) {
	var local webrtc.SessionDescription
	var err error
	if offer {
		local, err = p.connection.CreateOffer(nil)
	} else {
		local, err = p.connection.CreateAnswer(nil)
	}
	if err != nil {
		return "", err
	}
	return local.SDP, p.connection.SetLocalDescription(local)
}

func (p *peer) mayTry(c candidate) bool { return c.ip().IsValid() && c.ip().IsLoopback() == p.loopback }

func (p *peer) hear(_ context.Context, remote description) error {
	kind := webrtc.SDPTypeAnswer
	if remote.setup == offerSetup {
		kind = webrtc.SDPTypeOffer
	}
	return p.connection.SetRemoteDescription(webrtc.SessionDescription{Type: kind, SDP: remote.String()})
}

// remoteAddress is where packets come from, which is the relay if the other side uses one.
func (p *peer) remoteAddress(context.Context, description) netip.AddrPort {
	pair, err := p.connection.SCTP().Transport().ICETransport().GetSelectedCandidatePair()
	if err != nil || pair == nil {
		return netip.AddrPort{}
	}
	return netip.AddrPortFrom(candidate{host: pair.Remote.Address}.ip(), pair.Remote.Port)
}

func (p *peer) buffered(l lane) int            { return int(p.channels[l].BufferedAmount()) }
func (p *peer) send(l lane, data []byte) error { return p.channels[l].Send(data) }
func (p *peer) close()                         { _ = p.connection.Close() }

// addressesOf looks a host up, since pion takes no names.
func addressesOf(ctx context.Context, host string) (hosts []string) {
	ips, _ := net.DefaultResolver.LookupNetIP(ctx, "ip", host)
	for _, ip := range ips {
		hosts = append(hosts, ip.Unmap().String())
	}
	return hosts
}
