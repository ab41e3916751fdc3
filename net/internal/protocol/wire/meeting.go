package wire

import "wingmates/net/internal/peers/joincode"

// Meeting is how a game is found by its code. It is zero for a game that has none.
type Meeting struct {
	// Code lets newcomers in.
	Code joincode.Code `json:"code"`
	// FirstCode is where members look for each other, since one who was away has not heard of a new
	// Code. Once it has been replaced, it lets in nobody without a seat.
	FirstCode joincode.Code `json:"first_code"`
	Renewals  int           `json:"renewals,omitempty"`  // how often Code has been replaced
	ServerKey Key           `json:"server_key,omitzero"` // signs a dedicated server's offers
}

// HasGuestsByCode reports whether any member came by the code, and so may have no other way to the rest.
func (r *Room) HasGuestsByCode() bool {
	return !r.Meeting.FirstCode.IsZero() && r.find(func(m Member) bool { return m.ByCode }) != nil
}

// TakesNewcomers reports whether the host answers to the code. One who has been cut off from the
// team must not draw newcomers away from it.
func (r *Room) TakesNewcomers() bool { return len(r.Seniors()) == 0 || r.HasMajority() }
