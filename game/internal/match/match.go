// Package match owns this machine's stay in one game, from joining it, through its lobby and any
// number of missions, to leaving: who sits here, what was said, and what goes on record.
// It knows nothing of screens or widgets.
package match

import (
	"io"
	"time"

	"wingmates/game/internal/flight"
	"wingmates/game/internal/profile"
	"wingmates/game/internal/replay"
	"wingmates/game/internal/sound"
	"wingmates/input"
	"wingmates/net"
	"wingmates/world"
)

// Config is what a Match needs of the machine that it runs on.
type Config struct {
	Profile  *profile.Profile
	Controls *input.Controls
	Sound    *sound.Sound      // may be nil
	Announce func(news string) // tells the player
	Replays  *replay.Shelf     // may be nil
	Trace    io.Writer         // may be nil
}

// Match is this machine's stay in one game. A screen is handed the parts that it uses.
type Match struct {
	Session *net.Session
	Flight  *flight.Flight
	Roster  Roster
	Offers  Offers
	Seats   *Seats
	Chat    *Chat
	Refits  *Refits
	Keeper  *Keeper

	solo     bool
	stage    Stage
	scores   scorekeeper
	recorder recorder
	news     news
	freeze   freeze
}

func newMatch(c Config, session *net.Session) *Match {
	f, roster, chat := flight.New(session, c.Controls.Seat(0), c.Trace), Roster{session}, newChat(session)
	seats := newSeats(c, f, roster)
	own := &OwnMissions{session: session, folder: c.Profile.Missions, announce: c.Announce}
	return &Match{
		Session: session, Flight: f, Roster: roster, Chat: chat,
		Offers:   Offers{Own: own, session: session, catalog: c.Profile.Catalog},
		Refits:   &Refits{session: session, roster: roster, catalog: c.Profile.Catalog, announce: c.Announce},
		Keeper:   &Keeper{session: session, roster: roster, profile: c.Profile},
		Seats:    seats,
		scores:   scorekeeper{session: session, roster: roster, seats: seats, profile: c.Profile},
		recorder: recorder{session: session, shelf: c.Replays, announce: c.Announce},
		news:     news{session: session, roster: roster, chat: chat, sound: c.Sound, announce: c.Announce},
	}
}

// Solo begins a game for this machine alone, with that many bots.
func Solo(c Config, server net.ServerConfig, bots int) *Match {
	m := newMatch(c, net.Solo(c.Profile.Config(), server))
	m.solo = true
	m.Offers.Own.begin(server)
	for range bots {
		m.Seats.AddBot()
	}
	return m
}

// Opponents returns how many bots a lone player is given in a mode.
func Opponents(mode world.Mode) int {
	if mode.Versus() {
		return net.MaxSeats - 1
	}
	return 0
}

// Host begins a game that friends can join.
func Host(c Config, server net.ServerConfig) (*Match, error) {
	session, err := net.Host(c.Profile.Config(), server)
	if err != nil {
		return nil, err
	}
	m := newMatch(c, session)
	m.Offers.Own.begin(server)
	return m, nil
}

// Solo reports whether the game is closed to friends.
func (m *Match) Solo() bool { return m.solo }

// Open lets friends join a solo game as it stands.
func (m *Match) Open(server net.ServerConfig) error {
	if err := m.Session.Open(server); err != nil {
		return err
	}
	m.solo = false
	m.Seats.sit(0) // the nickname may only just have been chosen
	return nil
}

// Relaunch ends the battle and flies another, with everybody who is seated. Only the leader may.
func (m *Match) Relaunch(setup world.Setup) {
	choice := m.Session.Room().Choice
	choice.Mission, choice.Mode, choice.Difficulty, choice.Daily = setup.Mission.ID, setup.Mode, setup.Difficulty, setup.Daily
	m.Session.ToLobby()
	m.Session.Choose(choice)
	m.Session.Launch()
}

// Update runs the game up to now. Call it in every frame, whatever is on the screen.
func (m *Match) Update(now time.Time) {
	m.Flight.Update(now)
	if m.Session.State() == net.Closed {
		return
	}
	m.news.update(now, m.launchingSolo())
	m.scores.update(now)
	m.recorder.update(now)
	m.stage = m.nextStage(now)
	m.Seats.update()
	m.Refits.update()
	m.Keeper.update()
	m.Offers.Own.update(m.solo)
}

// launchingSolo reports the moment in which the player's own bots arrive, which is no news.
func (m *Match) launchingSolo() bool {
	w := m.Session.Confirmed()
	return m.solo && (w == nil || w.Tick < world.TicksPerSecond)
}

// LeavingEndsGame reports whether this machine hosts others, none of whom could take over.
func (m *Match) LeavingEndsGame() bool {
	return m.Session.Hosting() && !m.Session.Alone() && !m.Session.HasSuccessor()
}

// Close says goodbye, and finishes the replay. It may be called more than once.
func (m *Match) Close() {
	m.Session.Close()
	m.recorder.close()
}
