package net

import (
	"errors"

	"wingmates/net/internal/peers/dial"
	"wingmates/net/internal/transport/link"
)

// Solo starts a match for this machine alone. It is a server and a client like any other game,
// joined by a link in memory, and opens no socket.
func Solo(config Config, serverConfig ServerConfig) *Session {
	settings := serverConfig.settings()
	settings.AtOnce = true
	return newHost(config, &serverConfig, newServer(&config, &serverConfig, settings))
}

// Host starts a game that friends can join. The server is listening before the host's own client connects.
func Host(config Config, serverConfig ServerConfig) (*Session, error) {
	server := newServer(&config, &serverConfig, serverConfig.settings())
	if err := server.open(&serverConfig); err != nil {
		return nil, err
	}
	return newHost(config, &serverConfig, server), nil
}

func newHost(config Config, serverConfig *ServerConfig, server *Server) *Session {
	config.Password = serverConfig.Password // needed should the game move, and then come back to be inherited
	s := newSession(config)
	s.server = server
	s.client.Know(serverConfig.Setup.Mission)
	s.joinOwnServer("")
	if s.stepped = serverConfig.Stepped; !s.stepped {
		server.Start()
	}
	return s
}

// joinOwnServer seats the client in the server of its own process, in the given game or a new one.
func (s *Session) joinOwnServer(game string) {
	s.hosting, s.joining = true, s.newJoining()
	s.joining.Join.Game = game
	s.joining.Targets = []*dial.Target{{Dial: func(int) link.Link { return s.server.core.Connect() }}}
}

// Open lets friends join a solo game as it stands. The config's Setup and Unlocked are not used.
func (s *Session) Open(config ServerConfig) error {
	if s.closed || !s.hosting || s.server.listener != nil {
		return errors.New("only a solo game can be opened to friends")
	}
	// The password is in place before the port opens.
	s.server.core.Configure(config.settings(), config.Password)
	s.credentials.Password = config.Password
	return s.server.open(&config)
}

// Hosting reports whether the game's server runs in this process.
func (s *Session) Hosting() bool { return s.hosting }

// Invites returns the ways for friends to reach the game, best first. A solo game has none.
func (s *Session) Invites() []Invite {
	if s.hosting {
		return s.server.Invites()
	}
	at := s.host
	if s.Room().Dedicated {
		at.Room = s.credentials.Join.Room
	}
	return []Invite{at.Invite()}
}

// Advice returns what a host should know, in plain words. See Server.Advice.
func (s *Session) Advice() []string {
	if !s.hosting {
		return nil
	}
	return s.server.Advice()
}
