// Package flight joins a session to the Players that fly in it. The window, the bot command and
// the simulation all play through it, so there is one game loop.
package flight

import (
	"io"
	"time"

	"wingmates/game/internal/player"
	"wingmates/net"
	"wingmates/world"
)

// Flight is a session with a Player for each of its aircraft.
type Flight struct {
	Session *net.Session
	// OnConfirm, if not nil, is shown the confirmed world at each of its ticks.
	OnConfirm func(confirmed *world.World)

	seats   [net.MaxSeats]request
	adopted bool // the seats that the room already held for this machine
	bySlot  [world.MaxAircraft]player.Player
	players []*player.Player

	trace *trace
	now   time.Time
}

// New returns a flight whose first seat is flown by first. Trace may be nil.
func New(session *net.Session, first player.Control, traceTo io.Writer) *Flight {
	f := &Flight{Session: session, trace: newTrace(traceTo)}
	f.seats[0].control = first
	return f
}

// Update is one turn of the game loop: it receives, advances as many ticks as are due by now, and sends.
func (f *Flight) Update(now time.Time) {
	f.now = now
	f.Session.Update(now, (*crew)(f))
	f.gatherPlayers()
	f.keepSeats()
	f.trace.flush()
}

// FrameDrawn counts a frame for the trace.
func (f *Flight) FrameDrawn() { f.trace.countFrame() }

// Players returns a Player for every aircraft in the match that is not parked, by slot.
func (f *Flight) Players() []*player.Player { return f.players }

// World returns the predicted world, or nil between battles.
func (f *Flight) World() *world.World { return f.Session.World() }

// Confirmed returns the newest world that the server has vouched for.
func (f *Flight) Confirmed() *world.World { return f.Session.Confirmed() }

// Alpha returns how far the clock is from the tick before World's (0) to World's own (1).
func (f *Flight) Alpha() float64 { return f.Session.Alpha() }

// Events returns what the last Update brought to show and sound.
func (f *Flight) Events() []world.Event { return f.Session.Events() }

// Paused reports whether the battle is stopped for everybody.
func (f *Flight) Paused() bool { return f.Session.Room().Paused }

// crew is a Flight as its session sees it.
type crew Flight

func (c *crew) Input(seat int) world.Input {
	for _, p := range c.players {
		if p.Source != player.Server && p.Seat == seat {
			return p.Input(c.Session.World())
		}
	}
	return world.Input{}
}

func (c *crew) Saw(confirmed *world.World) {
	c.trace.confirm(c.Session.Epoch(), confirmed)
	if c.OnConfirm != nil {
		c.OnConfirm(confirmed)
	}
}

func (c *crew) Ticked() {
	f := (*Flight)(c)
	f.gatherPlayers()
	f.trace.add(f)
}

// gatherPlayers rebuilds the list of Players. The world says which aircraft exist, and the room says whose they are.
func (f *Flight) gatherPlayers() {
	f.players = f.players[:0]
	w := f.World()
	if w == nil {
		return
	}
	for slot := range w.Aircraft {
		aircraft, p := &w.Aircraft[slot], &f.bySlot[slot]
		if aircraft.ID == 0 || aircraft.Parked {
			continue
		}
		if p.Aircraft != aircraft.ID {
			*p = player.Player{Aircraft: aircraft.ID, Slot: world.Slot(slot)}
		}
		now, before := f.Session.Drawn(p.Slot)
		p.At, p.Heading = player.Point{X: now.X, Y: now.Y}, now.Heading
		p.Was, p.WasHeading = player.Point{X: before.X, Y: before.Y}, before.Heading
		f.players = append(f.players, p)
	}
	for _, member := range f.Session.Room().Members {
		for _, seat := range member.Seats {
			if p := &f.bySlot[seat.Slot]; p.Aircraft == seat.Aircraft {
				f.assign(p, seat, member.ID == f.Session.Me())
			}
		}
	}
}

func (f *Flight) assign(p *player.Player, seat net.Seat, ours bool) {
	p.Paint = seat.Paint
	p.Name, p.Seat, p.Source, p.Control = seat.Name, seat.Index, player.Server, nil
	if !ours {
		return
	}
	p.Source, p.Control = player.Local, f.seats[seat.Index].control
	if seat.Bot {
		p.Source = player.Bot
	}
	if p.Control == nil { // the seat has been left, but the server does not know yet
		p.Control = handsOff
	}
}
