package match

import (
	"errors"
	"slices"
	"time"

	"wingmates/net"
)

const redialAfter = 2 * time.Second

// Attempt is a try at joining a game.
type Attempt struct {
	config  Config
	to      Destination
	regains bool   // it may find a seat waiting
	pending *Match // nil between dials
	dialled time.Time
}

// Join begins to connect. It fails only for an address that cannot be understood.
func Join(c Config, to Destination, now time.Time) (*Attempt, error) {
	a := &Attempt{config: c, to: to, regains: to.Token != ""}
	return a, a.dial(now)
}

func (a *Attempt) dial(now time.Time) error {
	config := a.config.Profile.GuestConfig(a.to.Address)
	config.Room, config.Password, config.Token, config.Watch = a.to.Room, a.to.Password, a.to.Token, a.to.Watch
	session, err := net.Join(config, a.to.Address)
	if err == nil {
		a.pending, a.dialled = newMatch(a.config, session), now
		a.to.Token = session.Token()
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
		a.Cancel()
		if _, unanswered := Refused(err, net.NoAnswer); unanswered && now.Before(a.to.LookUntil) {
			return nil, nil
		}
		return nil, err
	default:
		a.pending = nil
		m.news.update(now, false)
		if a.regains {
			m.Seats.rename()
		}
		return m, nil
	}
}

// Token returns the secret of the seat that the attempt asks for.
func (a *Attempt) Token() string { return a.to.Token }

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
