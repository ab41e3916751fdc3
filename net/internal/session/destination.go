package session

import (
	"errors"
	"strings"

	"wingmates/net/internal/peers/address"
	"wingmates/net/internal/peers/joincode"
	"wingmates/net/internal/transport/network"
)

// Destination is what a player has given to join. With both an address and a code, it is the
// address if that name resolves.
type Destination struct {
	Address address.Address // without a Host if it is only a code
	Code    joincode.Code

	mistyped bool // the address could also be a code with a typo
}

// ParseDestination reads an address, a code, or a link with either. The error is a sentence for the player.
func ParseDestination(typed string, on network.Platform) (Destination, error) {
	at, noAddress := address.Parse(typed)
	code, noCode := joincode.Parse(typed)
	isAddress, mistyped := noAddress == nil, errors.Is(noCode, joincode.ErrTypo)
	switch {
	case errors.Is(noCode, joincode.ErrNotACode):
		return Destination{Address: at}, noAddress
	case mistyped && (!isAddress || strings.Contains(typed, "#") || !on.DialsAnywhere):
		return Destination{}, noCode
	case mistyped:
		return Destination{Address: at, mistyped: true}, noAddress
	// A code as the game prints it is not looked up, which would show it to the name server.
	case isAddress && joincode.Ambiguous(typed) && strings.TrimSpace(typed) != code.String() && on.DialsAnywhere:
		return Destination{Address: at, Code: code}, nil
	}
	return Destination{Address: address.Address{Room: at.Room}, Code: code}, nil
}

func (s *Session) begin() state {
	switch to := s.destination; {
	case to.Code.IsZero():
		return s.join(to.Address.Endpoint())
	case to.Address.Host == "":
		return s.knock()
	}
	return s.resolve()
}
