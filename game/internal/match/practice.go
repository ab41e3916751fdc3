package match

import (
	"cmp"
	"math/rand/v2"
	"time"

	"wingmates/game/internal/playback"
	"wingmates/net"
	"wingmates/world"
)

const (
	// RewindBy is how far before a hit a rewind goes.
	RewindBy    = 5 * world.TicksPerSecond
	rewindOffer = 6 * world.TicksPerSecond // after a hit

	// CountIn is how long the battle stands still before it goes on from the middle.
	CountIn = 1500 * time.Millisecond

	scanPerFrame = 120 // ticks, so that a rewind finds its keyframes ready
)

// Practice is a solo game that can jump: back to its start, or to just before a hit. Each jump is a new
// Match, which takes the place of the last once it is ready. Nothing of any of them goes on record.
type Practice struct {
	config  Config
	stepped bool       // as in net.ServerConfig
	origin  net.Moment // to restart from
	drill   drill

	current, coming *Match     // either may be nil, but not both
	bound           net.Moment // from which the coming one goes on
	tape            *playback.Playback

	hits    int32      // that the people's aircraft have taken
	hitAt   world.Tick // the last of them, or 0
	rewound bool       // the count-in is a rewind's, which could have gone further
	countIn time.Duration
	now     time.Time
}

// Practise begins at the Start of a setup that is for the trainer.
func Practise(c Config, stepped bool, setup world.Setup) *Practice {
	p := newPractice(c, stepped)
	p.origin.World, p.drill = world.New(setup), newDrill(setup, c.Profile.HasReached)
	p.Restart()
	return p
}

// TakeOver gives the player one of the aircraft of a playback, as it stands. Bots fly as many of the others as there are seats.
func TakeOver(c Config, stepped bool, from *playback.Playback, aircraft world.AircraftID) *Practice {
	p := newPractice(c, stepped)
	p.origin = net.Moment{World: new(world.World), Recording: from.Cut()}
	p.origin.World.CopyFrom(from.World())
	p.origin.Seats = seatsFor(p.origin.World, aircraft)
	p.Restart()
	return p
}

func newPractice(c Config, stepped bool) *Practice {
	c.Replays = nil
	return &Practice{config: c, stepped: stepped}
}

// seatsFor puts an aircraft in the first seat, and bots in others. Where there are sides it keeps them even.
func seatsFor(w *world.World, own world.AircraftID) (seats [net.MaxSeats]net.MomentSeat) {
	var others []*world.Aircraft
	seated := map[world.Team]int{}
	for slot := range w.Aircraft {
		if a := &w.Aircraft[slot]; a.ID == own {
			seats[0].Aircraft, seated[a.Team] = own, 1
		} else if a.ID != 0 && !a.Parked {
			others = append(others, a)
		}
	}
	for seat := net.MaxSeats - 1; seat > 0 && len(others) > 0; seat-- {
		next := 0
		for i, a := range others {
			if seated[a.Team] < seated[others[next].Team] {
				next = i
			}
		}
		seats[seat] = net.MomentSeat{Aircraft: others[next].ID, Bot: true}
		seated[others[next].Team]++
		others = append(others[:next], others[next+1:]...)
	}
	return seats
}

// Match returns the match to show. It changes with each jump.
func (p *Practice) Match() *Match {
	if p.current == nil {
		return p.coming
	}
	return p.current
}

// Restart goes back to the start of the piece that is being practised, or to where the player took over.
func (p *Practice) Restart() {
	if p.origin.Recording == nil {
		setup := p.origin.World.Setup
		setup.Start, setup.Seed = p.drill.piece.Start, rand.Uint64() // or the gaps in a pattern could be learnt by heart
		p.origin.World = world.New(setup)
	}
	p.drill.restart()
	p.jump(p.origin)
}

// CanRewind reports whether a rewind is on offer: for a while after a hit, and to go further back during its count-in.
func (p *Practice) CanRewind() bool {
	if p.coming != nil || p.tape == nil {
		return false
	}
	w := p.current.Session.Confirmed()
	return p.JustRewound() || p.hitAt != 0 && (w.Tick-p.hitAt < rewindOffer || w.Outcome == world.Defeat || p.downed(w))
}

// JustRewound reports whether another Rewind would go back from the last.
func (p *Practice) JustRewound() bool { return p.rewound && p.countIn > 0 }

// earliest returns the first tick at which the player has an aircraft.
func (p *Practice) earliest() world.Tick { return max(p.origin.World.Tick, 1) }

// Rewind goes back to before the last hit, if that is on offer.
func (p *Practice) Rewind() {
	if !p.CanRewind() {
		return
	}
	p.tape.Seek(max(cmp.Or(p.hitAt, p.tape.Ticks())-RewindBy, p.earliest()))
	to := net.Moment{World: p.tape.World(), Recording: p.tape.Cut()}
	for index := range to.Seats {
		if seat, taken := p.current.Roster.OwnSeat(index); taken {
			to.Seats[index] = net.MomentSeat{Aircraft: seat.Aircraft, Bot: seat.Bot}
		}
	}
	p.drill.rewind(to.World)
	p.jump(to)
}

