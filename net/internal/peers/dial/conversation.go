package dial

import (
	"time"

	"wingmates/net/internal/protocol/wire"
	"wingmates/net/internal/transport/link"
)

var errStranger = &wire.Farewell{Reason: wire.Gone, Text: "What answers at that address is not the game; check the address and port."}

// conversation is the reliable lane of a link that has no seat yet.
type conversation struct {
	link    link.Link
	hello   wire.Hello
	greeted bool
}

// greet sends Hello, and does not wait for the answer: what follows it costs no further round trip.
func greet(l link.Link, hello wire.Hello, now time.Time) *conversation {
	l.Send(link.Packet{Data: hello.Encode(), Reliable: true, At: now})
	return &conversation{link: l, hello: hello}
}

func (c *conversation) tell(message wire.Message, now time.Time) {
	c.link.Send(link.Packet{Data: wire.Encode(message), Reliable: true, At: now})
}

// next returns the next message, or nil. A peer that is no server of this version yields a Farewell.
func (c *conversation) next(now time.Time) wire.Message {
	for {
		packet, ok := c.link.Receive(now)
		switch {
		case !ok:
			return nil
		case !packet.Reliable:
		case !c.greeted:
			c.greeted = true
			if farewell := c.checkHello(packet.Data); farewell != nil {
				return farewell
			}
		default:
			message, err := wire.DecodeFromServer(packet.Data)
			if err != nil {
				return errStranger
			}
			return message
		}
	}
}

func (c *conversation) checkHello(data []byte) *wire.Farewell {
	hello, err := wire.DecodeHello(data)
	if err != nil {
		return errStranger
	}
	return wire.Mismatch(hello, c.hello)
}
