// Package botmatch flies bots through a mission with no network and no menus. The
// screenshot and frame rate tools below it, and tests, are built on it.
package botmatch

import (
	"fmt"
	"io/fs"
	"os"
	"time"

	"wingmates/assets"
	"wingmates/game/internal/bot"
	"wingmates/game/internal/player"
	"wingmates/game/internal/render"
	"wingmates/world"
)

// Tick is how long one tick lasts.
const Tick = time.Second / world.TicksPerSecond

var callSigns = [...]string{"Amelia", "Biggles", "Comet", "Dash", "Echo", "Finch", "Gale", "Hawk", "Iris", "Juno", "Kite", "Lark", "Merlin", "Nova", "Osprey", "Pip"}

// Plan says what to fly.
type Plan struct {
	Rules      fs.FS  // nil for the built-in ones
	Mission    string // a built-in mission's id, or a file
	Mode       world.Mode
	Difficulty world.Difficulty
	Seed       uint64
	Aircraft   int
	Locals     int // how many of the aircraft are drawn as this machine's own
}

// Match is a match flown by bots.
type Match struct {
	World   *world.World
	Players []*player.Player
	frame   world.Frame
}

// Begin starts a match.
func Begin(p Plan) (*Match, error) {
	if p.Aircraft < 1 || p.Aircraft > world.MaxAircraft {
		return nil, fmt.Errorf("a match has 1 to %d aircraft, not %d", world.MaxAircraft, p.Aircraft)
	}
	mission, err := findMission(p.Rules, p.Mission)
	if err != nil {
		return nil, err
	}
	m := &Match{World: world.New(world.Setup{Mission: mission, Mode: p.Mode, Difficulty: p.Difficulty, Seed: p.Seed})}
	for i := range p.Aircraft {
		seat := &player.Player{Aircraft: world.AircraftID(i + 1), Slot: world.Slot(i), Name: callSigns[i%len(callSigns)], Source: player.Bot, Seat: i, Control: bot.New(bot.Skilled, p.Seed+uint64(i))}
		if i < p.Locals {
			seat.Source = player.Local
		}
		m.Players = append(m.Players, seat)
		m.frame.Changes = append(m.frame.Changes, world.Change{Kind: world.Join, Slot: seat.Slot, Aircraft: seat.Aircraft, Bot: true, Craft: world.Craft(i % len(mission.Crafts()))})
	}
	m.Step()
	return m, nil
}

// Resume takes up a match from any world. Its aircraft hold their last input, and the first is local.
func Resume(w *world.World) *Match {
	m := &Match{World: w}
	for slot := range world.Slot(world.MaxAircraft) {
		if a := &w.Aircraft[slot]; a.ID != 0 && !a.Parked {
			m.Players = append(m.Players, &player.Player{Aircraft: a.ID, Slot: slot, Name: callSigns[int(slot)%len(callSigns)]})
			m.Players[0].Source = player.Local
		}
	}
	m.follow()
	return m
}

func findMission(files fs.FS, name string) (*world.Mission, error) {
	if files == nil {
		files = assets.Rules()
	}
	rules, err := world.LoadRules(files)
	if err != nil {
		return nil, err
	}
	if source, err := os.ReadFile(name); err == nil {
		return rules.Compile(name, source)
	}
	return rules.Mission(name)
}

// Step flies one tick.
func (m *Match) Step() {
	for _, p := range m.Players {
		m.frame.Inputs[p.Slot] = p.Input(m.World)
	}
	m.World.Step(&m.frame)
	m.frame.Changes = nil
	m.follow()
}

// follow draws every aircraft where it is simulated.
func (m *Match) follow() {
	for _, p := range m.Players {
		p.Follow(&m.World.Aircraft[p.Slot])
	}
}

// View returns the match at its newest tick.
func (m *Match) View(o render.Options) render.View {
	return render.View{World: m.World, Confirmed: m.World, Players: m.Players, Alpha: 1, Options: o}
}
