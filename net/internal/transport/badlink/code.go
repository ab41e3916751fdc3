package badlink

import (
	"context"
	"sync/atomic"
	"time"

	"wingmates/net/internal/peers/joincode"
	"wingmates/net/internal/peers/rendezvous"
	"wingmates/net/internal/transport/link"
	"wingmates/net/internal/transport/network"
)

// Knock runs the real rendezvous, in goroutines and by package time's clock, over the network's meeting points.
func (m Stack) Knock(services rendezvous.Services, code joincode.Code, wish rendezvous.Wish) link.Link {
	ctx, cancel := context.WithCancel(context.Background())
	k := &knock{cancel: cancel}
	k.end.Store(m.unanswered())
	go func() {
		socket, err := rendezvous.Dial(ctx, m.onNetwork(services), code, wish)
		if made, is := socket.(channel); is && err == nil {
			k.end.Store(made.end)
			context.AfterFunc(ctx, made.Close)
			return
		}
		failed := m.unanswered()
		failed.err = err
		k.end.Store(failed)
	}()
	return k
}

// Await answers Knock.
func (m Stack) Await(services rendezvous.Services, code joincode.Code, identity rendezvous.Identity, service network.Service) *rendezvous.Listener {
	return rendezvous.Listen(m.onNetwork(services), code, identity, func(socket link.Socket) {
		if made, is := socket.(channel); is {
			service.Accept(made.end)
		}
	})
}

func (m *Machine) onNetwork(services rendezvous.Services) rendezvous.Services {
	services.Client, services.WebRTC = m.meetings, webRTC{m}
	return services
}

// knock is a link that nobody answers, until the rendezvous has made one.
type knock struct {
	end    atomic.Pointer[end]
	cancel context.CancelFunc
}

func (k *knock) Send(packet link.Packet)                   { k.end.Load().Send(packet) }
func (k *knock) Receive(now time.Time) (link.Packet, bool) { return k.end.Load().Receive(now) }
func (k *knock) Ready() bool                               { return k.end.Load().Ready() }
func (k *knock) Err() error                                { return k.end.Load().Err() }
func (k *knock) Peer() link.Peer                           { return k.end.Load().Peer() }

func (k *knock) Close() <-chan struct{} {
	k.cancel()
	return k.end.Load().Close()
}
