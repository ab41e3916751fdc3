package server

import (
	"net/netip"
	"slices"
	"time"

	"golang.org/x/time/rate"

	"wingmates/net/internal/protocol/wire"
)

// share is what one member may make a room send. It outlives links and seats: when its holder has no
// link, the next to come from the same address takes it over as it is. So an address has as many
// shares as it has had links at once, which suits a LAN party and gains a reconnecting client nothing.
type share struct {
	home   netip.Prefix
	holder *guest // nil once the room has forgotten the share

	chat, banners *rate.Limiter
	downloads     *rate.Limiter // of the world or the mission
}

func (s *share) spare() bool { return s.holder.link == nil }

func (s *share) unspent(now time.Time) bool {
	return isFull(s.chat, now) && isFull(s.banners, now) && isFull(s.downloads, now)
}

func isFull(l *rate.Limiter, now time.Time) bool { return l.TokensAt(now) >= float64(l.Burst()) }

// shareOf returns the share that a member spends from. It is chosen at first use and not on joining,
// since the goodbye of the link that this one replaces may be read later in the same tick.
func (r *room) shareOf(g *guest, now time.Time) *share {
	if g.share == nil || g.link != nil && g.share.holder != g {
		g.share = r.spareShare(g.home, now)
		g.share.holder = g
	}
	return g.share
}

func (r *room) spareShare(home netip.Prefix, now time.Time) *share {
	r.shares = slices.DeleteFunc(r.shares, func(s *share) bool {
		if s.spare() && s.unspent(now) {
			s.holder = nil
		}
		return s.holder == nil
	})
	for _, s := range r.shares {
		if s.spare() && s.home == home {
			return s
		}
	}
	s := &share{
		home:      home,
		chat:      rate.NewLimiter(chatPerSecond, chatBurst),
		banners:   rate.NewLimiter(rate.Every(bannerEvery), bannerBurst),
		downloads: rate.NewLimiter(fetchesPerSecond, fetchBurst),
	}
	r.shares = append(r.shares, s)
	return s
}

// banner is a line for everybody, and the member that brought it about, if any.
type banner struct {
	wire.Notice
	cause *guest
}

// queueBanners takes what the lobby has just announced, as the doing of a member or of nobody.
func (r *room) queueBanners(cause *guest) {
	for _, notice := range r.lobby.Notices() {
		r.banners = append(r.banners, banner{notice, cause})
	}
}

// sendBanners drops those that are over their cause's share. The Room still shows what has changed.
func (r *room) sendBanners(now time.Time) {
	r.queueBanners(nil)
	for _, b := range r.banners {
		if b.cause == nil || b.cause.spend(r.shareOf(b.cause, now).banners, r.audience.banners, now) {
			r.broadcast(now, &b.Notice)
		}
	}
	r.banners = nil
}
