package world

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
	Training
	BossRush

	modeCount
)

// modeTraits is what the world knows of a mode.
type modeTraits struct {
	name    string // on the command line and in mission files
	referee referee
	versus  bool
	teams   bool
}

var modes = [modeCount]modeTraits{
	Coop:           {name: "coop", referee: coop{}},
	Endless:        {name: "endless", referee: endless{}},
	Deathmatch:     {name: "deathmatch", referee: deathmatch{}, versus: true},
	TeamDeathmatch: {name: "team-deathmatch", referee: teamDeathmatch{}, versus: true, teams: true},
	CaptureTheFlag: {name: "capture-the-flag", referee: captureTheFlag{}, versus: true, teams: true},
	Demolition:     {name: "demolition", referee: demolition{}, versus: true, teams: true},
	Training:       {name: "training", referee: training{}},
	BossRush:       {name: "boss-rush", referee: bossRush{}},
}

var modeNames = namesOf(modes[:], func(m modeTraits) string { return m.name })

// Modes lists every mode.
func Modes() []Mode { return enumerate(modeCount) }

// Versus reports whether the pilots fight each other.
func (m Mode) Versus() bool { return rowOf(modes[:], m).versus }

// Teams reports whether Red fights Blue.
func (m Mode) Teams() bool { return rowOf(modes[:], m).teams }

// String returns the mode's name on the command line.
func (m Mode) String() string { return nameOf(modeNames, m) }

// MarshalText returns the mode's name.
func (m Mode) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText reads a mode's name, in any letter case.
func (m *Mode) UnmarshalText(text []byte) error { return parseName(modeNames, "mode", text, m) }
