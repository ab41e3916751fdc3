package net_test

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"

	"wingmates/assets"
	"wingmates/net"
	"wingmates/net/internal/transport/badlink"
	"wingmates/world"
)

const tick = time.Second / world.TicksPerSecond

var (
	left  = world.Input{Stick: world.StickToward(12, false)}
	right = world.Input{Stick: world.StickToward(4, false)}
)

var rules = sync.OnceValue(func() *world.Rules {
	r, err := world.LoadRules(assets.Rules())
	if err != nil {
		panic(err)
	}
	return r
})

// shortHop compiles a mission of the test's own.
func shortHop(t *testing.T) *world.Mission {
	t.Helper()
	mission, err := rules().Compile("test.toml", []byte(shortMission))
	require.NoError(t, err)
	return mission
}

// shortCampaign returns the built-in rules with campaign missions that are won by waiting a moment.
func shortCampaign(t *testing.T) *world.Rules {
	t.Helper()
	files := fstest.MapFS{}
	require.NoError(t, fs.WalkDir(assets.Rules(), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(assets.Rules(), name)
		files[name] = &fstest.MapFile{Data: data}
		return err
	}))
	for _, mission := range rules().CampaignMissions() {
		files["missions/"+mission.ID+".toml"].Data = []byte(shortMission)
	}
	short, err := world.LoadRules(files)
	require.NoError(t, err)
	return short
}

func practice() net.ServerConfig {
	return net.ServerConfig{Autostart: true, Setup: world.Setup{Mission: rules().Missions()[0], Difficulty: world.Practice, Seed: 1}}
}

func inLobby() net.ServerConfig {
	config := practice()
	config.Autostart = false
	return config
}

// line returns one direction of a clean line with the round trip.
func line(roundTrip time.Duration) net.Conditions { return net.Conditions{Delay: roundTrip / 2} }

// lab is a network on virtual time, and the players on it.
type lab struct {
	*testing.T
	rules   *world.Rules
	network *net.Network
	meeting *badlink.MeetingPoint
	players []*player
	hashes  map[[2]uint32]uint64 // by epoch and tick
	line    net.Conditions       // for the next guests
	tokens  int
}

// player is a session, and a pilot who holds whatever the test says.
type player struct {
	*net.Session
	machine *net.Machine
	inputs  [net.MaxSeats]world.Input
	frozen  bool // its game loop stands still
	notices []net.Notice
	events  []world.Event
	ticked  func()
}

func (p *player) Input(seat int) world.Input { return p.inputs[seat] }

func (p *player) Saw(*world.World) {}

func (p *player) Ticked() {
	if p.ticked != nil {
		p.ticked()
	}
}

func skipIfShort(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("minutes of game time are slow under the race detector, and shorter tests run the same goroutines")
	}
}

// inLab runs a test on virtual time. A goroutine that outlives it fails it.
func inLab(t *testing.T, test func(*lab)) {
	t.Helper()
	rules()
	synctest.Test(t, func(t *testing.T) {
		l := &lab{T: t, rules: rules(), network: net.NewNetwork(1, time.Now), hashes: map[[2]uint32]uint64{}, line: line(40 * time.Millisecond)}
		l.meeting = badlink.NewMeetingPoint(l.network, meetingURL)
		defer func() {
			for _, p := range l.players {
				p.Close()
			}
		}()
		test(l)
	})
}

func (l *lab) config(nick string, conditions net.Conditions) net.Config {
	l.tokens++ // keys break ties, so they must be the same in every run
	return net.Config{
		Rules: l.rules, Nick: nick, Identity: nick, Token: fmt.Sprintf("%064x", l.tokens),
		CanHost: true, Machine: l.network.Machine(conditions, conditions),
	}
}

func (l *lab) add(session *net.Session, config net.Config) *player {
	return l.addWithin(10*time.Second, session, config)
}

func (l *lab) addWithin(within time.Duration, session *net.Session, config net.Config) *player {
	p := &player{Session: session, machine: config.Machine}
	l.players = append(l.players, p)
	l.until("an answer for "+config.Nick, within, func() bool { return p.State() != net.Connecting })
	return p
}

