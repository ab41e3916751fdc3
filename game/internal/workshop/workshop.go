// Package workshop owns a mission as its author tries it out: flown by them or by a bot, wound to any
// moment, and swapped for each new version without losing that moment. It knows nothing of files or screens.
package workshop

import (
	"slices"
	"time"

	"wingmates/game/internal/playback"
	"wingmates/game/internal/player"
	"wingmates/world"
)

const (
	tickLength = time.Second / world.TicksPerSecond
	firstTick  = 1 // before it, no aircraft has joined

	// The bot flies ahead, so that the timeline has its length and marks: so many ticks in a frame,
	// and no further beyond the present than the horizon, since endless has no end.
	aheadInAFrame = 500
	horizon       = 10 * 60 * world.TicksPerSecond
)

// State is who flies, if time passes.
type State uint8

// The states.
const (
	Paused      State = iota
	Playing           // what has been flown, and beyond that a bot; at the end it begins again
	AuthorFlies       // which replaces all that was to follow
)

// Author is who sits at the workshop.
type Author struct {
	Name    string
	Craft   world.Craft
	Paint   uint8
	Control player.Control
}

// Workshop is a battleview.Source. It has no world until a mission is loaded.
type Workshop struct {
	Repeat bool // the phase or part comes again when it ends

	author      Author
	mission     *world.Mission // as it was loaded
	difficulty  world.Difficulty
	take        *take
	startChosen bool // by BeginAt
	state       State
	length      world.Tick // of the last take that was flown ahead

	owed    time.Duration // less than a tick
	moved   bool          // in this frame
	jumped  bool
	events  []world.Event
	players []*player.Player
}

// New returns a workshop that is Playing, as soon as it has something to play.
func New(author Author, difficulty world.Difficulty) *Workshop {
	return &Workshop{author: author, difficulty: difficulty, state: Playing}
}

// Load goes on with another version of the mission, from the same moment.
func (s *Workshop) Load(m *world.Mission) {
	s.mission = m
	setup := s.setup()
	if s.take == nil || s.take.setup().Mode != setup.Mode {
		s.show(newTake(setup, s.author.Craft))
		return
	}
	// A flight that had to begin at a boss is whole again as soon as the bot can get there.
	if begun := s.take.setup().Start; begun != (world.Start{}) && (s.startChosen || s.World().At().Boss == 0) {
		goal, _ := counterpart(section{place: place{id: s.take.describe(begun).ID}, start: begun}, s.take.starts, m.Starts())
		setup.Start = goal.start
	}
	s.show(retake(s.take, setup))
}

// setup keeps one seed, so that an edit is all that changes. In versus, whoever is shot down comes back anyway.
func (s *Workshop) setup() world.Setup {
	setup := world.Setup{Mission: s.mission, Mode: s.mission.Modes[0], Difficulty: s.difficulty, Seed: 1}
	if !setup.Mode.Versus() {
		setup.Mission = s.mission.Harmless()
	}
	if setup.Difficulty == world.Practice {
		setup.Difficulty = world.Normal
	}
	return setup
}

func (s *Workshop) show(t *take) {
	s.take, s.players = t, newPlayers(s.author, len(t.bots))
	s.Seek(t.Ticks())
}

// Difficulties lists those to choose from. Practice would be Normal over again.
func Difficulties() []world.Difficulty {
	return slices.DeleteFunc(world.Difficulties(), func(d world.Difficulty) bool { return d == world.Practice })
}

// SetDifficulty goes on from the same moment on another difficulty.
func (s *Workshop) SetDifficulty(d world.Difficulty) {
	s.difficulty = d
	s.Load(s.mission)
}

// Starts lists where the flight can begin. Only co-op has any place but the beginning.
func (s *Workshop) Starts() []world.StartInfo {
	if s.take == nil || s.take.setup().Mode != world.Coop {
		return nil
	}
	return s.take.starts
}

