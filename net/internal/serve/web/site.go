//go:build !js

package web

import (
	"cmp"
	"encoding/json"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"time"

	"wingmates/net/internal/peers/address"
)

const (
	headerTimeout  = 5 * time.Second
	requestTimeout = 10 * time.Second
	replyTimeout   = 30 * time.Second
	idleTimeout    = 30 * time.Second
	maxHeaderBytes = 32 << 10 // leaves room for the cookies of a site that shares a proxy's domain
)

// contentPolicy holds the page to its own server. The audio worklet is loaded from a blob, and a
// picture from another host says whether the game can be joined there.
const contentPolicy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval' blob:; style-src 'self'; " +
	"img-src 'self' http: https:; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'self'"

// Options says what a Site serves. Only Status is required.
type Options struct {
	Status  func() Status // called from many goroutines
	Socket  http.Handler  // mounted at /ws; it upgrades, checks the origin and owns the connection
	Client  Client
	Metrics bool       // serve /metrics
	Proxy   netip.Addr // a reverse proxy on another machine, if there is one
	Log     *slog.Logger
}

// Site is a running HTTP server.
type Site struct {
	server  *http.Server
	program *program
	stopped chan struct{}
}

// Serve answers on l, in the background, until the Site is closed.
func Serve(l net.Listener, o Options) *Site {
	o.Log = cmp.Or(o.Log, slog.New(slog.DiscardHandler))
	g := newGate(l, maxConnections, maxConnectionsPerAddress)
	g.proxy = address.Household(netip.AddrPortFrom(o.Proxy, 0))
	return serve(g, o, findProgram(o))
}

func serve(l *gate, o Options, p *program) *Site {
	mux := http.NewServeMux()
	mux.Handle("GET /status", routed(o.Status, serveStatus(o.Status)))
	mux.HandleFunc("GET /wingmates.wasm", p.serveCode)
	mux.HandleFunc("GET /wasm_exec.js", p.serveGlue)
	mux.Handle("GET /joinable.png", joinable(o, p))
	mux.Handle("GET /", page{o.Client.Files})
	if o.Socket != nil {
		mux.Handle("GET /ws", routed(o.Status, o.Socket))
	}
	if o.Metrics {
		mux.Handle("GET /metrics", metrics(o.Status, l))
	}
	s := &Site{program: p, stopped: make(chan struct{}), server: &http.Server{
		Handler:           guarded(mux),
		ReadHeaderTimeout: headerTimeout,
		ReadTimeout:       requestTimeout,
		WriteTimeout:      replyTimeout,
		IdleTimeout:       idleTimeout,
		MaxHeaderBytes:    maxHeaderBytes,
		ErrorLog:          slog.NewLogLogger(o.Log.Handler(), slog.LevelWarn),
	}}
	go func() {
		defer close(s.stopped)
		if err := s.server.Serve(l); !errors.Is(err, http.ErrServerClosed) {
			o.Log.Error("HTTP stopped", "error", err)
		}
	}()
	return s
}

// Advice says in plain words why a browser cannot join just now. It is empty when one can.
func (s *Site) Advice() []string { return s.program.advice() }

// Close frees the port and ends any build. Connections that Options.Socket took over stay open.
func (s *Site) Close() {
	_ = s.server.Close()
	<-s.stopped
	s.program.close()
}

func guarded(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", contentPolicy)
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Referrer-Policy", "no-referrer")
		// A browser keeps each file but asks whether it is current, so versions always match.
		w.Header().Set("Cache-Control", "no-cache")
		next.ServeHTTP(w, r)
	})
}

// writeStatus writes empty lists as [] and not null, which scripts would trip over.
func writeStatus(w http.ResponseWriter, s Status) {
	s.Rooms = append([]Room{}, s.Rooms...)
	for i := range s.Rooms {
		players := append([]Player{}, s.Rooms[i].Players...)
		for j := range players {
			players[j].Aircraft = append([]int{}, players[j].Aircraft...)
		}
		s.Rooms[i].Players = players
	}
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(s) // fails only when the reader has gone
}
