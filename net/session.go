package net

import (
	"cmp"
	"encoding/hex"
	"time"

	"wingmates/net/internal/follow/client"
	"wingmates/net/internal/peers/address"
	"wingmates/net/internal/protocol/wire"
	"wingmates/net/internal/serve/host"
	"wingmates/net/internal/serve/lobby"
	"wingmates/net/internal/session"
	"wingmates/world"
)

// Session is one machine's part in a game: a client, and a server too when it hosts or may come to.
// One goroutine calls its methods, and none but Close and Open waits for the network.
type Session struct {
	links   *session.Session
	client  *client.Client
	rules   *world.Rules
	stepped *host.Host // the server that Update drives, if any

	// The public forms of what the links and the client hold.
	err     error
	room    *Room
	roomOf  *wire.Room // that room was made from
	notices []Notice
}

// State is how far a Session has come.
type State uint8

// The states.
const (
	Connecting State = iota
	Connected
	Reconnecting // the host is out of touch; the session may be flying on alone meanwhile
	Closed
)

// Solo starts a match for this machine alone. It is a server and a client like any other game,
// joined by a link in memory, and opens no socket.
func Solo(config Config, serverConfig ServerConfig) *Session {
	from := serverConfig.From
	if from != nil {
		serverConfig.Setup = from.World.Setup
	}
	rooms := serverConfig.lobby()
	rooms.AtOnce = true
	s, _ := startHosting(&config, &serverConfig, rooms, func(*host.Host) error { return nil })
	if from != nil {
		s.client.Inherit(from.recording())
	}
	return s
}

// Host starts a game that friends can join; in a browser, only by code. The server is listening before the host's own client connects.
func Host(config Config, serverConfig ServerConfig) (*Session, error) {
	return startHosting(&config, &serverConfig, serverConfig.lobby(), func(h *host.Host) error {
		_, err := serverConfig.open(h)
		return err
	})
}

func startHosting(config *Config, serverConfig *ServerConfig, rooms lobby.Config, open func(*host.Host) error) (*Session, error) {
	config.Password = serverConfig.Password // should it ever have to join its own game as a newcomer
	links := config.session()
	server := newHost(config, serverConfig, rooms, links.Credentials.Token)
	if err := open(server); err != nil {
		return nil, err
	}
	s := newSession(config)
	s.client.Know(serverConfig.Setup.Mission)
	s.links = session.Host(links, s.client, server)
	if serverConfig.Stepped {
		s.stepped = server
	} else {
		server.Start()
	}
	return s, nil
}

// Join starts connecting to the game at an address or with a join code, as a person types or pastes it.
// It fails only for one that cannot be understood; after that, State and Err tell how it goes.
func Join(config Config, typed string) (*Session, error) {
	to, err := session.ParseDestination(typed, config.network().Platform())
	if err != nil {
		return nil, err
	}
	config.Room = cmp.Or(config.Room, to.Address.Room)
	s, links := newSession(&config), config.session()
	links.Credentials.Join.Watch = config.Watch || address.Watches(typed)
	s.links = session.Join(links, s.client, to)
	return s, nil
}

func newSession(config *Config) *Session {
	c := config.client()
	return &Session{client: c, rules: config.Rules, room: &Room{}, roomOf: c.Room}
}

// Crew is whoever flies a Session's aircraft.
type Crew interface {
	// Input returns a seat's input for the tick that follows the predicted world.
	Input(seat int) world.Input
	// Saw is shown the confirmed world at each of its ticks.
	Saw(confirmed *world.World)
	// Ticked is called after each tick that the client has advanced.
	Ticked()
}

// Update is one turn of the game loop: it receives, advances as many ticks as are due by now, and sends.
func (s *Session) Update(now time.Time, crew Crew) {
	if s.stepped != nil {
		s.stepped.Server.Advance(now)
	}
	s.client.Receive(now, crew.Saw)
	for s.client.Due() {
		s.advance(crew)
		crew.Ticked()
	}
	s.client.Send()
	s.links.Update(now)
}

func (s *Session) advance(crew Crew) {
	if s.client.Watching() {
		s.client.Play(crew.Saw)
		return
	}
	var inputs [MaxSeats]world.Input
	for seat := range inputs {
		inputs[seat] = crew.Input(seat)
	}
	s.client.Step(inputs)
}

// State returns how far the session has come.
func (s *Session) State() State {
	switch reconnecting, _ := s.links.Reconnecting(); {
	case s.links.Closed():
		return Closed
	case !s.links.Seated():
		return Connecting
	case reconnecting:
		return Reconnecting
	}
	return Connected
}

// SeatHeldFor returns how much longer a Reconnecting session keeps trying.
func (s *Session) SeatHeldFor() time.Duration {
	_, left := s.links.Reconnecting()
	return left
}

// Err returns why the session ended by itself, as a *Refusal, or else nil.
func (s *Session) Err() error {
	if why := s.links.Refusal(); why != nil && s.err == nil {
		s.err = &Refusal{Reason: Reason(why.Reason), Text: why.Text, Link: why.Link, CanWatch: why.CanWatch}
	}
	return s.err
}

// Close says goodbye, and stops the server if there is one. It may be called more than once.
func (s *Session) Close() { s.links.Close() }

// Token returns the secret that holds this player's seat.
func (s *Session) Token() string { return hex.EncodeToString(s.links.Token().Seed()) }

// Open lets friends join a solo game as it stands. The config's Setup, Unlocked, Log, TrustProxy, Proxy and PublicUDP are not used.
func (s *Session) Open(config ServerConfig) error {
	return s.links.Open(config.lobby(), config.Password, config.Listen, config.Internet)
}

// Hosting reports whether the game's server runs in this process.
func (s *Session) Hosting() bool { return s.links.Hosting() }

// Invites returns the ways for friends to reach the game, best first. A solo game has none.
func (s *Session) Invites() []Invite { return s.links.Invites() }

// Advice returns what a host should know, in plain words. See Server.Advice.
func (s *Session) Advice() []string { return s.links.Advice() }

// Code returns the code by which friends can join the game now, or "" if there is none.
func (s *Session) Code() string { return s.links.Code() }
