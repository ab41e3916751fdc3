// Package host puts a server on a machine: it gives the server its port, its goroutine and its log.
package host

import (
	"context"
	"log/slog"
	"time"

	"wingmates/net/internal/peers/address"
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
	Client     web.Client
	Metrics    bool
	TrustProxy bool         // see network.Service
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
	listener  network.Listener // nil for a solo game

	stop    context.CancelFunc // nil unless it has been started
	stopped chan struct{}
}

// New returns a host that neither listens nor runs.
func New(config Config) *Host {
	log := logqueue.New(config.Log)
	config.Server.Log = log.Logger()
	core := server.New(config.Server)
	return &Host{Server: core, log: log, publicUDP: config.PublicUDP, network: config.Network, service: network.Service{
		Accept:  core.Accept,
		Backlog: server.Backlog,
		Status: func() web.Status {
			return describe(core.Status(), config.Server.Lobby.Dedicated, config.Server.Hello.Version)
		},
		Client:     config.Client,
		Metrics:    config.Metrics,
		TrustProxy: config.TrustProxy,
		Log:        config.Server.Log,
	}}
}

// Open listens on an address as a person types it, and makes the game known.
func (h *Host) Open(listen, name string, internet bool) error {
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
		return nil
	}
	return h.listener.Advice()
}
