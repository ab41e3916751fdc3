package session

import (
	"slices"
	"time"

	"wingmates/net/internal/peers/address"
	"wingmates/net/internal/protocol/wire"
	"wingmates/net/internal/transport/network"
)

const (
	lookEvery = 500 * time.Millisecond
	lookTime  = 4 * time.Second // for one answer
	// pagePatience lets a page whose own link has just come back find its host before it leaves for another.
	pagePatience = 5 * time.Second
)

// lookout watches the pages of other hosts for a session in a browser, which cannot call them. A tab
// that left for a page that does not answer would be stranded on the browser's error page.
type lookout struct{ pages []*watchedPage }

type watchedPage struct {
	at    address.Endpoint
	probe network.Probe // nil between probes
	asked time.Time
	due   time.Time

	joinable bool
	since    time.Time // of the first in an unbroken run of such answers
	answered time.Time
}

// update probes the pages at the endpoints, which come best first, and forgets all others.
func (l *lookout) update(s *Session, endpoints []address.Endpoint) {
	var pages []*watchedPage
	for _, at := range endpoints[:min(len(endpoints), maxCalls)] {
		isAt := func(p *watchedPage) bool { return p.at == at }
		if slices.ContainsFunc(pages, isAt) {
			continue
		}
		page := &watchedPage{at: at}
		if i := slices.IndexFunc(l.pages, isAt); i >= 0 {
			page = l.pages[i]
			l.pages = slices.Delete(l.pages, i, i+1)
		}
		page.poll(s)
		pages = append(pages, page)
	}
	l.end()
	l.pages = pages
}

// joinableFor returns the best page that has said for so long, and again just now, that its game can be joined.
func (l *lookout) joinableFor(patience time.Duration, now time.Time) (address.Endpoint, bool) {
	for _, page := range l.pages {
		if page.joinable && page.answered.Equal(now) && now.Sub(page.since) >= patience {
			return page.at, true
		}
	}
	return "", false
}

func (l *lookout) end() {
	for _, page := range l.pages {
		if page.probe != nil {
			page.probe.Close()
		}
	}
	l.pages = nil
}

func (p *watchedPage) poll(s *Session) {
	if p.probe == nil {
		p.ask(s)
		return
	}
	joinable, answered := p.probe.Result()
	if !answered && s.now.Sub(p.asked) < lookTime {
		return
	}
	p.probe.Close()
	if joinable && !p.joinable {
		p.since = s.now
	}
	p.probe, p.joinable, p.answered = nil, joinable, s.now
}

func (p *watchedPage) ask(s *Session) {
	if s.now.Before(p.due) {
		return
	}
	p.asked, p.due = s.now, s.now.Add(lookEvery)
	to, err := p.at.Address()
	if prober, can := s.config.Network.(network.Prober); can && err == nil {
		p.probe = prober.Probe(to)
	}
}

// lookOut watches the peers that a page cannot call. A guest has no need to: its host sends it on.
func (e *election) lookOut(s *Session, peers []wire.Peer) {
	var endpoints []address.Endpoint
	for _, peer := range peers {
		if peer.Endpoint != "" && peer.Endpoint != address.ByCode && peer.Endpoint != s.routes.host.Endpoint && peer.Key != s.routes.host.Key {
			endpoints = append(endpoints, peer.Endpoint)
		}
	}
	e.lookout.update(s, endpoints)
}

// nextPage returns the host that a page should leave for, if there is one yet.
func (e *election) nextPage(s *Session) (address.Endpoint, bool) {
	if e.joining() {
		return "", false
	}
	var patience time.Duration
	for _, call := range e.calls { // a page calls only its own host
		if !call.Ended() && call.Answer() == nil {
			patience = pagePatience
		}
	}
	return e.lookout.joinableFor(patience, s.now)
}
