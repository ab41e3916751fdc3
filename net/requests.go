package net

import (
	"wingmates/net/internal/protocol/wire"
	"wingmates/world"
)

// These methods ask the server for something. The answer shows in a later Room.

// Sit takes a seat below MaxSeats, changes its wish, or brings it back as it left.
// A new aircraft or team takes effect at the next launch. The first seat's name is the nickname.
// A watcher's wish waits for SetWatching.
func (s *Session) Sit(seat int, wish Wish) {
	if seat == 0 {
		s.links.SetWish(wish.onWire())
	}
	s.client.Tell(&wire.Sit{Index: seat, Wish: wish.onWire()})
}

// Stand leaves any seat but the first.
func (s *Session) Stand(seat int) { s.client.Tell(&wire.Stand{Index: seat}) }

// SetReady says whether this player is ready to launch.
func (s *Session) SetReady(ready bool) { s.client.Tell(&wire.Ready{Ready: ready}) }

// Say sends a line of chat.
func (s *Session) Say(line string) { s.client.Tell(&wire.Say{Text: CleanText(line, wire.MaxChat)}) }

// Vote votes for the mission of an Offer.
func (s *Session) Vote(mission string) { s.client.Tell(&wire.Vote{Mission: mission}) }

// Pick takes one of the refits on offer to a seat.
func (s *Session) Pick(seat int, refit world.Refit) {
	s.client.Tell(&wire.Pick{Index: seat, Refit: refit})
}

// The server heeds the rest from the leader alone.

// Choose picks the mission, mode, difficulty and rotation. Where the mission and the mode do not
// go together, the one that was not changed gives way, as does a difficulty that the mode lacks.
// Another match makes everybody not ready.
func (s *Session) Choose(choice Choice) { s.client.Tell(new(wire.Choose(choice.onWire()))) }

// Launch flies the chosen mission: at once if everybody is ready, and else after a countdown.
func (s *Session) Launch() { s.order(wire.Launch) }

// Next goes from the results to the next mission, after up to ten seconds for those who are
// still to Pick a refit.
func (s *Session) Next() { s.order(wire.Next) }

// Retry flies the mission again, from the results or in flight, with the refits that it began
// with and on the difficulty that is chosen now.
func (s *Session) Retry() { s.order(wire.Retry) }

// RetryFromBoss goes on from the last boss, unranked, after a defeat by it.
func (s *Session) RetryFromBoss() { s.order(wire.FromBoss) }

// ToLobby calls off a countdown or a vote, and otherwise ends the match.
func (s *Session) ToLobby() { s.order(wire.ToLobby) }

// Pause freezes the battle for everybody, or lets it go on. A pause made alone also ends when
// somebody joins; any other lasts until a leader ends it.
func (s *Session) Pause(paused bool) {
	if paused {
		s.order(wire.Freeze)
	} else {
		s.order(wire.Resume)
	}
}

// Kick removes a member or a watcher, and shows it the message. A ban also keeps that copy of the game out.
func (s *Session) Kick(id MemberID, message string, ban bool) {
	s.client.Tell(&wire.Kick{Member: wire.MemberID(id), Text: CleanText(message, wire.MaxChat), Ban: ban})
}

// NewCode replaces the game's code, so that the old one lets no newcomer in. A ban does that by
// itself. A dedicated server's code is for all of its rooms, and stays.
func (s *Session) NewCode() { s.order(wire.NewCode) }

func (s *Session) order(verb wire.Verb) { s.client.Tell(&wire.Order{Verb: verb}) }
