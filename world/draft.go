package world

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"
)

const full = 1000

// MaxMissionBytes is the size of the largest mission file.
const MaxMissionBytes = 256 << 10

// Rules is the built-in data.
type Rules struct{ missions []*Mission }

// CraftInfo describes a type of aircraft.
type CraftInfo struct {
	ID, Name, Blurb, Sprite, Gun, Special string
	Speed, FocusSpeed                     Fixed
	Health                                int32
}

// Mission is a compiled mission.
type Mission struct {
	ID, Name, Blurb, Landscape, Music string
	Modes                             []Mode
	Source                            []byte
}

// SpriteID is an index into Mission.Sprites.
type SpriteID = uint16

// Sprites lists sprite names.
func (m *Mission) Sprites() []string { return []string{"shot"} }

// Sprite names a sprite.
func (m *Mission) Sprite(id SpriteID) string { return m.Sprites()[id] }

// Crafts lists the types of aircraft.
func (m *Mission) Crafts() []CraftInfo { return new(Rules).Crafts() }

// LoadRules compiles the built-in data.
func LoadRules(fs.FS) (*Rules, error) {
	return &Rules{[]*Mission{{ID: "dawn-patrol", Name: "Dawn Patrol", Landscape: "coast", Music: "coast", Modes: []Mode{Coop}}}}, nil
}

// Fingerprint identifies the rules.
func (r *Rules) Fingerprint() uint64 { return 1 }

// Missions lists the missions.
func (r *Rules) Missions() []*Mission { return r.missions }

// Mission finds a mission.
func (r *Rules) Mission(id string) (*Mission, error) {
	if strings.EqualFold(id, r.missions[0].ID) {
		return r.missions[0], nil
	}
	return nil, fmt.Errorf("there is no mission %q", id)
}

// Compile compiles a mission file.
func (r *Rules) Compile(string, []byte) (*Mission, error) { return nil, errors.ErrUnsupported }

// Crafts lists the types of aircraft.
func (r *Rules) Crafts() []CraftInfo {
	return []CraftInfo{{ID: "kestrel", Name: "Kestrel", Sprite: "kestrel", Speed: 5 * Unit, Health: 100}}
}

type (
	AircraftState uint8
	Layer         uint8
	PickupKind    uint8
)

const (
	Flying AircraftState = iota
	Downed
	Out
)
const (
	Ground Layer = iota
	Air
)
const (
	Repair PickupKind = iota
	Missiles
	Spread
	FireRate
)
const (
	HitRadius  = 4 * Unit
	SweepReach = 100 * Unit
	SweepTicks = 12
	MaxLevel   = 3
)

type Stats struct{ Kills, Deaths, Revives, Pickups, Grazes, Cut, Hits, Captures int32 }
type Aircraft struct {
	ID                     AircraftID
	State                  AircraftState
	Parked                 bool
	Craft                  Craft
	Team                   Team
	Assist, Bot            bool
	Pos, Vel               Vec
	Heading                Angle
	Input                  Input
	Health, MaxHealth      int32
	Ammo                   int32
	Spread, FireRate       uint8
	Spawns                 uint16
	Shield, Stagger, Swing Tick
	Revive                 int32
	Linked                 bool
	Score                  int64
	Stats                  Stats
}

func (a *Aircraft) OnField() bool { return a.ID != 0 && !a.Parked && a.State == Flying }

