package bot

import "wingmates/world"

// How much an errand is worth, in percent of an ordinary goal. Both outweigh aiming, so a bot on
// one flies straight there, and shoots only what is in its way or once it has arrived.
const (
	brisk    = 330
	headlong = 480
)

func fetch(place world.Vec, urgency int64) errand {
	return errand{place: place, slack: world.ObjectiveReach / 2, urgency: urgency, given: true}
}

func fightNear(place world.Vec) errand { return errand{place: place, given: true} }

// errand works out the bot's part from the objectives on the field. With none, it just fights.
func (s *skilled) errand() errand {
	known := s.sight.known()
	if charge := known.find(world.Charge, world.NoTeam); charge != nil {
		return s.demolitionErrand(charge, known.find(world.Airship, charge.Team.Other()))
	}
	return s.flagErrand(known.find(world.Flag, s.me.Team), known.find(world.Flag, s.me.Team.Other()), known.find(world.Base, s.me.Team))
}

// find returns a team's objective of a kind, or anyone's for NoTeam.
func (g *glance) find(kind world.ObjectiveKind, team world.Team) *world.Objective {
	for i := range g.objectives {
		if o := &g.objectives[i]; o.Kind == kind && (team == world.NoTeam || o.Team == team) {
			return o
		}
	}
	return nil
}

func (s *skilled) flagErrand(own, prize, base *world.Objective) errand {
	if own == nil || prize == nil || base == nil {
		return errand{}
	}
	ahead, team := s.queueFor(prize.Pos)
	stray := !own.Home && !own.Carried
	switch nearer, _ := s.queueFor(own.Pos); {
	case s.carries(prize) && own.Home:
		return fetch(base.Pos, headlong)
	case stray && nearer == 0:
		return fetch(own.Pos, headlong)
	case s.carries(prize) && team > 1:
		return fetch(base.Pos, 100)
	case !prize.Carried && ahead < (team+1)/2 && (!own.Carried || nearer > 0):
		return fetch(prize.Pos, brisk)
	case own.Home:
		return fightNear(own.Pos.Add(prize.Pos).Scale(1, 2))
	}
	return fightNear(own.Pos)
}

func (s *skilled) demolitionErrand(charge, target *world.Objective) errand {
	attacking := charge.Team == s.me.Team
	switch nearer, team := s.queueFor(charge.Pos); {
	case target == nil:
		return errand{}
	case s.carries(charge):
		return errand{place: target.Pos, slack: world.AirshipReach * 2 / 3, urgency: brisk, given: true}
	case charge.Armed && !attacking && nearer <= team/4:
		return fetch(charge.Pos, headlong)
	case attacking && !charge.Armed && !charge.Carried && nearer == 0:
		return fetch(charge.Pos, brisk)
	case charge.Armed:
		return fightNear(charge.Pos)
	}
	// Escorts and defenders meet on the charge's way.
	return fightNear(charge.Pos.Add(target.Pos).Scale(1, 2))
}

func (s *skilled) carries(o *world.Objective) bool { return o.Carried && o.Carrier == s.slot }

// queueFor returns how many of the side's bots are nearer to a place than this one, and how many
// there are in the air. People are left out, because nobody knows what they mean to do.
func (s *skilled) queueFor(place world.Vec) (nearer, team int) {
	known := &s.sight.known().aircraft
	mine := distance(known[s.slot].pos, place)
	for i := range known {
		if !known[i].flying || s.handling.Foes&(1<<i) != 0 || !s.w.Aircraft[i].Bot && world.Slot(i) != s.slot {
			continue
		}
		if team++; distance(known[i].pos, place) < mine {
			nearer++
		}
	}
	return nearer, team
}
