package flight

import (
	"time"

	"wingmates/game/internal/bot"
	"wingmates/game/internal/player"
	"wingmates/net"
	"wingmates/world"
)

// askAgain is how long a request for a seat may go unanswered. One made as the link went is lost.
const askAgain = 2 * time.Second

// seat is one of this machine's places, as the player wants it.
type seat struct {
	control player.Control // nil if free
	wish    net.Wish
	asked   time.Time
}

var wingmanNames = [net.MaxSeats]string{"Able", "Fox", "Charlie", "Baker"}

// Sit takes a seat, changes its wish, or brings it back as it left.
func (f *Flight) Sit(index int, control player.Control, wish net.Wish) {
	f.seats[index] = seat{control: control, wish: wish}
	f.ask(index)
}

// Stand leaves any seat but the first.
func (f *Flight) Stand(index int) {
	if index > 0 {
		f.seats[index] = seat{}
		f.ask(index)
	}
}

// AddWingman puts a bot in the highest free seat, which leaves the second to a person
// for as long as can be. It reports whether there was one.
func (f *Flight) AddWingman() bool {
	for index := net.MaxSeats - 1; index > 0; index-- {
		if f.seats[index].control == nil {
			wish := net.Wish{Name: wingmanNames[index], Craft: world.Craft(index), Bot: true}
			f.Sit(index, bot.New(bot.Skilled, uint64(f.Me())*net.MaxSeats+uint64(index)), wish)
			return true
		}
	}
	return false
}

// Control returns what flies a seat, or nil if it is free.
func (f *Flight) Control(index int) player.Control { return f.seats[index].control }

func (f *Flight) ask(index int) {
	if f.State() == net.Connecting {
		return
	}
	s := &f.seats[index]
	if s.asked = f.now; s.control == nil {
		f.Session.Stand(index)
	} else {
		f.Session.Sit(index, s.wish)
	}
}

// keepSeats asks again wherever the room differs from what is wanted, as after a reconnection,
// and gives up a seat for which there is no room.
func (f *Flight) keepSeats() {
	me := f.Room().Member(f.Me())
	if me == nil {
		return
	}
	for index := 1; index < net.MaxSeats; index++ {
		s, granted := &f.seats[index], me.Seat(index)
		switch sitting := granted != nil && !granted.Parked; {
		case sitting == (s.control != nil), f.now.Sub(s.asked) < askAgain:
		case !sitting && !s.asked.IsZero() && f.full():
			*s = seat{}
		default:
			f.ask(index)
		}
	}
}

func (f *Flight) full() bool {
	aircraft := 0
	for _, member := range f.Room().Members {
		aircraft += len(member.Seats)
	}
	return aircraft >= world.MaxAircraft
}

// Demo returns a solo match that bots fly, and in which nobody gets hurt.
func Demo(rules *world.Rules, mission *world.Mission, seed uint64) *Flight {
	setup := world.Setup{Mission: mission, Mode: mission.Modes[0], Difficulty: world.Practice, Seed: seed}
	session := net.Solo(net.Config{Rules: rules, Nick: wingmanNames[0], Wish: net.Wish{Bot: true}}, net.ServerConfig{Setup: setup, Autostart: true, Stepped: true})
	f := New(session, bot.New(bot.Skilled, seed), nil)
	f.AddWingman()
	f.AddWingman()
	return f
}
