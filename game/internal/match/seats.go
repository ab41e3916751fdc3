package match

import (
	"slices"

	"wingmates/game/internal/flight"
	"wingmates/game/internal/profile"
	"wingmates/game/internal/sound"
	"wingmates/game/internal/store"
	"wingmates/input"
	"wingmates/net"
	"wingmates/world"
)

// Occupant is who has one of this machine's seats.
type Occupant uint8

// The occupants.
const (
	Nobody Occupant = iota
	Person
	Bot
)

// Seats is this machine's seats, by index. It keeps three things in step: the controls, the flight's
// requests to the server, and the choices that are saved for next time.
type Seats struct {
	flight   *flight.Flight
	roster   Roster
	controls *input.Controls
	profile  *profile.Profile
	sound    *sound.Sound

	wishes [net.MaxSeats]net.Wish // the people's

	// unsteered marks a person's seat that was taken before the launch, or came back with a reload or a
	// saved run, and has not been steered since. It was given the keys, but its pilot may be holding a pad.
	unsteered [net.MaxSeats]bool
}

func newSeats(c Config, f *flight.Flight, roster Roster) *Seats {
	s := &Seats{flight: f, roster: roster, controls: c.Controls, profile: c.Profile, sound: c.Sound}
	for seat := range s.wishes {
		s.wishes[seat] = c.Profile.Wish(seat)
	}
	return s
}

// Occupant returns who has a seat.
func (s *Seats) Occupant(seat int) Occupant {
	switch {
	case s.flight.Control(seat) == nil:
		return Nobody
	case s.controls.Seat(seat).Taken():
		return Person
	}
	return Bot
}

// FirstFree returns the free seat that a person would take.
func (s *Seats) FirstFree() (int, bool) {
	for seat := range net.MaxSeats {
		if s.Occupant(seat) == Nobody {
			return seat, true
		}
	}
	return 0, false
}

// LastFree returns the free seat that a bot would take.
func (s *Seats) LastFree() (int, bool) {
	for seat := net.MaxSeats - 1; seat >= 0; seat-- {
		if s.Occupant(seat) == Nobody {
			return seat, true
		}
	}
	return 0, false
}

// RoomForPerson reports whether one more person could join at this machine.
func (s *Seats) RoomForPerson() bool {
	for seat := range net.MaxSeats {
		if s.Occupant(seat) != Person {
			return true
		}
	}
	return false
}

// Wish returns what the person in a seat has chosen.
func (s *Seats) Wish(seat int) net.Wish { return s.wishes[seat] }

// SetWish changes what a seat's occupant asks for.
func (s *Seats) SetWish(seat int, wish net.Wish) {
	switch s.Occupant(seat) {
	case Nobody:
	case Person:
		s.wishes[seat] = wish
		s.sit(seat)
	case Bot:
		s.flight.Sit(seat, s.flight.Control(seat), wish)
	}
}

// AddPerson seats somebody at the keyboard or the touch screen.
func (s *Seats) AddPerson(seat int) {
	s.controls.Sit(seat, s.keysOrTouch())
	s.sit(seat)
}

// Board seats the people who chose before the launch, each with a device. Without any, the first seat
// stays with the device that launched.
func (s *Seats) Board(devices []input.Device) {
	if len(devices) == 0 {
		return
	}
	s.controls.Begin(devices[0])
	for seat := 1; seat < len(devices); seat++ {
		s.controls.Sit(seat, devices[seat])
		s.sit(seat)
		s.unsteered[seat] = devices[seat].Kind != input.Gamepad
	}
}

// keysOrTouch returns the device for a person who has not asked with a pad.
func (s *Seats) keysOrTouch() input.Device {
	if last := s.controls.LastDevice(); last.Kind == input.Touch {
		return last
	}
	return input.Device{}
}

// AddBot seats a bot, if a seat is free.
func (s *Seats) AddBot() { s.flight.AddWingman() }

// DismissBots frees every seat that a bot has.
func (s *Seats) DismissBots() {
	for seat := range net.MaxSeats {
		if s.Occupant(seat) == Bot {
			s.Vacate(seat)
		}
	}
}