type Enemy struct {
	ID                   uint32
	Pos, Vel             Vec
	Heading, Aim         Angle
	Sprite               SpriteID
	Layer                Layer
	Radius               Fixed
	Health, MaxHealth    int32
	Age, Flash           Tick
	WindUp               int32
	Shielded, Boss, Part bool
}
type Bullet struct {
	ID       uint32
	Pos, Vel Vec
	Sprite   SpriteID
	Radius   Fixed
	Age      Tick
}
type Shot struct {
	ID       uint32
	Pos, Vel Vec
	Sprite   SpriteID
	Owner    Slot
	Age      Tick
	Homing   bool
}
type Pickup struct {
	ID       uint32
	Pos, Vel Vec
	Kind     PickupKind
	Taken    uint32
	Age      Tick
}
type Beam struct {
	ID            uint32
	Pos           Vec
	Heading       Angle
	Length, Width Fixed
	Warning       Tick
	Friendly      bool
}
type BossStatus struct {
	Name              string
	Health, MaxHealth int32
	Phase, Phases     int
	Final             bool
}
type World struct {
	Setup                                                             Setup
	Tick                                                              Tick
	Outcome                                                           Outcome
	Scroll, ScrollSpeed                                               Fixed
	Score                                                             int64
	Chain, Multiplier, Lives, TeamCharge, Progress, Wave, LargestTeam int32
	Unranked                                                          bool
	Aircraft                                                          [MaxAircraft]Aircraft
	Enemies                                                           []Enemy
	Bullets                                                           []Bullet
	Shots                                                             []Shot
	Pickups                                                           []Pickup
	Beams                                                             []Beam
	Versus                                                            Versus
	events                                                            []Event
}

func New(s Setup) *World                  { return &World{Setup: s, Multiplier: 1, ScrollSpeed: Unit} }
func (w *World) Boss() (BossStatus, bool) { return BossStatus{}, false }
func (w *World) Loadout(Slot) Loadout     { return Loadout{} }
func (w *World) Step(f *Frame) {
	w.events = w.events[:0]
	for _, c := range f.Changes {
		a := &w.Aircraft[c.Slot%MaxAircraft]
		switch {
		case c.Kind == Join && a.ID == 0:
			*a = Aircraft{ID: c.Aircraft, Pos: Vec{X: Width/2 + Fixed(c.Slot%8)*60*Unit, Y: 560 * Unit}, Health: 100, MaxHealth: 100, Spawns: 1}
		case c.Kind == Leave:
			*a = Aircraft{}
		case c.Kind != Join && a.ID != 0:
			a.Parked = c.Kind == Park
		}
	}
	for i := range w.Aircraft {
		if a := &w.Aircraft[i]; a.OnField() {
			a.Input = f.Inputs[i]
			a.Vel = a.Pos.Add(a.Input.Stick.Velocity(5 * Unit)).Clamp(-16 * Unit).Sub(a.Pos)
			a.Pos = a.Pos.Add(a.Vel)
			if a.Input.Buttons&Fire != 0 && w.Tick%8 == 0 {
				w.Shots = append(w.Shots, Shot{ID: childID(uint32(a.ID), uint32(w.Tick)), Pos: a.Pos, Vel: Vec{Y: -16 * Unit}, Owner: Slot(i)})
			}
		}
	}
	kept := w.Shots[:0]
	for _, s := range w.Shots {
		if s.Pos = s.Pos.Add(s.Vel); s.Pos.Inside(0) {
			kept = append(kept, s)
		}
	}
	w.Shots = kept
	w.Scroll += w.ScrollSpeed
	w.Tick++
}
func (w *World) CopyFrom(o *World) {
	shots, events := append(w.Shots[:0], o.Shots...), w.events[:0]
	*w = *o
	w.Shots, w.events = shots, events
}
func (w *World) describe(c *codec) {
	number(c, &w.Setup.Mode)
	number(c, &w.Setup.Difficulty)
	number(c, &w.Setup.Seed)
	number(c, &w.Tick)
	number(c, &w.Scroll)
	for i := range w.Aircraft {
		a := &w.Aircraft[i]
		c.row()
		number(c, &a.ID)
		c.flag(&a.Parked)
		c.vec(&a.Pos)
		number(c, &a.Health)
		number(c, &a.MaxHealth)
		number(c, &a.Spawns)
	}
	for i := range resize(c, &w.Shots, 4096) {
		c.row()
		number(c, &w.Shots[i].ID)
		c.vec(&w.Shots[i].Pos)
		c.vec(&w.Shots[i].Vel)
	}
}
func (w *World) Hash() uint64 { var c codec; w.describe(&c); return c.hash }
func (w *World) Encode(dst []byte) []byte {
	c := codec{job: encoding, data: dst}
	w.describe(&c)
	return c.data
}
func Decode(m *Mission, data []byte) (*World, error) {
	w, c := New(Setup{Mission: m}), codec{job: decoding, data: data}
	if w.describe(&c); c.broken {
		return nil, errors.New("damaged world")
	}
	return w, nil
}
