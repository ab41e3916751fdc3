package bot

import "wingmates/world"

const (
	// A person gets this long to call the attack, before a bot does.
	personsTurn = 4 * world.TicksPerSecond
	// After this long with a full gauge, any target will do: the gauge earns nothing meanwhile.
	patience = 6 * world.TicksPerSecond

	worthABlast = 12 // threats
)

// watchTeamAttack times how long the button has been of use, and works out how long the bot is safe.
func (s *skilled) watchTeamAttack() {
	s.teamAttack, s.shelter = s.w.TeamAttack(), s.me.Shield
	joined := s.teamAttack.Joined&(1<<s.slot) != 0
	if joined {
		s.shelter = max(s.shelter, s.teamAttack.Left)
	}
	if s.teamAttack.Ready || s.teamAttack.AnswerLeft > 0 && !joined {
		s.rallyFor += thinkEvery
	} else {
		s.rallyFor = 0
	}
}

// rallyPays reports whether to press the team attack. It answers every call. It makes one to get out
// of a hit, to cover a rescue, to turn a crowd of bullets into salvage, or to burn a tough target.
func (s *skilled) rallyPays(want *intent, way *move) bool {
	switch {
	case s.rallyFor <= reaction:
		return false
	case !s.teamAttack.Ready:
		return true
	case s.rallyFor <= personsTurn && s.personIsFlying():
		return false
	case s.me.Winching || s.cornered(way):
		return true
	case s.rallyFor > patience:
		return want.armed
	}
	return len(s.perception.threats) >= worthABlast || want.tough && len(s.perception.threats) >= worthABlast/2
}

func (s *skilled) personIsFlying() bool {
	for i := range s.w.Aircraft {
		if a := &s.w.Aircraft[i]; a.OnField() && !a.Bot && world.Slot(i) != s.slot {
			return true
		}
	}
	return false
}

// cornered reports whether even the best move is about to be hit.
func (s *skilled) cornered(way *move) bool {
	for i := range s.perception.threats {
		if t := &s.perception.threats[i]; !t.dangerZone && s.hitsSoon(way, t) {
			return true
		}
	}
	return false
}
