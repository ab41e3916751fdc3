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

// safestPlace is the side's spawn that is furthest from any foe. It goes by where foes were a
// moment ago, which every machine knows for sure.
func (w *World) safestPlace(slot Slot) Vec {
	seen := w.sighting() // not w.recall, which is stale while pilots join
	a, foes := &w.Aircraft[slot], w.referee.foes(w, slot)&seen.flying
	first := int(w.roll(uint32(a.ID), uint32(a.Spawns), spawnChoices))
	best, most := centre, int64(-1)
	for i := range spawnChoices {
		pos, room := w.spawnPlace(a.Team, (first+i)%spawnChoices), int64(maxDistance)*int64(maxDistance)
		for each := foes; each != 0; each &= each - 1 {
			room = min(room, seen.pos[lowest(each)].Sub(pos).Square())
		}
		if room > most {
			best, most = pos, room
		}
	}
	return best
}
