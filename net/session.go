package net

import (
	"crypto/ed25519"
	"crypto/rand"
	"encoding/hex"
	"time"

	"wingmates/net/internal/follow/client"
	"wingmates/net/internal/follow/folder"
	"wingmates/net/internal/peers/address"
	"wingmates/net/internal/peers/dial"
	"wingmates/net/internal/protocol/wire"
	"wingmates/net/internal/transport/link"
	"wingmates/world"
)

// goodbyeTime is the longest that Close waits for its goodbye to get through.
const goodbyeTime = 500 * time.Millisecond

// Session is one machine's part in a game: a client, and a server too when it hosts or may come to.
// One goroutine calls its methods, and none but Close and Open waits for the network.
type Session struct {
	config      Config
	credentials dial.Credentials
	client      *client.Client
	server      *Server // nil until needed
	hosting     bool
	stepped     bool

	// Searches go by a clock that stands still while the game loop does, as in a slow browser's first frames.
	// It starts from the zero Time.
	now, lastTurn time.Time

	host, formerHost address.Address // where the game is, and was before that
	transport        Transport       // the one that has worked

	joining  *joining  // at first, and on the way into our own server
	recovery *recovery // from the loss of the host until that is settled
	scout    scout
	contacts map[MemberID]address.Address // as of the noted Room
	noted    *Room
	seated   bool // it has held the room, and the world if there is one
	err      error
	closed   bool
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

func newSession(config Config) *Session {
	seed, err := hex.DecodeString(config.Token)
	if err != nil || len(seed) != ed25519.SeedSize {
		seed = make([]byte, ed25519.SeedSize)
		_, _ = rand.Read(seed) // it never fails
	}
	token := ed25519.NewKeyFromSeed(seed)
	s := &Session{config: config, client: client.New(config.Rules, folder.Folder(config.Folder)), contacts: map[MemberID]address.Address{}}
	s.client.Tally = config.Tally
	s.credentials = dial.Credentials{Hello: config.hello(), Token: token, Password: config.Password, Join: wire.Join{
		Room: CleanText(config.Room, wire.MaxName), Nick: CleanNick(config.Nick), Key: token[ed25519.SeedSize:],
		Identity: CleanText(config.Identity, wire.MaxDescription), Bot: config.Bot, Wish: config.Wish,
	}}
	return s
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
	s.now, s.lastTurn = s.now.Add(min(now.Sub(s.lastTurn), client.LongestTurn)), now
	if s.stepped {
		s.server.Advance(now)
	}
	s.client.Receive(now, crew.Saw)
	if s.closed {
		return
	}
	for s.client.Due() {
		var inputs [MaxSeats]world.Input
		for seat := range inputs {
			inputs[seat] = crew.Input(seat)
		}
		s.client.Step(inputs)
		crew.Ticked()
	}
	s.client.Send()
	s.seated = s.seated || s.Room().Member(s.Me()) != nil && (s.Room().Phase == Lobby || s.World() != nil)
	s.keepInTouch()
}

// keepInTouch does all that is about links rather than ticks. Any step of it may end the session.
func (s *Session) keepInTouch() {
	s.noteContacts()
	if !s.seated && !s.hosting && s.now.Sub(time.Time{}) > loadTime {
		s.client.GiveUp("The host answers, but its game has not arrived; check your connection, and join again.")
	}
	if lost, farewell := s.client.Lost(); lost {
		s.lose(farewell)
	}
	if s.joining != nil {
		s.join()
	}
	if s.recovery != nil {
		s.recover()
	}
	if s.seated && !s.hosting && s.client.Attached() && !s.Room().Dedicated {
		s.prepareSuccession()
	}
}

// State returns how far the session has come.
func (s *Session) State() State {
	switch {
	case s.closed:
		return Closed
	case !s.seated:
		return Connecting
	case s.recovery != nil && s.unsettled():
		return Reconnecting
	}
	return Connected
}

// Err returns why the session ended by itself, as a *Refusal, or else nil.
func (s *Session) Err() error { return s.err }

// Close says goodbye, and stops the server if there is one. It may be called more than once.
func (s *Session) Close() {
	if s.closed {
		return
	}
	s.closed = true
	s.stopSearching()
	if !s.hosting {
		s.client.Tell(&wire.Goodbye{})
		link.Wait(goodbyeTime, s.client.Detach())
	}
	if s.server != nil {
		s.server.Close()
	}
	s.client.Detach()
}

// fail ends the session for a reason. It keeps the seat, which a browser may go on to claim elsewhere.
func (s *Session) fail(why *Refusal) {
	s.client.Detach()
	s.err = why
	s.Close()
}

func (s *Session) stopSearching() {
	if s.joining != nil {
		s.joining.Close()
	}
	if s.recovery != nil {
		s.recovery.Close()
	}
	s.scout.stop()
	s.joining, s.recovery = nil, nil
}

func (s *Session) inBrowser() bool { return s.config.network().Browser() }

// Token returns the secret that holds this player's seat.
func (s *Session) Token() string { return hex.EncodeToString(s.credentials.Token.Seed()) }
