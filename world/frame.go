package world

// MaxAircraft is the most aircraft in one match.
const MaxAircraft = 32

// Slot is an aircraft's place in the roster, below MaxAircraft. It also picks the colour.
// A slot is used again after its aircraft has left; an AircraftID never is.
type Slot uint8

// NoSlot stands where an event or objective concerns no aircraft.
const NoSlot Slot = 255

// AircraftID names an aircraft for good. The first is 1, and 0 means none.
type AircraftID uint32

// Stick is a coarse stick position: 0 is released, 1 to 16 are the directions clockwise from
// up at full speed, and 17 to 32 are the same at half speed.
type Stick uint8

// Directions is how many ways a stick can point.
const Directions = 16

// MaxStick is the highest stick position.
const MaxStick Stick = 2 * Directions

// StickToward returns the stick that points direction sixteenths of a turn clockwise from up.
func StickToward(direction int, half bool) Stick {
	stick := Stick(direction&(Directions-1)) + 1
	if half {
		stick += Directions
	}
	return stick
}

// Heading returns the way that s points. It means nothing for a released stick.
func (s Stick) Heading() Angle { return Angle(s-1) * (1 << 16 / Directions) }

// Velocity returns how far s moves an aircraft of the given speed in one tick.
func (s Stick) Velocity(speed Fixed) Vec {
	switch {
	case s == 0 || s > MaxStick:
		return Vec{}
	case s > Directions:
		speed /= 2
	}
	return s.Heading().Vec(speed)
}

// Buttons is the set of buttons held.
type Buttons uint8

// The buttons.
const (
	Fire Buttons = 1 << iota
	Special
	Sweep
	Focus
	Rally // calls the team attack, or answers a call
)

// Input is all that a pilot says in one tick.
type Input struct {
	Stick   Stick
	Buttons Buttons
}

// Frame is everything from outside that decides one tick.
type Frame struct {
	Inputs  [MaxAircraft]Input // by slot
	Changes []Change           // applied in order, before anything moves

	// Guess marks a predicted frame. It never shoots a pilot down and never ends the match,
	// so that neither has to be taken back on screen.
	Guess bool
}

// ChangeKind says what happens to a slot of the roster.
type ChangeKind uint8

// The roster changes. One that does not fit its slot does nothing.
const (
	Join     ChangeKind = iota // a new aircraft takes an empty slot
	Park                       // it leaves the field, and keeps health, upgrades and score
	Resume                     // a parked aircraft comes back as it left
	Leave                      // it is gone for good, and the slot is empty
	Reassist                   // its assist is set to Assist
)

// Change is one change to the roster. Join uses all its fields.
type Change struct {
	Kind     ChangeKind
	Slot     Slot
	Aircraft AircraftID
	Craft    Craft
	Team     Team
	Assist   bool
	Bot      bool
	Loadout  Loadout
}

// Craft is a type of aircraft: an index into Rules.Crafts. The default is 0.
type Craft uint8

// Team is a side in a versus match.
type Team uint8

// The teams. An aircraft that joins a team mode with NoTeam is put on the smaller side.
const (
	NoTeam Team = iota
	Red
	Blue

	teamCount
)

// bothTeams lists the sides of a team mode.
var bothTeams = [...]Team{Red, Blue}

// Other returns the opposing team, and NoTeam for NoTeam.
func (t Team) Other() Team { return [teamCount]Team{Red: Blue, Blue: Red}[t] }

// Loadout is the upgrades with which an aircraft joins. The zero value is the standard loadout.
// Values beyond the rules' limits are clamped, and the refits are made as many as the mission is for.
type Loadout struct {
	Spread   uint8 `json:"spread"`
	FireRate uint8 `json:"fire_rate"`
	Missiles uint8 `json:"missiles"` // beyond the standard load

	Refits Refits `json:"refits,omitempty"`
}
