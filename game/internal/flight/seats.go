package flight

import (
	"time"

	"wingmates/game/internal/bot"
	"wingmates/game/internal/player"
	"wingmates/net"
	"wingmates/world"
)

// askAgain is how long to wait before repeating a request for a seat, which is lost if the link breaks.
const askAgain = 2 * time.Second

// request is what this machine wants for one of its seats. The room says what it has been granted.
type request struct {
	control player.Control // nil if the seat is to be free
	wish    net.Wish
	asked   time.Time

	unclaimed bool // a person's seat that was adopted, and has no controls yet
}

// handsOff flies an aircraft that nobody is steering.
var handsOff = player.Binding(func() world.Input { return world.Input{} })

var wingmanNames = [net.MaxSeats]string{"Able", "Fox", "Charlie", "Baker"}

// Sit takes a seat, changes its wish, or brings it back as it left.
func (f *Flight) Sit(index int, control player.Control, wish net.Wish) {
	f.seats[index] = request{control: control, wish: wish}
	f.ask(index)
}

// Stand leaves any seat but the first.
func (f *Flight) Stand(index int) {
	if index > 0 {
		f.seats[index] = request{}
		f.ask(index)
	}
}

// AddWingman puts a bot in the highest free seat, so that the low ones stay free for people.
// It reports whether a seat was free.
func (f *Flight) AddWingman() bool {
	for index := net.MaxSeats - 1; index > 0; index-- {
		if f.seats[index].control == nil {
			f.SitWingman(index, net.Wish{})
			return true
		}
	}
	return false
}

// SitWingman puts a bot in a seat. With no name in the wish, it is that seat's usual one.
func (f *Flight) SitWingman(index int, wish net.Wish) {
	if wish.Name == "" {
		wish.Name, wish.Craft = wingmanNames[index], world.Craft(index)
	}
	wish.Bot = true
	f.Sit(index, f.newWingman(index), wish)
}

func (f *Flight) newWingman(index int) player.Control {
	return bot.New(bot.Skilled, uint64(f.Session.Me())*net.MaxSeats+uint64(index))
}

// Unclaimed reports whether a person had the seat before a reload, and with what wish. Its
// aircraft is kept, and flies hands off until Sit gives it controls.
func (f *Flight) Unclaimed(index int) (net.Wish, bool) {
	return f.seats[index].wish, f.seats[index].unclaimed
}

// adopt takes over the seats that the room holds for a session which came back by its token.
func (f *Flight) adopt(me *net.Member) {
	for _, held := range me.Seats {
		switch {
		case held.Parked, f.seats[held.Index].control != nil:
		case held.Bot:
			f.seats[held.Index] = request{control: f.newWingman(held.Index), wish: held.Wish}
		default:
			f.seats[held.Index] = request{control: handsOff, wish: held.Wish, unclaimed: true}
		}
	}
}

// Control returns what flies a seat, or nil if it is free.
func (f *Flight) Control(index int) player.Control { return f.seats[index].control }

func (f *Flight) ask(index int) {
	if f.Session.State() == net.Connecting {
		return
	}
	s := &f.seats[index]
	s.asked = f.now
	if s.control == nil {
		f.Session.Stand(index)
	} else {
		f.Session.Sit(index, s.wish)
	}
}

// keepSeats asks again wherever the room differs from what is wanted, as after a reconnection,
// and gives up a seat for which there is no room.
func (f *Flight) keepSeats() {
	me := f.Session.Room().Member(f.Session.Me())
	if me == nil {
		return
	}
	if !f.adopted {
		f.adopted = true
		f.adopt(me)
	}
	for index := 1; index < net.MaxSeats; index++ {
		s, granted := &f.seats[index], me.Seat(index)
		sitting, wanted := granted != nil && !granted.Parked, s.control != nil
		switch {
		case sitting == wanted, f.now.Sub(s.asked) < askAgain:
		case !sitting && !s.asked.IsZero() && f.full():
			*s = request{}
		default:
			f.ask(index)
		}
	}
}

func (f *Flight) full() bool {
	aircraft := 0
	for _, member := range f.Session.Room().Members {
		aircraft += len(member.Seats)
	}
	return aircraft >= world.MaxAircraft
}