// BeginAt begins a new flight at one of the Starts, such as a hidden boss that the bot does not find.
func (s *Workshop) BeginAt(start world.Start) {
	setup := s.setup()
	setup.Start, s.startChosen, s.length = start, start != world.Start{}, 0
	s.show(newTake(setup, s.author.Craft))
}

// State returns who flies.
func (s *Workshop) State() State { return s.state }

// SetState pauses, plays, or hands the aircraft to the author. At the end, the last two begin again.
func (s *Workshop) SetState(state State) {
	s.state = state
	if w := s.World(); state != Paused && w != nil && w.Outcome != world.Undecided {
		s.Seek(firstTick)
	}
}

// Seek goes to a tick, or to the mission's end. Up to there, a bot flies what nobody has.
func (s *Workshop) Seek(tick world.Tick) {
	tick = max(tick, firstTick)
	s.take.flyTo(tick)
	s.owed, s.jumped, s.events = 0, true, s.events[:0]
	// The last tick is stepped, so that going to a boss or a phase shows its title and its line.
	s.take.Seek(min(tick, s.take.Ticks()) - 1)
	s.take.Step()
	for _, e := range s.World().Events() {
		if e.Kind == world.Caption || e.Kind == world.BossWarning || e.Kind == world.BossPhase {
			s.events = append(s.events, e)
		}
	}
	follow(s.players, s.World(), true)
}

// Step pauses one tick further on, or back.
func (s *Workshop) Step(forwards bool) {
	s.state = Paused
	if forwards {
		s.advance()
	} else {
		s.Seek(s.World().Tick - 1)
	}
}

// Update passes a frame's time. Events and Jumped then tell of that, and of all that is done until the next.
func (s *Workshop) Update(elapsed time.Duration) {
	s.events, s.moved, s.jumped = s.events[:0], false, false
	if s.take == nil {
		return
	}
	if s.state != Paused {
		s.owed += elapsed
	}
	for s.state != Paused && s.owed >= tickLength {
		s.owed -= tickLength
		s.play()
	}
	if s.state != AuthorFlies {
		s.flyAhead()
	}
}

func (s *Workshop) play() {
	t := s.take
	was := t.sectionAt(t.World().Tick)
	switch ended := !s.advance(); {
	case s.Repeat && (ended || t.sectionAt(t.World().Tick) != was):
		s.Seek(t.sections[was].from)
	case ended && s.state == AuthorFlies:
		s.state = Paused
	case ended:
		s.Seek(firstTick)
	}
}

// advance moves one tick on, and reports whether there was one.
func (s *Workshop) advance() bool {
	t, now := s.take, s.World().Tick
	if s.state == AuthorFlies {
		t.cutAt(now)
		in := t.botInputs()
		in[0] = s.author.Control.Fly(t.World(), 0)
		t.extend(in)
	}
	t.flyTo(now + 1)
	if !t.Step() {
		return false
	}
	s.events, s.moved = append(s.events, t.World().Events()...), true
	follow(s.players, t.World(), false)
	return true
}

func (s *Workshop) flyAhead() {
	t, furthest := s.take, s.World().Tick+horizon
	t.flyTo(min(t.Ticks()+aheadInAFrame, furthest))
	if t.over() || t.Ticks() >= furthest {
		s.length = t.Ticks()
	}
}

// Flown returns the tick up to which the mission has been flown, and the Marks are known.
func (s *Workshop) Flown() world.Tick { return s.take.Ticks() }

// Length returns how long the mission lasts, as far as that is known.
func (s *Workshop) Length() world.Tick { return max(s.length, s.Flown()) }

// Marks returns the bosses and phases up to Flown.
func (s *Workshop) Marks() []playback.Mark { return s.take.Marks() }

// Section describes the phase or part that is being flown, and returns how many ticks ago it began.
func (s *Workshop) Section() (world.StartInfo, world.Tick) {
	now := s.World().Tick
	at := s.take.sections[s.take.sectionAt(now)]
	return s.take.describe(at.start), now - at.from
}
