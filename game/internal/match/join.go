package match

import (
	"errors"
	"slices"
	"time"

	"wingmates/net"
)

const redialAfter = 2 * time.Second

// Destination is a game to join.
type Destination struct {
	Address, Room, Password string
	Token                   string    // regains a seat
	LookUntil               time.Time // until then, no answer leads to another try
}

// Attempt is a try at joining a game.
type Attempt struct {
	config  Config
	to      Destination
	pending *Match // nil between dials
	dialled time.Time
	token   string
}

// Join begins to connect. It fails only for an address that cannot be understood.
func Join(c Config, to Destination, now time.Time) (*Attempt, error) {
	a := &Attempt{config: c, to: to}
	return a, a.dial(now)
}

func (a *Attempt) dial(now time.Time) error {
	config := a.config.Profile.Config()
	config.Room, config.Password, config.Token = a.to.Room, a.to.Password, a.to.Token
	session, err := net.Join(config, a.to.Address)
	if err == nil {
		a.pending, a.dialled = newMatch(a.config, session), now
	}
	return err
}

// Update returns the match once the player is in, or why they are not. Until then both are nil.
func (a *Attempt) Update(now time.Time) (*Match, error) {
	m := a.pending
	if m == nil {
		if now.Sub(a.dialled) < redialAfter {
			return nil, nil
		}
		return nil, a.dial(now)
	}
	m.Flight.Update(now)
	switch m.Session.State() {
	case net.Connecting:
		return nil, nil
	case net.Closed:
		err := m.Session.Err()
		a.token = m.Session.Token()
		a.Cancel()
		if _, unanswered := Refused(err, net.NoAnswer); unanswered && now.Before(a.to.LookUntil) {
			return nil, nil
		}
		return nil, err
	default:
		a.pending = nil
		m.news.update(now, false)
		return m, nil
	}
}

// Token returns the secret of the seat that a failed attempt may still claim at another host.
func (a *Attempt) Token() string { return a.token }

// Cancel hangs up at once, however long the goodbye takes. It leaves alone a match that Update has returned.
func (a *Attempt) Cancel() {
	if a.pending != nil {
		go a.pending.Close()
		a.pending = nil
	}
}

// Refused returns the refusal in err, if it is for one of those reasons.
func Refused(err error, reasons ...net.Reason) (*net.Refusal, bool) {
	refusal, ok := errors.AsType[*net.Refusal](err)
	return refusal, ok && slices.Contains(reasons, refusal.Reason)
}
