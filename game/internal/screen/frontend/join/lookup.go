package join

import (
	"context"
	"time"

	"wingmates/net"
)

// lookUpAfter is how long typing must rest before the address is asked for its rooms.
const lookUpAfter = 700 * time.Millisecond

// Inspector asks an address for its rooms, as net.Inspect does.
type Inspector func(ctx context.Context, address string) (net.Status, error)

// lookUp asks one address for its rooms, in the background.
type lookUp struct {
	address string
	due     time.Duration
	cancel  context.CancelFunc // nil until it has begun
	answers chan lookUpAnswer
	answer  *lookUpAnswer
}

type lookUpAnswer struct {
	net.Status
	err error
}

// follow asks each address once, when it has stood unchanged for a moment.
func (l *lookUp) follow(inspect Inspector, address string, now time.Duration) {
	if address != l.address {
		l.stop()
		*l = lookUp{address: address, due: now + lookUpAfter}
	}
	if address != "" && l.cancel == nil && now >= l.due {
		ctx, cancel := context.WithCancel(context.Background())
		answers := make(chan lookUpAnswer, 1)
		l.cancel, l.answers = cancel, answers
		go func() {
			status, err := inspect(ctx, address)
			answers <- lookUpAnswer{status, err}
		}()
	}
	select {
	case answer := <-l.answers:
		l.answer = &answer
	default:
	}
}

func (l *lookUp) stop() {
	if l.cancel != nil {
		l.cancel()
	}
}
