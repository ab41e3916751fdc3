package server

import (
	"slices"
	"time"

	"golang.org/x/time/rate"

	"wingmates/net/internal/protocol/wire"
)

const (
	// Watchers see the battle late anyway, so they get its frames a few at a time.
	watcherInterval = 3 * wire.TickLength
	// Changes among the watchers that come faster than this are sent together.
	audienceEvery = 2 * time.Second
)

// audience is what a room's watchers may make it send, all of them together. Each has its own share
// as well. So a full house costs a pilot about as much as one more talkative teammate.
type audience struct {
	chat, banners, downloads *rate.Limiter
	frames                   *rate.Limiter // of the recording
	published                time.Time
}

func newAudience() audience {
	return audience{
		chat:      rate.NewLimiter(audienceChatPerSecond, audienceChatBurst),
		banners:   rate.NewLimiter(rate.Every(audienceBannerEvery), audienceBannerBurst),
		downloads: rate.NewLimiter(audienceFetchesPerSecond, audienceFetchBurst),
		frames:    rate.NewLimiter(audienceFramesPerSecond, 1),
	}
}

// spend takes one from a guest's own limiter and, for a watcher, from the audience's too: from both or from neither.
func (g *guest) spend(own, shared *rate.Limiter, now time.Time) bool {
	if g.watches && shared.TokensAt(now) < 1 || !own.AllowN(now, 1) {
		return false
	}
	return !g.watches || shared.AllowN(now, 1)
}

func (r *room) publishAudience(now time.Time) {
	if now.Sub(r.audience.published) >= audienceEvery && r.lobby.PublishAudience() {
		r.audience.published = now
		r.broadcast(now, &wire.Audience{Watchers: r.lobby.Watchers})
	}
}

// showRoom tells a new link what the others know already. A member's arrival changes the Room for
// everybody, but a watcher's does not.
func (r *room) showRoom(g *guest, now time.Time) {
	if len(r.lobby.Watchers) > 0 {
		tell(g.link, now, wire.Encode(&wire.Audience{Watchers: r.lobby.Watchers}))
	}
	if g.watches {
		tell(g.link, now, wire.Encode(r.lobby.WithoutWatchers()))
	} else {
		r.published = time.Time{}
	}
}

func (r *room) takeSeat(g *guest, wish wire.Wish, now time.Time) {
	err := r.lobby.TakeSeat(g.id, wish)
	if err != nil && r.freeHeldSeat(now) && g.link != nil {
		err = r.lobby.TakeSeat(g.id, wish)
	}
	if err == nil {
		g.seniority, g.flying = r.lobby.LastMember, false
	}
	r.changedRole(g, err, now)
}

func (r *room) changedRole(g *guest, refusal error, now time.Time) {
	if refusal != nil {
		r.advise(g, now, refusal.Error())
		return
	}
	r.queueBanners(g)
	r.matchGuests(now)
	r.showRoom(g, now)
	r.log.Info("changed role", "nick", r.nick(g), "watches", g.watches)
}

// freeWatchersPlace frees the place that has been held longest for a watcher with no link. It reports whether there was one.
func (r *room) freeWatchersPlace(now time.Time) bool {
	held := slices.DeleteFunc(slices.Clone(r.guests), func(g *guest) bool { return !g.watches || g.link != nil || !g.silent() })
	if len(held) > 0 {
		r.expire(longestSilent(held), now)
	}
	return len(held) > 0
}
