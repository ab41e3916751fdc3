package match

import (
	"cmp"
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
	Watch                   bool      // takes none
	LookUntil               time.Time // until then, no answer leads to another try
}

// ByCode reports whether the address is a join code, or holds one.
func (d Destination) ByCode() bool { return net.ReadCode(d.Address) != "" }

func (d Destination) place() string {
	return cmp.Or(net.ReadCode(d.Address), strings.TrimSpace(d.Address))
}

// Resuming fills in the password and the seat of an earlier try, if that was at the same game.
func (d Destination) Resuming(earlier Destination) Destination {
	if !strings.EqualFold(d.place(), earlier.place()) || !strings.EqualFold(d.Room, earlier.Room) {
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
