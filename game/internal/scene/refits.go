package scene

import (
	"slices"
	"time"

	"wingmates/game/internal/match"
	"wingmates/game/internal/screen/cards"
	"wingmates/game/internal/screen/ingame/refits"
	"wingmates/net"
	"wingmates/world"
)

// This file opens the screens about refits.

func (a *app) refitScreen(offers refits.Offers) *refits.Screen {
	return &refits.Screen{Offers: offers, Controls: a.controls, Catalog: a.catalog, Art: a.art, Sound: a.sound}
}

func (a *app) openRefits() {
	g, session := a.game, a.game.match.Session
	s := a.refitScreen(g.match.Refits)
	inOrder := session.Room().Choice.Rotation == net.InOrder && g.stage == match.InResults
	if next, goesOn := session.Campaign().Continuation(a.catalog.Rules); goesOn && inOrder {
		s.Next = a.catalog.Numbered(next.Mission)
	}
	s.Heard, s.Orders = a.lastHeard, &g.orders
	s.Briefed = func() *world.Mission {
		if coming := a.comingMission(); !session.Alone() && g.stage == match.InResults && cards.HasOrders(coming) {
			return coming
		}
		return nil
	}
	s.Countdown = func() time.Duration {
		if session.Room().Voting {
			return 0
		}
		return session.Countdown()
	}
	s.GoOn = func() func() {
		if inOrder && session.Leads() {
			return session.Next
		}
		return nil
	}
	a.screens.Push(s)
}

func (a *app) lastHeard() string {
	const shownFor = 6 * time.Second
	for _, line := range slices.Backward(a.game.match.Chat.Lines()) {
		if line.Nick != "" && a.now.Sub(line.At) < shownFor {
			return line.Nick + ": " + line.Text
		}
	}
	return ""
}

// offerRefitsInTime puts the cards up once the room waits for them. It lets a message be finished.
func (a *app) offerRefitsInTime() {
	g := a.game
	writing := a.kit.Typing() && g.chat.Drafting()
	switch _, open := a.screens.Top().(*refits.Screen); {
	case !g.match.Session.Room().Refitting:
		g.hurried = false
	case open:
		g.hurried = true
	case !g.hurried && g.match.Refits.Offered() && !writing:
		g.hurried = true
		a.openRefits()
		a.screens.IgnoreBriefly()
	}
}

func (a *app) openFitted() {
	a.screens.Push(&refits.Fitted{Refits: a.game.match.Refits, Catalog: a.catalog, Art: a.art})
}
