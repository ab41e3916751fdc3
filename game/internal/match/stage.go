package match

import (
	"time"

	"wingmates/net"
)

// Stage is the part of a game that the player should be looking at. It trails the room's phase:
// a battle needs its world first, and stays in view for a moment after it is decided.
type Stage uint8

// The stages.
const (
	Waiting Stage = iota // the session has nothing to show yet
	InLobby
	InBattle
	InResults
)

// verdictTime is how long a battle stays in view after it has been decided.
const verdictTime = 2500 * time.Millisecond

// Stage returns the stage as of the last Update.
func (m *Match) Stage() Stage { return m.stage }

func (m *Match) nextStage(now time.Time) Stage {
	phase, result := m.Session.Room().Phase, m.Result()
	verdictSeen := !result.Flew || now.Sub(result.DecidedAt) >= verdictTime
	switch {
	case m.Session.State() == net.Connecting:
		return Waiting
	case phase == net.Lobby && !m.solo:
		return InLobby
	case m.Session.World() == nil:
		return m.stage
	case phase == net.Results && result.Decided && verdictSeen:
		return InResults
	}
	return InBattle
}
