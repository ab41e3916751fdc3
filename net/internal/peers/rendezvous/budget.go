package rendezvous

import (
	"maps"
	"slices"
	"time"

	"golang.org/x/time/rate"

	"wingmates/net/internal/protocol/wire"
)

// A visit, and each reply that is sent again, takes one from a budget. A newcomer who gets through
// gives one back, so only tries that come to nothing use theirs up.
const (
	newcomerBurst, newcomerEvery = 24, 2 * time.Minute // for all of them together
	seatBurst, seatEvery         = 8, time.Minute      // for each
	staleBurst, staleEvery       = 8, 10 * time.Minute // for newcomers whose dials seem older than the listener
	guessBurst, guessEvery       = 8, time.Minute      // wrong passwords; a guest's address is not known yet

	remembered = 4096
)

// budget bounds the host's replies.
type budget struct {
	since                     time.Time
	newcomers, stale, guesses *rate.Limiter
	seats                     map[wire.Key]*rate.Limiter
}

func newBudget() budget {
	return budget{
		since:     time.Now().Add(-time.Minute),
		stale:     rate.NewLimiter(rate.Every(staleEvery), staleBurst),
		newcomers: rate.NewLimiter(rate.Every(newcomerEvery), newcomerBurst),
		guesses:   rate.NewLimiter(rate.Every(guessEvery), guessBurst),
		seats:     map[wire.Key]*rate.Limiter{},
	}
}

// of returns the budget for a knock. A successor cannot tell one that was recorded before it listened
// from one by a guest whose clock is behind. It answers both, but not at the cost of other newcomers.
func (b budget) of(guest wire.Key, seated bool, began time.Time) *rate.Limiter {
	switch {
	case !seated && began.Before(b.since):
		return b.stale
	case !seated:
		return b.newcomers
	case b.seats[guest] == nil:
		b.seats[guest] = rate.NewLimiter(rate.Every(seatEvery), seatBurst)
	}
	return b.seats[guest]
}

func (b budget) keep(seats []wire.Key) {
	maps.DeleteFunc(b.seats, func(key wire.Key, _ *rate.Limiter) bool { return !slices.Contains(seats, key) })
}

func (b budget) spent() bool { return b.newcomers.Tokens() < 1 || b.guesses.Tokens() < 1 }

func giveBack(to *rate.Limiter) { to.AllowN(time.Now(), -1) }

// memory knows the highest letter of each dial lately heard, which tells a replay without a clock.
type memory struct{ newer, older map[visitID]uint16 }

func (m *memory) highest(id visitID) uint16 { return max(m.newer[id], m.older[id]) }

func (m *memory) add(id visitID, number uint16) {
	if m.newer == nil || len(m.newer) >= remembered {
		m.newer, m.older = map[visitID]uint16{}, m.newer
	}
	m.newer[id] = number
}
