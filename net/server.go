package net

import (
	"crypto/ed25519"
	"log/slog"
	"time"

	"wingmates/net/internal/serve/host"
	"wingmates/net/internal/serve/lobby"
	"wingmates/net/internal/serve/server"
)

// Server is a dedicated server and its port.
type Server struct {
	host *host.Host
	code string
}

// Serve returns a dedicated server that is listening, and makes rooms on demand. Of the Config it
// uses Rules, Web, Services and Machine. Its ticks wait for Start, or for calls to Advance.
func Serve(config Config, serverConfig ServerConfig) (*Server, error) {
	rooms := serverConfig.lobby()
	rooms.Dedicated = true
	s := &Server{host: newHost(&config, &serverConfig, rooms, nil)}
	code, err := serverConfig.open(s.host)
	if err != nil {
		return nil, err
	}
	s.code = code.String()
	return s, nil
}

func newHost(config *Config, serverConfig *ServerConfig, rooms lobby.Config, token ed25519.PrivateKey) *host.Host {
	trustProxy := rooms.Dedicated
	if serverConfig.TrustProxy != nil {
		trustProxy = *serverConfig.TrustProxy
	}
	return host.New(host.Config{
		Server: server.Config{
			Rules: config.Rules, Hello: config.hello(), Lobby: rooms, Token: token,
			Password: serverConfig.Password, Recorder: serverConfig.Recorder, From: serverConfig.From.onServer(),
		},
		Network: config.network(), Services: config.Services.parse(), Client: config.Web,
		Metrics: serverConfig.Metrics, TrustProxy: trustProxy, Proxy: serverConfig.Proxy.Unmap(),
		PublicUDP: serverConfig.PublicUDP, Log: serverConfig.Log,
	})
}

// Start runs the server from the clock, until Close. Its rooms run in parallel.
func (s *Server) Start() { s.host.Start() }

// Advance runs the ticks that are due by now, for a server that has not been started.
func (s *Server) Advance(now time.Time) { s.host.Server.Advance(now) }

// Drain makes the server open no more rooms, and close each one once its match has ended. Those who are in it
// then dial again. The channel is closed when no room is left.
func (s *Server) Drain() <-chan struct{} { return s.host.Server.Drain() }

// Close says goodbye to every player, and frees the port before it returns.
func (s *Server) Close() { s.host.Close() }

// Log returns a logger for a program's own lines. They reach ServerConfig.Log in order with the
// server's, and like those they never block.
func (s *Server) Log() *slog.Logger { return s.host.Log() }

// Invites returns the ways to reach the server, best first.
func (s *Server) Invites() []Invite { return s.host.Invites() }

// Advice returns what the host should know, in plain words: how the code and port mapping are going, and
// whether browsers can join.
func (s *Server) Advice() []string { return s.host.Advice() }

// Code returns the code by which players can join any of the rooms, or "" if there is none.
func (s *Server) Code() string { return s.code }
