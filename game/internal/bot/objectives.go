package bot

import "wingmates/world"

// A task is what a mode's objectives ask of the bot. The zero task asks nothing.
type task struct {
	place   world.Vec
	slack   world.Fixed
	urgency int64 // 0 for a place to fight near, rather than one to be at
	given   bool
}

// How much a task is worth, in percent of an ordinary goal. Both outweigh aiming, so the bot
// flies straight there, and shoots only what is in its way or once it has arrived.
const (
	highUrgency = 330
	topUrgency  = 480
)

func flyTo(place world.Vec, urgency int64) task {
	return task{place: place, slack: world.ObjectiveReach / 2, urgency: urgency, given: true}
}

func fightNear(place world.Vec) task { return task{place: place, given: true} }

func (s *skilled) captureFlag() intent {
	known, team := s.perception.known(), s.me.Team
	return s.compete(s.flagTask(known.find(world.Flag, team), known.find(world.Flag, team.Other()), known.find(world.Base, team)))
}

func (s *skilled) demolish() intent {
	known := s.perception.known()
	charge := known.find(world.Charge, world.NoTeam)
	if charge == nil { // between rounds
		return s.dogfight()
	}
	return s.compete(s.demolitionTask(charge, known.find(world.Airship, charge.Team.Other())))
}

// find returns a team's objective of a kind, or anyone's for NoTeam.
func (g *observation) find(kind world.ObjectiveKind, team world.Team) *world.Objective {
	for i := range g.objectives {
		if o := &g.objectives[i]; o.Kind == kind && (team == world.NoTeam || o.Team == team) {
			return o
		}
	}
	return nil
}

func (s *skilled) flagTask(own, theirs, base *world.Objective) task {
	if own == nil || theirs == nil || base == nil {
		return task{}
	}
	ahead, team := s.rankByDistance(theirs.Pos)
	stray := !own.Home && !own.Carried
	switch nearer, _ := s.rankByDistance(own.Pos); {
	case s.carries(theirs) && own.Home:
		return flyTo(base.Pos, topUrgency)
	case stray && nearer == 0:
		return flyTo(own.Pos, topUrgency)
	case s.carries(theirs) && team > 1:
		return flyTo(base.Pos, 100)
	case !theirs.Carried && ahead < (team+1)/2 && (!own.Carried || nearer > 0):
		return flyTo(theirs.Pos, highUrgency)
	case own.Home:
		return fightNear(own.Pos.Add(theirs.Pos).Scale(1, 2))
	}
	return fightNear(own.Pos)
}

func (s *skilled) demolitionTask(charge, target *world.Objective) task {
	attacking := charge.Team == s.me.Team
	switch nearer, team := s.rankByDistance(charge.Pos); {
	case target == nil:
		return task{}
	case s.carries(charge):
		return task{place: target.Pos, slack: world.AirshipReach * 2 / 3, urgency: highUrgency, given: true}
	case charge.Armed && !attacking && nearer <= team/4:
		return flyTo(charge.Pos, topUrgency)
	case attacking && !charge.Armed && !charge.Carried && nearer == 0:
		return flyTo(charge.Pos, highUrgency)
	case charge.Armed:
		return fightNear(charge.Pos)
	}
	// Escorts and defenders meet on the charge's way.
	return fightNear(charge.Pos.Add(target.Pos).Scale(1, 2))
}

func (s *skilled) carries(o *world.Objective) bool { return o.Carried && o.Carrier == s.slot }

// rankByDistance returns how many of the side's bots are nearer to a place than this one, and how many
// are in the air, so that they can share out the work. People are left out, because nobody knows what they mean to do.
func (s *skilled) rankByDistance(place world.Vec) (nearer, team int) {
	known := &s.perception.known().aircraft
	mine := distance(known[s.slot].pos, place)
	for i := range known {
		if !known[i].flying || s.handling.Foes&(1<<i) != 0 || !s.w.Aircraft[i].Bot && world.Slot(i) != s.slot {
			continue
		}
		team++
		if distance(known[i].pos, place) < mine {
			nearer++
		}
	}
	return nearer, team
}
