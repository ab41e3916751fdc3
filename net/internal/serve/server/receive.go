package server

import (
	"time"

	"wingmates/net/internal/peers/address"
	"wingmates/net/internal/protocol/wire"
	"wingmates/net/internal/transport/link"
)

// receive reads what every link has brought. What is malformed changes nothing.
func (r *room) receive(now time.Time) {
	for _, g := range r.guests {
		for g.link != nil {
			packet, ok := g.link.Receive(now)
			if !ok {
				break
			}
			if packet.Reliable {
				r.receiveMessage(g, packet.Data, now)
			} else {
				r.receiveDatagram(g, packet, now)
			}
		}
		if g.link != nil && g.link.Err() != nil {
			r.log.Info("link lost", "nick", r.nick(g), "cause", g.link.Err().Error())
			r.detach(g, now, nil)
		}
	}
}

func (r *room) receiveDatagram(g *guest, packet link.Packet, now time.Time) {
	if !g.allowance.datagrams.AllowN(now, 1) {
		r.cutOff(g, now, overLimit(datagramsPerSecond, "datagrams a second"))
		return
	}
	up, err := wire.DecodeUp(packet.Data)
	if err != nil {
		return
	}
	g.meter.Hear(up.Stamp, packet.At)
	g.pacer.Heard(now, g.meter.Queued())
	r.heard(g)
	if r.battle != nil && g.feed.Read(r.battle, &up) {
		g.flying = true
	}
}

func (r *room) receiveMessage(g *guest, data []byte, now time.Time) {
	if !g.allowance.messages.AllowN(now, 1) {
		r.cutOff(g, now, overLimit(messagesPerSecond, "messages a second"))
		return
	}
	message, err := wire.DecodeFromClient(data)
	if err != nil {
		return
	}
	switch m := message.(type) {
	case *wire.Say:
		r.chat(g, m.Text, now)
	case *wire.Goodbye:
		r.remove(g, now, nil)
	case *wire.WantWorld:
		g.wantsWorld = r.mayFetch(g, now)
	case *wire.WantMission:
		g.wantsMission = r.mayFetch(g, now) && r.battle != nil
	case *wire.WantFrames:
		g.backfill.asked = m
	case *wire.TakeSeat:
		if g.watches {
			r.takeSeat(g, m.Wish, now)
		}
	default:
		if !g.watches { // who has no say in the rest
			r.receiveFromMember(g, message, now)
		}
	}
}

func (r *room) receiveFromMember(g *guest, message wire.Message, now time.Time) {
	switch m := message.(type) {
	case *wire.Kick:
		r.kick(g, m, now)
	case *wire.StandBy:
		r.standBy(g, m.Port)
	case *wire.GiveUpSeats:
		r.changedRole(g, r.lobby.GiveUpSeats(g.id), now)
	default:
		r.handle(g, message, now)
		r.queueBanners(g)
		if m, is := message.(*wire.Order); is && m.Verb == wire.RefuseWatchers {
			r.matchGuests(now)
		}
	}
}

// standBy puts a guest in the line: at its port if its address is known, and else by code alone.
func (r *room) standBy(g *guest, port uint16) {
	switch peer := g.link.Peer().Address; {
	case peer.IsValid() && port != 0:
		r.lobby.StandBy(g.id, address.EndpointAt(peer.Addr(), port))
	case !r.lobby.Meeting.Code.IsZero():
		r.lobby.StandBy(g.id, address.ByCode)
	}
}

// handle passes a message to the lobby.
func (r *room) handle(g *guest, message wire.Message, now time.Time) {
	if err := r.lobby.Handle(g.id, message); err != nil {
		r.advise(g, now, err.Error())
	}
}

func (r *room) kick(by *guest, order *wire.Kick, now time.Time) {
	member := r.lobby.Anyone(order.Member)
	if member == nil {
		return
	}
	nick, key := member.Nick, member.Key
	r.handle(by, order, now)
	r.queueBanners(nil) // everybody should hear of each removal
	if removal := r.lobby.RemovalOf(key); removal != nil {
		r.log.Info("left", "nick", nick, "how", "was "+removal.Reason)
		r.matchGuests(now)
	}
}

func (r *room) mayFetch(g *guest, now time.Time) bool {
	allowed := g.allowance.fetches.AllowN(now, 1)
	if !allowed {
		r.cutOff(g, now, overLimit(fetchesPerSecond, "request a second for the world"))
	}
	return allowed
}

// cutOff ends the link of a client that is over a limit. Its seat is held, since a burst that a
// stalled network has saved up looks just the same.
func (r *room) cutOff(g *guest, now time.Time, farewell *wire.Farewell) {
	r.log.Warn("over a limit", "nick", r.nick(g), "limit", farewell.Text)
	r.detach(g, now, farewell)
}

func (r *room) chat(g *guest, line string, now time.Time) {
	switch {
	case line == "":
	case g.watches && r.audience.chat.TokensAt(now) < 1:
		r.advise(g, now, "That line was not sent: the watchers together get two a second.")
	case !g.spend(r.shareOf(g, now).chat, r.audience.chat, now):
		r.advise(g, now, "That line was not sent: chat takes one a second.")
	default:
		r.broadcast(now, &wire.Notice{Kind: wire.Chat, From: g.id, Nick: r.nick(g), Text: line})
	}
}

// advise shows one member a banner.
func (r *room) advise(g *guest, now time.Time, text string) {
	tell(g.link, now, wire.Encode(&wire.Notice{Kind: wire.Banner, Text: text}))
}