// restore seats those who flew a saved run at this machine, under the names that it knows them by.
func (s *Seats) restore(saved []store.RunSeat) {
	for _, seat := range saved {
		if seat.Index > 0 && !seat.Bot {
			wish := s.wishes[seat.Index]
			wish.Name = seat.Name
			s.regain(seat.Index, wish)
		}
	}
	for _, seat := range saved {
		if seat.Bot {
			s.AddBot()
		}
	}
}

// Vacate frees any seat but the first.
func (s *Seats) Vacate(seat int) {
	s.controls.Stand(seat)
	s.flight.Stand(seat)
	s.unsteered[seat] = false
}

// Admit seats whoever asked to join in this frame: by Return in flight, or by Start on a free pad.
func (s *Seats) Admit() {
	if s.givePadToUnsteered() {
		return
	}
	if seat, joined := s.controls.Join(s.openToNewcomer); joined {
		s.sit(seat)
		s.sound.Cue(sound.CueJoin)
	}
}

// openToNewcomer lets a bot give up its seat, but only if none is free.
func (s *Seats) openToNewcomer(seat int) bool {
	if _, anyFree := s.FirstFree(); anyFree {
		return s.Occupant(seat) == Nobody
	}
	return s.Occupant(seat) != Person
}

// givePadToUnsteered makes Start on a free pad take up an unsteered seat, rather than add an aircraft.
func (s *Seats) givePadToUnsteered() bool {
	button, pressed := s.controls.PressedButton()
	seat := slices.Index(s.unsteered[:], true)
	if !pressed || button != input.Start || seat < 0 {
		return false
	}
	s.controls.Stand(seat)
	if _, joined := s.controls.Join(func(other int) bool { return other == seat }); !joined {
		s.controls.Sit(seat, input.Device{}) // that pad already had a seat
		return false
	}
	s.unsteered[seat] = false
	s.sound.Cue(sound.CueJoin)
	return true
}

// sit tells the server of a person's seat, and remembers their choices.
func (s *Seats) sit(seat int) {
	s.wishes[seat].Stars = uint8(s.profile.Stars())
	wish := s.wishes[seat]
	s.profile.Remember(seat, wish)
	if seat == 0 {
		wish.Name = s.profile.Nick()
	}
	s.flight.Sit(seat, s.controls.Seat(seat), wish)
}

// tellStars sends the people's seats again, because the stars decide which refits are offered.
func (s *Seats) tellStars() {
	for seat := range net.MaxSeats {
		if s.Occupant(seat) == Person {
			s.sit(seat)
		}
	}
}

// update follows what the flight has done with the seats by itself.
func (s *Seats) update() {
	for seat := range net.MaxSeats {
		wish, unclaimed := s.flight.Unclaimed(seat)
		switch {
		case unclaimed:
			s.regain(seat, wish)
		case s.Occupant(seat) == Nobody: // perhaps because the game had no room for it
			s.controls.Stand(seat)
		case s.unsteered[seat] && s.steered(seat):
			s.unsteered[seat] = false
		}
	}
}

// regain gives the controls back to a person who had a seat before a reload, or in a saved run.
func (s *Seats) regain(seat int, wish net.Wish) {
	s.controls.Sit(seat, s.keysOrTouch())
	s.flight.Sit(seat, s.controls.Seat(seat), wish)
	wish.Name = s.wishes[seat].Name // the room's may be one that the server made up
	s.wishes[seat], s.unsteered[seat] = wish, true
}

// rename gives a regained first seat the nickname of today, and keeps its other choices.
func (s *Seats) rename() {
	if held, ok := s.roster.OwnSeat(0); ok {
		s.wishes[0].Craft, s.wishes[0].Paint, s.wishes[0].Assist = held.Craft, held.Paint, held.Assist
		s.sit(0)
	}
}

// steered reports whether a seat's keys are moving its aircraft.
func (s *Seats) steered(seat int) bool {
	w := s.flight.World()
	granted, ok := s.roster.OwnSeat(seat)
	return w != nil && ok && granted.Slot < world.MaxAircraft && w.Aircraft[granted.Slot].Input.Stick != 0
}
