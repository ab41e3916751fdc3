package net

import (
	"context"
	"time"

	"wingmates/net/internal/peers/address"
	"wingmates/net/internal/serve/lobby"
	"wingmates/net/internal/serve/server"
	"wingmates/net/internal/serve/web"
	"wingmates/net/internal/transport/network"
)

// Server is a game's server and its port. Serve makes a dedicated one; a Session that hosts has its own.
type Server struct {
	core     *server.Server
	network  network.Network
	service  network.Service
	listener network.Listener // nil for a solo game

	stop    context.CancelFunc
	stopped chan struct{}
}

// Serve returns a dedicated server that is listening, and makes rooms on demand. Of the Config it
// uses Rules, Web and Machine. Its ticks wait for Start, or for calls to Advance.
func Serve(config Config, serverConfig ServerConfig) (*Server, error) {
	settings := serverConfig.settings()
	settings.Dedicated = true
	s := newServer(&config, &serverConfig, settings)
	if err := s.open(&serverConfig); err != nil {
		return nil, err
	}
	return s, nil
}

func newServer(config *Config, serverConfig *ServerConfig, settings lobby.Settings) *Server {
	core := server.New(server.Config{
		Rules: config.Rules, Hello: config.hello(), Settings: settings, Password: serverConfig.Password, Log: serverConfig.Log,
	})
	return &Server{core: core, network: config.network(), service: network.Service{
		Accept:  core.Accept,
		Backlog: server.Backlog,
		Status:  func() web.Status { return describe(core.Status(), settings.Dedicated) },
		Client:  config.Web,
		Metrics: serverConfig.Metrics,
		Log:     serverConfig.Log,
	}}
}

// open listens where the config says, and makes the game known.
func (s *Server) open(config *ServerConfig) error {
	on, err := address.ParseListen(config.Listen)
	if err == nil {
		err = s.listen(on)
	}
	if err == nil {
		s.listener.Publish(config.settings().Name, config.Internet)
	}
	return err
}

func (s *Server) listen(on address.Address) error {
	listener, err := s.network.Listen(on, s.service)
	if err == nil {
		s.listener = listener
	}
	return err
}

// Start runs the server from the clock, in a goroutine of its own, until Close.
func (s *Server) Start() {
	var ctx context.Context
	ctx, s.stop = context.WithCancel(context.Background())
	s.stopped = make(chan struct{})
	go func() {
		defer close(s.stopped)
		s.core.Run(ctx)
	}()
}

// Advance runs the ticks that are due by now, for a server that has not been started.
func (s *Server) Advance(now time.Time) { s.core.Advance(now) }

// Close says goodbye to every player, and frees the port before it returns.
func (s *Server) Close() {
	if s.stop != nil {
		s.stop()
		<-s.stopped
	}
	if s.listener != nil {
		s.listener.Close()
	}
}

// Invites returns the ways to reach the server, best first.
func (s *Server) Invites() []Invite {
	if s.listener == nil {
		return nil
	}
	return s.listener.Invites()
}

// Advice returns what the host should know, in plain words: how port mapping is going, and
// whether browsers can join.
func (s *Server) Advice() []string {
	if s.listener == nil {
		return nil
	}
	return s.listener.Advice()
}

func describe(status server.Status, dedicated bool) web.Status {
	described := web.Status{
		Name: status.Name, Description: status.Description, Version: Version, Password: status.Password, Dedicated: dedicated,
	}
	for _, r := range status.Rooms {
		room := web.Room{Name: r.Name, Phase: r.Phase.String(), Mode: r.Choice.Mode.String(), Mission: r.Mission, Tick: int(r.Tick)}
		for _, member := range r.Members {
			player := web.Player{Nick: member.Nick, PingMS: int(r.Pings[member.ID].Milliseconds())}
			for _, seat := range member.Seats {
				if !seat.Parked {
					player.Aircraft = append(player.Aircraft, int(seat.Aircraft))
				}
			}
			room.Players = append(room.Players, player)
		}
		described.Rooms = append(described.Rooms, room)
	}
	return described
}
