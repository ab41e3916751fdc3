package loadtest

import (
	"context"
	"crypto/ed25519"
	"errors"
	"fmt"
	"math/rand/v2"
	"net"
	"net/netip"
	"sync"
	"time"

	"wingmates/net/internal/protocol/wire"
	"wingmates/net/internal/transport/clock"
	"wingmates/net/internal/transport/link"
	"wingmates/net/internal/transport/quiclink"
	"wingmates/world"
)

const (
	lead   = 3 // ticks that a pilot's inputs run ahead of the newest frame
	urgent = 3 // ticks in a row on which a change is sent, as a real client does
)

// pilot sends what an erratic bot does: fire held, a new direction two or three times a second, and
// a datagram on at least every other tick. It steps no world, so 256 fit beside the server on two cores.
type pilot struct {
	random *rand.Rand
	socket link.Socket

	input          world.Input
	held, holdsFor int // ticks

	mu     sync.Mutex // the socket delivers on a goroutine of its own
	meter  clock.Meter
	newest wire.Down
	got    service
}

// service is what pilots have been sent of a battle.
type service struct{ datagrams, ticks int }

// join asks for a seat, and does not wait for the answer.
func (p *pilot) join(ctx context.Context, from netip.Addr, to netip.AddrPort, hello wire.Hello, room string) error {
	conn, err := net.ListenUDP("udp4", &net.UDPAddr{IP: from.AsSlice()})
	if err != nil {
		return err
	}
	p.socket, err = quiclink.DialOver(ctx, conn, net.UDPAddrFromAddrPort(to))
	if err != nil {
		return err
	}
	_, token, _ := ed25519.GenerateKey(nil) // it never fails
	return errors.Join(p.tell(hello.Encode()), p.tell(wire.Encode(&wire.Join{Room: room, Nick: "Pilot", Key: wire.KeyOf(token), Bot: true})))
}

func (p *pilot) tell(message []byte) error {
	return p.socket.Write(link.Packet{Data: message, Reliable: true})
}

// fly takes a turn each tick until ctx ends, and then leaves. It fails if the server hangs up first.
func (p *pilot) fly(ctx context.Context) error {
	defer p.socket.Close()
	hungUp := make(chan error, 1)
	go func() { hungUp <- p.socket.Read(p.receive) }()

	// Real players' frames are not in step.
	time.Sleep(time.Duration(p.random.Int64N(int64(wire.TickLength))))
	ticker := time.NewTicker(wire.TickLength)
	defer ticker.Stop()
	for ; ctx.Err() == nil; <-ticker.C {
		if len(hungUp) > 0 {
			return fmt.Errorf("the server has hung up: %w", <-hungUp)
		}
		p.steer()
		if p.held < urgent || p.held%2 == 0 {
			_ = p.socket.Write(link.Packet{Data: p.datagram()}) // Read fails too
		}
	}
	err := p.tell(wire.Encode(&wire.Goodbye{}))
	<-hungUp
	return err
}

func (p *pilot) receive(data []byte, reliable bool) {
	if reliable {
		return
	}
	down, err := wire.DecodeDown(data)
	p.mu.Lock()
	defer p.mu.Unlock()
	if err == nil && p.meter.Hear(down.Stamp, time.Now()).Newest && down.Playing {
		p.got.datagrams++
		p.got.ticks += int(max(down.Tick-p.newest.Tick, 0))
		p.newest = down
	}
}

// takeCount returns what has come since the last call.
func (p *pilot) takeCount() service {
	p.mu.Lock()
	defer p.mu.Unlock()
	got := p.got
	p.got = service{}
	return got
}

func (p *pilot) steer() {
	p.held++
	if p.held >= p.holdsFor {
		const ways = 8
		p.input = world.Input{Stick: world.StickToward(p.random.IntN(ways)*world.Directions/ways, false), Buttons: world.Fire}
		p.held, p.holdsFor = 0, 12+p.random.IntN(25)
	}
}

func (p *pilot) datagram() []byte {
	p.mu.Lock()
	defer p.mu.Unlock()
	up := wire.Up{Stamp: p.meter.Stamp(time.Now()), Flying: p.newest.Playing, Epoch: p.newest.Epoch, Ack: p.newest.Tick, Tick: p.newest.Tick + lead}
	for range lead {
		up.Inputs[0] = append(up.Inputs[0], p.input)
	}
	return up.Encode()
}
