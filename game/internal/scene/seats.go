package scene

import (
	"fmt"
	"image/color"
	"time"

	"wingmates/game/internal/sound"
	"wingmates/game/internal/ui"
	"wingmates/input"
	"wingmates/net"
	"wingmates/world"
)

func seatName(seat int) string { return fmt.Sprintf("Player %d", seat+1) }

func (m *match) seatFree(seat int) bool { return m.Control(seat) == nil }

// freeSeat returns the lowest seat that nobody has.
func (m *match) freeSeat() (int, bool) {
	for seat := range net.MaxSeats {
		if m.seatFree(seat) {
			return seat, true
		}
	}
	return 0, false
}

// seatOpen reports whether a newcomer may have the seat. With none free, a bot gives up its own.
func (m *match) seatOpen(seat int) bool {
	if _, free := m.freeSeat(); free {
		return m.seatFree(seat)
	}
	return !m.person(seat)
}

func (m *match) roomForPerson() bool {
	for seat := range net.MaxSeats {
		if !m.person(seat) {
			return true
		}
	}
	return false
}

// person reports whether a person, and not a bot, has the seat.
func (m *match) person(seat int) bool { return m.controls.Seat(seat).Taken() }

// ownSeat returns one of this machine's seats as the server has granted it.
func (m *match) ownSeat(index int) (net.Seat, bool) {
	for _, seat := range m.self().Seats {
		if seat.Index == index {
			return seat, true
		}
	}
	return net.Seat{}, false
}

// flownHere reports whether a person at this machine flies that slot.
func (m *match) flownHere(slot world.Slot) bool {
	for _, seat := range m.self().Seats {
		if seat.Slot == slot {
			return !seat.Bot
		}
	}
	return false
}

// seatNewcomer seats whoever pressed Return in flight, or Start on a free pad.
func (m *match) seatNewcomer() {
	for seat := range net.MaxSeats {
		if m.person(seat) && m.seatFree(seat) { // the game had no room for it
			m.controls.Stand(seat)
		}
	}
	if m.strayReturn() {
		return
	}
	if seat, joined := m.controls.Join(m.seatOpen); joined {
		m.sit(seat)
		m.sound.Cue(sound.CueJoin)
	}
}

// returnFlurry is the longest gap between the presses of someone who hurries through menus.
const returnFlurry = 350 * time.Millisecond

// strayReturn reports a Return that is meant for a menu: the one just gone, or the results to come.
func (m *match) strayReturn() bool {
	return m.returnPressed() && (m.now.Sub(m.lastReturn) < returnFlurry || m.ledger.settled)
}

// addPlayer seats a second person at the keyboard, from a menu.
func (m *match) addPlayer(seat int) {
	m.controls.Sit(seat, input.Device{})
	m.sit(seat)
}

// sit tells the server of a person's seat, and remembers their choices.
func (m *match) sit(seat int) {
	wish := m.wishes[seat]
	pilot := &m.store.Settings.Pilots[seat]
	pilot.Name, pilot.Aircraft, pilot.Assist = wish.Name, m.craft(wish.Craft).ID, wish.Assist
	if seat == 0 {
		wish.Name = m.config().Nick
	}
	m.Sit(seat, m.controls.Seat(seat), wish)
}

func (m *match) stand(seat int) {
	m.controls.Stand(seat)
	m.Stand(seat)
}

// seatColor returns the colour that a seat has, or will have, in battle.
func (m *match) seatColor(seat net.Seat) color.RGBA { return m.colorOf(seat.Slot, m.seatTeam(seat)) }

func (m *match) seatTeam(seat net.Seat) world.Team {
	if w := m.World(); w != nil && m.stage != inLobby && seat.Slot < world.MaxAircraft {
		if w.Setup.Mode.Teams() {
			return w.Aircraft[seat.Slot].Team
		}
	} else if m.Room().Choice.Mode.Teams() {
		return seat.Team
	}
	return world.NoTeam
}

func (m *match) memberColor(id net.MemberID) color.RGBA {
	if member, ok := m.member(id); ok && len(member.Seats) > 0 {
		return m.seatColor(member.Seats[0])
	}
	return ui.Sky
}
