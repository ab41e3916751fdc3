package store

import (
	"slices"
	"strings"

	"wingmates/game/internal/services"
	"wingmates/input"
	"wingmates/net"
	"wingmates/world"
)

const (
	maxTextLength = 300 // characters in any one text
	maxRecent     = 8
	maxLearnt     = 64
	maxServers    = 8
)

// Settings is what a player has chosen.
type Settings struct {
	Nick     string // "" until one is chosen
	Identity string // random; tells this player from others at the same address

	Bindings input.Bindings
	Pilots   [input.Seats]Pilot

	Music, Effects  int // volumes, in per cent
	Shake           bool
	ReducedFlashing bool
	ColourBlind     bool
	Quality         Quality
	Fullscreen      bool

	Mission    string // the id of the one chosen last
	Daily      bool   // the daily run was chosen since
	Difficulty world.Difficulty

	TrainingOffered bool
	Learnt          []string // the topics that need no more tips

	LastAddress string   // as typed into the Join screen
	Recent      []string // servers joined, newest first; see Joined
	Host        HostForm

	Services services.Services // as written; use them Resolved
	HideCode bool              // keeps the join code off the screen
}

// Pilot is what the person in one seat has chosen.
type Pilot struct {
	Name     string // of the seats after the first, whose name is the Nick
	Aircraft string // a world.CraftInfo's ID, or "" for the default
	Paint    string // a world.PaintInfo's ID, likewise
	Assist   bool
}

// HostForm is the Host screen as it was last accepted.
type HostForm struct {
	Name, Description, Password string
	MaxPlayers                  int
	Internet                    bool
}

// Quality is how rich the effects are.
type Quality uint8

// The qualities.
const (
	QualityAuto Quality = iota // adapts to the machine
	QualityLow
	QualityMedium
	QualityHigh
)

// defaultSettings returns the settings of a new player.
func defaultSettings() Settings {
	return Settings{
		Bindings:   input.DefaultBindings(),
		Music:      70,
		Effects:    80,
		Shake:      true,
		Difficulty: world.Normal,
		Host:       HostForm{MaxPlayers: net.MaxPlayers},
		Services:   services.Unchosen(),
	}
}

// Volumes returns the music and effect volumes from 0 to 1.
func (s *Settings) Volumes() (music, effects float64) {
	return float64(s.Music) / 100, float64(s.Effects) / 100
}

// Joined makes address the last one, and puts it at the head of the recent ones. A code
// lasts for one evening, and is not listed.
func (s *Settings) Joined(address string) {
	s.LastAddress = strings.TrimSpace(address)
	if net.ReadCode(address) != "" {
		return
	}
	others := slices.DeleteFunc(slices.Clone(s.Recent), func(a string) bool { return strings.EqualFold(a, s.LastAddress) })
	s.Recent = append([]string{s.LastAddress}, others[:min(len(others), maxRecent-1)]...)
}

// Craft returns the pilot's aircraft among crafts, or the default if there is none such.
func (p Pilot) Craft(crafts []world.CraftInfo) world.Craft {
	i := slices.IndexFunc(crafts, func(c world.CraftInfo) bool { return sameName(c.ID, p.Aircraft) })
	return world.Craft(max(i, 0))
}

// PaintIndex returns the place of the pilot's paint among paints, or the default if there is none such.
func (p Pilot) PaintIndex(paints []world.PaintInfo) uint8 {
	i := slices.IndexFunc(paints, func(paint world.PaintInfo) bool { return sameName(paint.ID, p.Paint) })
	return uint8(max(i, 0))
}

func (s *Settings) clone() Settings {
	c := *s
	c.Recent, c.Learnt = slices.Clone(s.Recent), slices.Clone(s.Learnt)
	c.Services = s.Services.Clone()
	return c
}
