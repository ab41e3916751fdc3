package world

// The places that an arena's file can name, by Team. A file that leaves one out gets a default,
// so any mission can be played in any mode.
var (
	spawnNames = [...]string{NoTeam: "spawn", Red: "red-spawn", Blue: "blue-spawn"}
	baseNames  = [...]string{Red: "red-base", Blue: "blue-base"}
)

// Red's default spawns. Blue's are their mirror image, and a pilot with no team uses both.
var defaultSpawns = [...]Vec{
	{X: 110 * Unit, Y: 200 * Unit}, {X: 110 * Unit, Y: 560 * Unit}, {X: 380 * Unit, Y: 110 * Unit}, {X: 380 * Unit, Y: 630 * Unit},
}

// onSide returns a place of Red's as it is for the given team.
func onSide(team Team, pos Vec) Vec {
	if team == Blue {
		pos.X = Width - pos.X
	}
	return pos
}

func (w *World) basePlace(team Team) Vec {
	return w.place(baseNames[team], 0, onSide(team, Vec{X: 130 * Unit, Y: Height / 2})).Clamp(-FieldMargin)
}

func (w *World) spawnPlace(team Team, nth int) Vec {
	side, pick := team, nth
	if team == NoTeam {
		side, pick = bothTeams[nth%2], nth/2
	}
	return w.place(spawnNames[team], nth, onSide(side, defaultSpawns[pick%len(defaultSpawns)])).Clamp(-FieldMargin)
}

// startPlace is where the nth aircraft of a side starts a round. When the side has more aircraft
// than places, they line up towards the middle.
func (w *World) startPlace(team Team, nth int) Vec {
	pos, ahead := w.spawnPlace(team, nth), Fixed(0)
	for earlier := range nth {
		if w.spawnPlace(team, earlier) == pos {
			ahead += spawnStagger
		}
	}
	return pos.Add(centre.Sub(pos).Heading().Vec(ahead)).Clamp(-FieldMargin)
}

// safestPlace is the side's spawn that is furthest from any foe, or the next free spot if a pilot is there.
func (w *World) safestPlace(slot Slot) Vec {
	a, others := &w.Aircraft[slot], w.knownPlaces()
	others.flying &^= 1 << slot
	foes := w.referee.foes(w, slot)
	first := int(w.roll(uint32(a.ID), uint32(a.Spawns), spawnChoices))
	best, most := centre, int64(-1)
	for i := range spawnChoices {
		pos := w.freeSpot(w.spawnPlace(a.Team, (first+i)%spawnChoices), &others)
		if room := others.room(pos, foes); room > most {
			best, most = pos, room
		}
	}
	return best
}

// knownPlaces returns where the pilots were a moment ago, which every machine knows for sure.
// One that has been launched since is where it appeared.
func (w *World) knownPlaces() (known sighting) {
	for i := range w.sightings {
		seen := &w.sightings[(int(w.Tick)+i)%len(w.sightings)] // oldest first
		for slots := seen.flying &^ known.flying; slots != 0; slots &= slots - 1 {
			known.pos[lowest(slots)] = seen.pos[lowest(slots)]
		}
		known.flying |= seen.flying
	}
	for i := range w.Aircraft {
		if a := &w.Aircraft[i]; a.OnField() && known.flying&(1<<i) == 0 {
			known.pos[i] = a.Pos
			known.flying |= 1 << i
		}
	}
	return known
}

// room returns the square of the distance from pos to the nearest of some pilots.
func (s *sighting) room(pos Vec, slots uint32) int64 {
	room := int64(maxDistance) * int64(maxDistance)
	for slots &= s.flying; slots != 0; slots &= slots - 1 {
		room = min(room, s.pos[lowest(slots)].Sub(pos).Square())
	}
	return room
}

// freeSpot returns the first spot that is not taken, in a row from place towards the middle.
func (w *World) freeSpot(place Vec, pilots *sighting) Vec {
	pos, ahead := place, centre.Sub(place).Heading()
	for step := Fixed(1); step <= MaxAircraft && w.taken(pos, pilots); step++ {
		pos = place.Add(ahead.Vec(step * spawnStagger)).Clamp(-FieldMargin)
	}
	return pos
}

// taken reports a spot that has a pilot on it, or cover that would push an aircraft elsewhere.
func (w *World) taken(pos Vec, pilots *sighting) bool {
	for i := range w.Enemies {
		if e := &w.Enemies[i]; e.Cover && pos.Within(e.Pos, e.Radius+BodyRadius) {
			return true
		}
	}
	return pilots.room(pos, pilots.flying) < int64(spawnClearance)*int64(spawnClearance)
}
