package workshop

import (
	"wingmates/game/internal/player"
	"wingmates/game/internal/words"
	"wingmates/world"
)

// This file is the workshop as a battle view sees it.

// World returns the present moment, or nil if no mission has loaded yet.
func (s *Workshop) World() *world.World {
	if s.take == nil {
		return nil
	}
	return s.take.World()
}

// Confirmed is World: nothing is predicted.
func (s *Workshop) Confirmed() *world.World { return s.World() }

// Players returns the author's aircraft, and any opponents.
func (s *Workshop) Players() []*player.Player { return s.players }

// Alpha returns how far the frame is from the tick before World's (0) to World's own (1).
func (s *Workshop) Alpha() float64 {
	if s.state == Paused {
		return 1
	}
	return float64(s.owed) / float64(tickLength)
}

// Events returns what has happened in this frame.
func (s *Workshop) Events() []world.Event { return s.events }

// Paused reports whether time stands still in this frame.
func (s *Workshop) Paused() bool { return s.state == Paused && !s.moved }

// Jumped reports whether this frame shows a moment that does not follow from the last frame's.
func (s *Workshop) Jumped() bool { return s.jumped }

func newPlayers(author Author, count int) []*player.Player {
	players := []*player.Player{{Aircraft: 1, Name: author.Name, Paint: author.Paint, Source: player.Local}}
	for seat := 1; seat < count; seat++ {
		players = append(players, &player.Player{
			Aircraft: world.AircraftID(seat + 1), Slot: world.Slot(seat), Seat: seat, Name: words.Player(seat), Source: player.Bot,
		})
	}
	return players
}

// follow draws every aircraft where it is simulated.
func follow(players []*player.Player, w *world.World, jumped bool) {
	for _, p := range players {
		p.Follow(&w.Aircraft[p.Slot])
		if jumped {
			p.Snap()
		}
	}
}
