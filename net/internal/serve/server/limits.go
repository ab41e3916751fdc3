package server

import (
	"fmt"
	"time"

	"golang.org/x/time/rate"

	"wingmates/net/internal/protocol/wire"
	"wingmates/world"
)

// The limits, each well above real use. docs/protocol.md lists them.
const (
	maxRooms           = 64
	maxRoomsPerAddress = 48
	abandonedRoomsKept = 4   // for one address, when the server has no other for a newcomer
	maxVisitors        = 256 // links that have not finished the handshake
	maxLinksPerAddress = 128 // a whole LAN party may share one address
	handshakeTime      = 10 * time.Second

	messagesPerSecond, messageBurst   = 30, 120
	datagramsPerSecond, datagramBurst = 240, 480
	fetchesPerSecond, fetchBurst      = 1, 6 // of the world or the mission
	chatPerSecond, chatBurst          = 1, 5
	bannerEvery, bannerBurst          = 2 * time.Second, 8 // that one member brings about
	guessEvery, guessBurst            = 5 * time.Second, 8 // wrong passwords from one address

	// For all of a room's watchers together.
	audienceChatPerSecond, audienceChatBurst     = 2, 8
	audienceBannerEvery, audienceBannerBurst     = 20 * time.Second, 3
	audienceFetchesPerSecond, audienceFetchBurst = 16, 4
	audienceFramesPerSecond                      = 20 // answers to WantFrames

	refusalsLoggedPerSecond, refusalLogBurst = 1, 20

	// Backlog is how many bytes of a client's messages may wait to be read.
	Backlog = messageBurst * wire.MaxClientMessage
)

const (
	maxCatchUp  = 250 * time.Millisecond
	goodbyeTime = 500 * time.Millisecond

	// Silence is counted in the server's own ticks, so that its own stall is held against nobody.
	silenceTicks = world.Tick(wire.Silence / wire.TickLength)
	holdTicks    = world.Tick((wire.Silence + wire.SeatHold) / wire.TickLength)
)

// allowance is what one link may send before it is cut off. What it gets in return is limited by its share.
type allowance struct {
	messages, datagrams, fetches *rate.Limiter
}

func newAllowance() allowance {
	return allowance{
		messages:  rate.NewLimiter(messagesPerSecond, messageBurst),
		datagrams: rate.NewLimiter(datagramsPerSecond, datagramBurst),
		fetches:   rate.NewLimiter(fetchesPerSecond, fetchBurst),
	}
}

func overLimit(limit int, of string) *wire.Farewell {
	return &wire.Farewell{Reason: wire.OverLimit, Text: fmt.Sprintf("The server allows at most %d %s; try again in a moment.", limit, of)}
}
