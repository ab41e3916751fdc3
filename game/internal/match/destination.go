package match

import (
	"strings"
	"time"

	"wingmates/net"
)

// replaced is the refusal for a window whose seat another has taken up.
const replaced net.Reason = "replaced"

// Destination is a game to join.
type Destination struct {
	Address, Room, Password string
	Token                   string    // regains a seat
	LookUntil               time.Time // until then, no answer leads to another try
}

// Resuming fills in the password and the seat of an earlier try, if that was at the same game.
func (d Destination) Resuming(earlier Destination) Destination {
	if !strings.EqualFold(strings.TrimSpace(d.Address), strings.TrimSpace(earlier.Address)) || !strings.EqualFold(d.Room, earlier.Room) {
		return d
	}
	if d.Password == "" {
		d.Password = earlier.Password
	}
	if d.Token == "" {
		d.Token = earlier.Token
	}
	return d
}

// After drops whatever a failure has shown to be no good.
func (d Destination) After(failure error) Destination {
	if _, wrong := Refused(failure, net.WrongPassword); wrong {
		d.Password = ""
	}
	if _, lost := Refused(failure, net.Kicked, net.Banned, replaced); lost {
		d.Token = ""
	}
	d.LookUntil = time.Time{}
	return d
}
