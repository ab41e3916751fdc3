// Package net owns everything between the pilots and the world: the server that decides each
// frame, the client that predicts and rolls back, and the links between them.
//
// A Session is one machine's part in a game. Solo, Host and Join all give one, and from there on
// they run the same code. docs/netcode.md explains the design, and docs/protocol.md the wire.
package net

import (
	"errors"

	"wingmates/net/internal/follow/client"
	"wingmates/net/internal/follow/rollback"
	"wingmates/net/internal/follow/smooth"
	"wingmates/net/internal/peers/address"
	"wingmates/net/internal/peers/joincode"
	"wingmates/net/internal/protocol/text"
	"wingmates/net/internal/protocol/wire"
	"wingmates/net/internal/serve/web"
	"wingmates/net/internal/session"
	"wingmates/net/internal/transport/link"
	"wingmates/net/internal/transport/network"
)

// Version is the game's version. Release builds set it with the linker's -X flag.
var Version = "1.1.0"

// The protocol's number and limits.
const (
	Protocol   = wire.Protocol
	MaxPlayers = wire.MaxMembers // connections in one room
	MaxSeats   = wire.MaxSeats   // aircraft on one connection

	MaxWatchers = wire.MaxWatchers // in one room, besides its players
)

// What a Session reports.
type (
	// Stats is the state of the link.
	Stats = client.Stats
	// Tally counts how much of the rollback a pilot could notice.
	Tally = rollback.Tally
	// Pose is where an aircraft is drawn.
	Pose = smooth.Pose
	// Invite is one way for friends to reach a game.
	Invite = address.Invite
)

// Web holds the browser client's files, for a server to hand out.
type Web = web.Client

// Transport names a way to carry packets.
type Transport = link.Transport

// The transports. Auto tries QUIC, and WebSocket too if that does not answer.
const (
	Auto      = link.Auto
	QUIC      = link.QUIC
	WebSocket = link.WebSocket
	WebRTC    = link.WebRTC
)

// CleanNick returns a nickname as a server would grant it, clashes aside.
func CleanNick(nick string) string { return text.Nick(nick) }

// CleanText returns s as one line that is safe to show, cut at a whole character.
func CleanText(s string, maxCharacters int) string { return text.Clean(s, maxCharacters) }

// CheckAddress returns the error that Join would give for an address or a code, or nil.
func CheckAddress(typed string) error {
	_, err := session.ParseDestination(typed, network.Sockets{}.Platform())
	return err
}

// CheckListen says why an address to listen on cannot be understood, or returns nil.
func CheckListen(typed string) error {
	_, err := address.ParseListen(typed)
	return err
}

// ReadCode returns the join code in what a player has typed or pasted, as Session.Code writes it, or "".
func ReadCode(typed string) string {
	code, _ := joincode.Parse(typed)
	return code.String()
}

// MistypedCode reports whether text has the shape of a join code, and fails its check. It may still be a host's name.
func MistypedCode(typed string) bool {
	_, err := joincode.Parse(typed)
	return errors.Is(err, joincode.ErrTypo)
}
