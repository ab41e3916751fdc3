package meeting

import (
	"slices"
	"time"

	"golang.org/x/time/rate"
)

// ntfy.sh allows an address 250 messages a day, 30 subscriptions, and 60 requests at once and then
// one in 5 to 10 s. It bans those who go on after a 429.
const (
	day             = 24 * time.Hour
	messagesPerDay  = 200
	messagesKept    = 50 // of those, for urgent ones
	requestBurst    = 48
	requestsKept    = 12
	requestEvery    = 10 * time.Second
	maxStreams      = 8
	firstPause      = time.Minute
	longestPause    = time.Hour
	pauseForgetting = 2 * longestPause
)

// point is one meeting point, and what is left of our allowance there.
type point struct {
	url      string
	streams  map[string]*stream // by topic
	requests *rate.Limiter
	sent     []time.Time // the messages of the last day

	pause       time.Duration
	pausedUntil time.Time
}

func newPoint(url string) *point {
	return &point{url: url, streams: map[string]*stream{}, requests: rate.NewLimiter(rate.Every(requestEvery), requestBurst)}
}

func (p *point) takeRequest(now time.Time) bool {
	return !now.Before(p.pausedUntil) && p.requests.AllowN(now, 1)
}

func (p *point) takeMessage(now time.Time, priority Priority) bool {
	if !p.hasRoom(now, priority) || !p.takeRequest(now) {
		return false
	}
	p.sent = append(p.sent, now)
	return true
}

func (p *point) hasRoom(now time.Time, priority Priority) bool {
	p.sent = slices.DeleteFunc(p.sent, func(at time.Time) bool { return now.Sub(at) > day })
	messages, requests := messagesPerDay-len(p.sent), int(p.requests.TokensAt(now))
	if priority == Ordinary {
		messages, requests = messages-messagesKept, requests-requestsKept
	}
	return messages > 0 && requests > 0 && !now.Before(p.pausedUntil)
}

// backOff follows a 429. Those to requests that were already on their way count as one.
func (p *point) backOff(now time.Time) {
	if now.Before(p.pausedUntil) {
		return
	}
	if now.Sub(p.pausedUntil) > pauseForgetting {
		p.pause = 0
	}
	p.pause = min(max(2*p.pause, firstPause), longestPause)
	p.pausedUntil = now.Add(p.pause)
}