func (l *lab) solo(server net.ServerConfig) *player {
	config := l.config("Solo", net.Conditions{})
	return l.add(net.Solo(config, server), config)
}

func (l *lab) host(server net.ServerConfig, adjust ...func(*net.Config)) *player {
	config := l.config("Host", net.Conditions{})
	for _, change := range adjust {
		change(&config)
	}
	session, err := net.Host(config, server)
	require.NoError(l, err)
	return l.add(session, config)
}

// serve starts a dedicated server, and returns its machine.
func (l *lab) serve(server net.ServerConfig) (*net.Server, *net.Machine) {
	machine := l.network.Machine(net.Conditions{}, net.Conditions{})
	return l.serveOn(machine, server), machine
}

func (l *lab) serveOn(machine *net.Machine, config net.ServerConfig) *net.Server {
	server, err := net.Serve(net.Config{Rules: l.rules, Machine: machine}, config)
	require.NoError(l, err)
	server.Start()
	l.Cleanup(server.Close)
	return server
}

// join returns once the guest is in, or has been refused.
func (l *lab) join(at *net.Machine, nick string, adjust ...func(*net.Config)) *player {
	return l.joinAt(at.IP(), nick, adjust...)
}

func (l *lab) joinAt(address, nick string, adjust ...func(*net.Config)) *player {
	config := l.config(nick, l.line)
	for _, change := range adjust {
		change(&config)
	}
	session, err := net.Join(config, address)
	require.NoError(l, err)
	return l.add(session, config)
}

// turn lets a tick's time pass, turns every game loop, and checks that all agree on the confirmed world.
func (l *lab) turn() {
	l.Helper()
	time.Sleep(tick)
	synctest.Wait()
	for _, p := range l.players {
		if p.frozen {
			continue
		}
		p.Update(time.Now(), p)
		synctest.Wait()
		p.notices, p.events = append(p.notices, p.Notices()...), append(p.events, p.Events()...)
		if w := p.Confirmed(); w != nil && w.Tick%5 == 0 && l.hashes != nil {
			key := [2]uint32{p.Epoch(), uint32(w.Tick)}
			if known, ok := l.hashes[key]; ok {
				require.Equal(l, known, w.Hash(), "the worlds differ in epoch %d at tick %d", key[0], key[1])
			}
			l.hashes[key] = w.Hash()
		}
	}
}

func (l *lab) run(d time.Duration) {
	l.Helper()
	for end := time.Now().Add(d); time.Now().Before(end); {
		l.turn()
	}
}

func (l *lab) until(what string, within time.Duration, holds func() bool) {
	l.Helper()
	for end := time.Now().Add(within); !holds(); l.turn() {
		require.True(l, time.Now().Before(end), "waited %s for %s", within, what)
	}
}

// untilAllSee waits for every one of the players to have that many aircraft on the field.
func (l *lab) untilAllSee(aircraft int, within time.Duration, players ...*player) {
	l.Helper()
	l.until("the aircraft", within, func() bool {
		return !slices.ContainsFunc(players, func(p *player) bool { return len(p.sees()) != aircraft })
	})
}

// sees returns the aircraft on the player's confirmed field.
func (p *player) sees() (ids []world.AircraftID) {
	if w := p.Confirmed(); w != nil {
		for slot := range w.Aircraft {
			if w.Aircraft[slot].OnField() {
				ids = append(ids, w.Aircraft[slot].ID)
			}
		}
	}
	return ids
}

func (p *player) seat(index int) *net.Seat { return p.Room().Member(p.Me()).Seat(index) }

// aircraft returns a seat's aircraft in the player's own predicted world.
func (p *player) aircraft(index int) world.Aircraft { return p.World().Aircraft[p.seat(index).Slot] }

func (p *player) told(words string) bool {
	return slices.ContainsFunc(p.notices, func(n net.Notice) bool { return strings.Contains(n.Text, words) })
}

func (p *player) nicks() (nicks []string) {
	for _, member := range p.Room().Members {
		nicks = append(nicks, member.Nick)
	}
	return nicks
}

func (l *lab) refusal(p *player) *net.Refusal {
	l.Helper()
	var refusal *net.Refusal
	require.ErrorAs(l, p.Err(), &refusal)
	require.Equal(l, net.Closed, p.State())
	return refusal
}
