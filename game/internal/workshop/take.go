package workshop

import (
	"fmt"
	"sort"

	"wingmates/game/internal/bot"
	"wingmates/game/internal/playback"
	"wingmates/game/internal/player"
	"wingmates/world"
)

// mostAircraft is the author's, and three opponents in versus.
const mostAircraft = 4

// A take is one flight through one version of the mission. Where nobody has flown yet, bots do.
type take struct {
	*playback.Playback
	starts []world.StartInfo
	craft  world.Craft
	bots   []player.Control // by slot

	inputs   []inputs // by tick
	sections []section
}

type inputs [mostAircraft]world.Input

// A section is a phase of a boss, or a part of the mission between fights.
type section struct {
	place
	start world.Start
	from  world.Tick
}

// A place names a section in a way that outlasts edits to the others.
type place struct {
	id    string // of a world.StartInfo
	visit int    // a part is entered again after each of its bosses, and endless repeats itself
}

func newTake(setup world.Setup, craft world.Craft) *take {
	t := &take{Playback: playback.New(&world.Recording{Setup: setup}), starts: setup.Mission.Starts(), craft: craft}
	t.hireBots()
	t.noteSection()
	t.extend(inputs{}) // in which the aircraft join
	return t
}

func (t *take) setup() world.Setup { return t.Recording().Setup }

func (t *take) hireBots() {
	t.bots = make([]player.Control, 1)
	if t.setup().Mode.Versus() {
		t.bots = make([]player.Control, mostAircraft)
	}
	for slot := range t.bots {
		t.bots[slot] = bot.New(bot.Skilled, uint64(slot))
	}
}

// botInputs returns what the bots would do at the end of the take.
func (t *take) botInputs() (in inputs) {
	for slot, b := range t.bots {
		in[slot] = b.Fly(t.End(), world.Slot(slot))
	}
	return in
}

// extend flies one more tick, unless the match is over.
func (t *take) extend(in inputs) bool {
	var frame world.Frame
	copy(frame.Inputs[:], in[:])
	if t.Ticks() == 0 {
		for slot := range t.bots {
			frame.Changes = append(frame.Changes, world.Change{
				Kind: world.Join, Slot: world.Slot(slot), Aircraft: world.AircraftID(slot + 1), Craft: t.craft, Bot: slot > 0,
			})
		}
	}
	if !t.Extend(&frame) {
		return false
	}
	t.inputs = append(t.inputs, in)
	t.noteSection()
	return true
}

// flyTo has the bots fly on until the take is that long, or over.
func (t *take) flyTo(tick world.Tick) {
	for t.Ticks() < tick && !t.over() {
		if !t.extend(t.botInputs()) {
			return
		}
	}
}

func (t *take) over() bool { return t.End().Outcome != world.Undecided }

// cutAt goes to a tick, and forgets what was flown after it.
func (t *take) cutAt(tick world.Tick) {
	t.Seek(tick)
	tick = t.World().Tick
	if tick == t.Ticks() {
		return
	}
	t.Truncate()
	t.inputs, t.sections = t.inputs[:tick], t.sections[:t.sectionAt(tick)+1]
	t.hireBots() // the old ones' plans were for what is gone
}

func (t *take) noteSection() {
	w := t.End()
	if len(t.sections) > 0 && t.last().start == w.At() {
		return
	}
	next := section{place: place{id: t.describe(w.At()).ID}, start: w.At(), from: w.Tick}
	for _, s := range t.sections {
		if s.id == next.id {
			next.visit++
		}
	}
	t.sections = append(t.sections, next)
}

func (t *take) describe(start world.Start) world.StartInfo {
	for _, info := range t.starts {
		if info.Start == start {
			return info
		}
	}
	// No match can begin in a part that a fight runs into.
	return world.StartInfo{Start: start, ID: fmt.Sprint(start), Name: fmt.Sprintf("Part %d", start.Part+1)}
}

func (t *take) last() section { return t.sections[len(t.sections)-1] }

// sectionAt returns the index of the section that a tick is in.
func (t *take) sectionAt(tick world.Tick) int {
	return sort.Search(len(t.sections), func(i int) bool { return t.sections[i].from > tick }) - 1
}

// flownIn returns the inputs of the section at a place, if the take has been there.
func (t *take) flownIn(p place) []inputs {
	for i, s := range t.sections {
		switch {
		case s.place != p:
		case i+1 < len(t.sections):
			return t.inputs[s.from:t.sections[i+1].from]
		default:
			return t.inputs[s.from:]
		}
	}
	return nil
}
