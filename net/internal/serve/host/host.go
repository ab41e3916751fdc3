// Package host puts a server on a machine: it gives the server its port, its join code, its goroutine and its log.
package host

import (
	"context"
	"crypto/ed25519"
	"crypto/rand"
	"log/slog"
	"net/netip"
	"time"

	"wingmates/net/internal/peers/address"
	"wingmates/net/internal/peers/joincode"
	"wingmates/net/internal/peers/rendezvous"
	"wingmates/net/internal/protocol/wire"
	"wingmates/net/internal/serve/logqueue"
	"wingmates/net/internal/serve/server"
	"wingmates/net/internal/serve/web"
	"wingmates/net/internal/transport/network"
)

// flushTime is the longest that Close waits for the log.
const flushTime = 500 * time.Millisecond

// Config is a server's, with what its port offers.
type Config struct {
	Server     server.Config
	Network    network.Network
	Services   rendezvous.Services
	Client     web.Client
	Metrics    bool
	TrustProxy bool         // see network.Service
	Proxy      netip.Addr   // likewise
	PublicUDP  string       // likewise, as a person types it
	Log        *slog.Logger // may be nil, and may block; it replaces the Server's
}

// Host is a server and its port.
type Host struct {
	Server *server.Server

	log       *logqueue.Queue
	publicUDP string
	network   network.Network
	service   network.Service
	listener  network.Listener // nil for a solo game, and in a browser
	open      bool             // friends have been let in

	desk         *desk
	services     rendezvous.Services
	dedicatedKey wire.Key // zero for a player's server

	stop    context.CancelFunc // nil unless it has been started
	stopped chan struct{}
}

// New returns a host that neither listens nor runs.
func New(config Config) *Host {
	log := logqueue.New(config.Log)
	config.Server.Log = log.Logger()
	reception := &desk{listeners: map[joincode.Code]*rendezvous.Listener{}}
	config.Server.Receive = reception.receive
	core := server.New(config.Server)
	h := &Host{Server: core, log: log, publicUDP: config.PublicUDP, network: config.Network, service: network.Service{
		Accept:  core.Accept,
		Backlog: server.Backlog,
		Status: func() web.Status {
			return describe(core.Status(), config.Server.Lobby.Dedicated, config.Server.Hello.Version)
		},
		Client:     config.Client,
		Metrics:    config.Metrics,
		TrustProxy: config.TrustProxy,
		Proxy:      config.Proxy,
		Log:        config.Server.Log,
	}}
	h.desk, h.services = reception, config.Services
	token := config.Server.Token
	if token == nil {
		_, token, _ = ed25519.GenerateKey(nil) // it never fails
		h.dedicatedKey = wire.KeyOf(token)
	}
	reception.listen = func(code joincode.Code, standing rendezvous.Standing) *rendezvous.Listener {
		identity := rendezvous.Identity{Hello: config.Server.Hello, Token: token, Standing: standing}
		return h.network.Await(h.services, code, identity, h.service)
	}
	return h
}

// Open listens on an address as a person types it, and makes the game known. For the internet it
// also returns a code, if there is a meeting point. Where no port can be opened, the code is enough.
func (h *Host) Open(listen, name string, internet bool) (joincode.Code, error) {
	byCode := internet && len(h.services.Meetings) > 0
	if !byCode || h.network.Platform().Listens {
		if err := h.openPort(listen, name, internet); err != nil {
			return joincode.Code{}, err
		}
	}
	h.open = true
	if !byCode {
		return joincode.Code{}, nil
	}
	code := joincode.New(rand.Reader)
	h.Server.SetMeeting(wire.Meeting{Code: code, FirstCode: code, ServerKey: h.dedicatedKey})
	return code, nil
}

// Opened reports whether Open has succeeded.
func (h *Host) Opened() bool { return h.open }

func (h *Host) openPort(listen, name string, internet bool) error {
	on, err := address.ParseListen(listen)
	if err != nil {
		return err
	}
	if h.publicUDP != "" {
		h.service.PublicUDP, err = address.ParseListen(h.publicUDP)
		if err != nil {
			return err
		}
	}
	if err := h.Listen(on); err != nil {
		return err
	}
	h.listener.Publish(name, internet)
	return nil
}

// Listen opens the port, and tells nobody.
func (h *Host) Listen(on address.Address) error {
	listener, err := h.network.Listen(on, h.service)
	if err == nil {
		h.listener = listener
	}
	return err
}

// Port returns the port's number, or 0 if none is open.
func (h *Host) Port() uint16 {
	if h.listener == nil {
		return 0
	}
	return uint16(h.listener.Address().Port)
}

// Publish announces the game on the LAN, if the port is open.
func (h *Host) Publish(name string) {
	if h.listener != nil {
		h.listener.Publish(name, false)
	}
}

// Unpublish stops announcing the game.
func (h *Host) Unpublish() {
	if h.listener != nil {
		h.listener.Unpublish()
	}
}

// Start runs the server from the clock, in a goroutine of its own, until Close.
func (h *Host) Start() {
	var ctx context.Context
	ctx, h.stop = context.WithCancel(context.Background())
	h.stopped = make(chan struct{})
	go func() {
		defer close(h.stopped)
		h.Server.Run(ctx)
	}()
}

// Close says goodbye to every player, and frees the port before it returns.
func (h *Host) Close() {
	if h.stop == nil {
		h.Server.ShutDown(time.Now())
	} else {
		h.stop()
		<-h.stopped
	}
	if h.listener != nil {
		h.listener.Close()
	}
	h.desk.close()
	h.log.Flush(flushTime)
}

// Log returns the server's way to its log, which never blocks.
func (h *Host) Log() *slog.Logger { return h.log.Logger() }

// Invites returns the ways to reach the server, best first.
func (h *Host) Invites() []address.Invite {
	if h.listener == nil {
		return nil
	}
	return h.listener.Invites()
}

// Advice returns what the person who hosts should know, in plain words.
func (h *Host) Advice() []string {
	if h.listener == nil {
		return h.CodeAdvice()
	}
	advice, byAddress := h.CodeAdvice(), h.listener.Advice()
	if len(byAddress) > 0 && h.desk.hasCode() { // or a router's refusal would read as the end of the matter
		advice = append(advice, "The code needs no open port. The rest of this is only for friends who join by address.")
	}
	return append(advice, byAddress...)
}

// CodeAdvice returns the part of the Advice that is about the code.
func (h *Host) CodeAdvice() []string { return h.desk.advice() }