// jump begins the next match.
func (p *Practice) jump(to net.Moment) {
	config := p.config.Profile.Config()
	for index, seat := range to.Seats {
		to.Seats[index].Bot = seat.Bot && !p.config.Controls.Seat(index).Taken()
	}
	config.Rules = to.World.Setup.Mission.Rules() // a replay brings its own
	next := newMatch(p.config, net.Solo(config, net.ServerConfig{From: &to, Stepped: p.stepped}))
	next.solo = true
	if to.World.Tick > 0 {
		next.freeze = frozen
	}
	if p.coming != nil {
		p.coming.Close()
	}
	p.coming, p.bound = next, to
}

// board seats everybody in the coming match: its moment's bots, and whoever is flying the present one.
func (p *Practice) board() {
	for index := 1; index < net.MaxSeats; index++ {
		switch seat := p.bound.Seats[index]; {
		case p.config.Controls.Seat(index).Taken():
			p.coming.Seats.sit(index)
		case seat.Bot:
			p.coming.Flight.SitWingman(index, wishOf(p.bound, seat.Aircraft))
		case p.current != nil && p.current.Seats.Occupant(index) == Bot:
			p.coming.Flight.SitWingman(index, net.Wish{})
		}
	}
}

// wishOf returns what keeps an aircraft of a moment as it is, under its pilot's name.
func wishOf(m net.Moment, id world.AircraftID) (wish net.Wish) {
	for slot := range m.World.Aircraft {
		if a := &m.World.Aircraft[slot]; a.ID == id {
			wish.Craft, wish.Team, wish.Assist = a.Craft, a.Team, a.Assist
		}
	}
	for _, pilot := range m.Recording.Pilots {
		if pilot.Aircraft == id {
			wish.Name, wish.Paint = pilot.Name, pilot.Paint
		}
	}
	return wish
}

// Update runs the game up to now. It stands still while it is covered, counting in, or its piece is over.
func (p *Practice) Update(now time.Time, covered bool) {
	if !covered {
		p.countIn = max(0, p.countIn-min(now.Sub(p.now), CountIn/10))
	}
	p.now = now
	if p.coming != nil {
		p.arrive(now)
		return
	}
	m := p.current
	m.Flight.Update(now)
	if m.Session.State() == net.Closed {
		return
	}
	m.Seats.update()
	w := m.Session.Confirmed()
	if hits := p.hitsIn(w); hits != p.hits {
		if hits > p.hits {
			p.hitAt = w.Tick
		}
		p.hits = hits
	}
	p.drill.follow(w, p.hits)
	m.Freeze(covered || p.countIn > 0 || p.drill.over && w.Outcome == world.Undecided)
	p.keepTape(m.Session.Recording())
}

// arrive lets the coming match take over once it has a world.
func (p *Practice) arrive(now time.Time) {
	m := p.coming
	m.Flight.Update(now)
	w := m.Session.Confirmed()
	if w == nil && m.Session.State() != net.Closed {
		return
	}
	p.board()
	if p.current != nil {
		p.current.Close()
	}
	p.current, p.coming, p.tape, p.hitAt, p.countIn = m, nil, nil, 0, 0
	if w == nil {
		return
	}
	m.stage, p.hits = InBattle, p.hitsIn(w)
	if m.freeze == frozen {
		p.countIn = CountIn
	}
	p.rewound = p.drill.try.Rewinds > 0 && w.Tick > p.earliest()
}

// keepTape keeps a playback of the match up with it.
func (p *Practice) keepTape(r *world.Recording) {
	switch {
	case r == nil || r.Missing() > 0:
		p.tape = nil
		return
	case p.tape == nil || p.tape.Recording() != r:
		p.tape = playback.New(r)
	}
	p.tape.Scan(scanPerFrame)
}

// people iterates over the aircraft of those who are not bots.
func (p *Practice) people(w *world.World) func(func(*world.Aircraft) bool) {
	return func(yield func(*world.Aircraft) bool) {
		for _, seat := range p.current.Roster.Self().Seats {
			if a := &w.Aircraft[seat.Slot]; !seat.Bot && a.ID == seat.Aircraft && !yield(a) {
				return
			}
		}
	}
}

func (p *Practice) hitsIn(w *world.World) (hits int32) {
	for a := range p.people(w) {
		hits += a.Stats.Hits
	}
	return hits
}

func (p *Practice) downed(w *world.World) bool {
	for a := range p.people(w) {
		if a.State != world.Flying && !a.Parked {
			return true
		}
	}
	return false
}

// Counting returns what is left of the count-in.
func (p *Practice) Counting() time.Duration { return p.countIn }

// Try returns how the present try is going, and whether it is over.
func (p *Practice) Try() (try Try, over bool) {
	return p.drill.try, p.drill.over && p.coming == nil
}

// Piece returns what is being practised. After a take-over there is none.
func (p *Practice) Piece() (world.StartInfo, bool) { return p.drill.piece, p.origin.Recording == nil }

// Next returns the piece that the battle can go on to, once this one is over.
func (p *Practice) Next() (world.StartInfo, bool) { return p.drill.next() }

// GoOn flies on into the Next piece.
func (p *Practice) GoOn() {
	if p.drill.goOn() {
		p.countIn, p.rewound = CountIn, false
	}
}

// Close ends the game.
func (p *Practice) Close() {
	for _, m := range [...]*Match{p.current, p.coming} {
		if m != nil {
			m.Close()
		}
	}
}
