// Package wire owns the protocol: every datagram and message, its bytes and its limits.
// Nothing that decodes here is trusted. docs/protocol.md is the specification.
package wire

import (
	"errors"
	"time"

	"wingmates/world"
)

// Protocol is the protocol number. It rises with any change to the bytes or their meaning.
const Protocol = 2

// How many take part.
const (
	MaxMembers  = 16 // connections with seats in a room
	MaxSeats    = 4  // aircraft for each of those
	MaxWatchers = 32 // connections without
)

// Sizes, in bytes.
const (
	MaxDatagram      = 272
	MaxClientMessage = 4 << 10
	MaxServerMessage = 1 << 20
	maxInflated      = 4 << 20 // of a server's message; a client's is never compressed
)

// Lengths of text, in characters.
const (
	MaxName        = 40 // of a server, a room or a mission
	MaxDescription = 120
	MaxChat        = 160
	MaxSentence    = 400 // of a notice or a farewell
)

// Spans of ticks.
const (
	MaxPrediction world.Tick = 40   // a client predicts no further, and a datagram holds no more inputs
	MaxAhead      world.Tick = 120  // the server drops input for ticks further ahead
	History       world.Tick = 1024 // frames that both ends remember
	HashEvery     world.Tick = 15
)

// How long silence is borne.
const (
	Silence  = 3 * time.Second  // then a pilot leaves the field, or a guest gives up on the link
	SeatHold = 60 * time.Second // and for this long after, the seat waits
)

// TickLength is how long a tick lasts.
const TickLength = time.Second / world.TicksPerSecond

// ErrMalformed is returned for bytes that are not the protocol.
var ErrMalformed = errors.New("malformed packet")
