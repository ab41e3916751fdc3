package world

import "wingmates/world/internal/script"

// Mode is a way to play.
type Mode uint8

// The modes. Their order means nothing.
const (
	Coop Mode = iota
	Endless
	Deathmatch
	TeamDeathmatch
	CaptureTheFlag
	Demolition
)

// modeTraits is what the world knows of a mode.
type modeTraits struct {
	referee referee
	versus  bool
	teams   bool
}

var modes = [...]modeTraits{
	Coop:           {referee: campaign{}},
	Endless:        {referee: endless{}},
	Deathmatch:     {referee: deathmatch{}, versus: true},
	TeamDeathmatch: {referee: teamDeathmatch{}, versus: true, teams: true},
	CaptureTheFlag: {referee: captureTheFlag{}, versus: true, teams: true},
	Demolition:     {referee: demolition{}, versus: true, teams: true},
}

// Modes lists every mode.
func Modes() []Mode { return enumerate[Mode](len(modes)) }

// Versus reports whether the pilots fight each other.
func (m Mode) Versus() bool { return rowOf(modes[:], m).versus }

// Teams reports whether Red fights Blue.
func (m Mode) Teams() bool { return rowOf(modes[:], m).teams }

// String returns the mode's name on the command line.
func (m Mode) String() string { return nameOf(script.ModeNames, m) }

// MarshalText returns the mode's name.
func (m Mode) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText reads a mode's name, in any letter case.
func (m *Mode) UnmarshalText(text []byte) error { return parseName(script.ModeNames, "mode", text, m) }
