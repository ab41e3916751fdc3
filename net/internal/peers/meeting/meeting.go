// Package meeting owns the way to the meeting points, which are ntfy servers: listening to a topic
// at several at once, publishing there, and staying inside their limits whatever its callers do.
// It vouches for nothing that it delivers.
package meeting

import (
	"context"
	"errors"
	"io"
	"net/url"
	"slices"
	"strings"
	"sync"
)

const (
	// MaxText is the longest message. ntfy turns one of 4,096 bytes into an attachment.
	MaxText = 4000
	// maxPoints is how many meeting points of a list are used.
	maxPoints = 8
)

var errURL = errors.New("write it as https://HOST, with a port and a path if it needs them")

// Fetch makes one HTTP request and follows no redirect. The context bounds the reading of the body too.
type Fetch func(ctx context.Context, method, url, body string) (status int, response io.ReadCloser, err error)

// Client keeps count of what has been asked of each meeting point.
type Client struct {
	fetch Fetch

	mu     sync.Mutex // guards the points and their streams too
	points map[string]*point
}

// Shared is the Client on the real network. The limits are for an address, so a process has just one.
var Shared = NewClient(fetch)

// NewClient returns a Client on another network.
func NewClient(fetch Fetch) *Client { return &Client{fetch: fetch, points: map[string]*point{}} }

// ParseURL checks a meeting point's address, and returns it in its usual form.
func ParseURL(text string) (string, error) {
	u, err := url.Parse(strings.TrimSpace(text))
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "" || u.User != nil || u.RawQuery+u.Fragment != "" {
		return "", errURL
	}
	return u.Scheme + "://" + strings.ToLower(u.Host) + strings.TrimRight(u.EscapedPath(), "/"), nil
}

// State is how a subscription stands. A greater one is better.
type State int

// The states.
const (
	Down       State = iota // it goes on trying
	Limited                 // by a 429, or by our own count of what has been sent
	Connecting              // for the first time
	Listening
)

// Priority says whether a message may use up the last of a meeting point's allowance.
type Priority bool

// The priorities.
const (
	Ordinary Priority = false
	Urgent   Priority = true
)

// Point names a meeting point by its address.
type Point string

// Everywhere stands for all the meeting points of a Subscription.
const Everywhere Point = ""

// Subscription is one topic at several meeting points.
type Subscription struct {
	client  *Client
	streams []*stream
	deliver func(text string, from Point)
}

// Subscribe listens until Close, and skips an address that ParseURL refuses. deliver is called from a
// goroutine for each meeting point, with our own messages too, and must not block.
func (c *Client) Subscribe(urls []string, topic string, deliver func(text string, from Point)) *Subscription {
	c.mu.Lock()
	defer c.mu.Unlock()
	s := &Subscription{client: c, deliver: deliver}
	for _, text := range urls[:min(len(urls), maxPoints)] {
		address, err := ParseURL(text)
		if err != nil {
			continue
		}
		if c.points[address] == nil {
			c.points[address] = newPoint(address)
		}
		if stream := c.stream(c.points[address], topic); stream != nil && !slices.Contains(s.streams, stream) {
			stream.subscriptions = append(stream.subscriptions, s)
			s.streams = append(s.streams, stream)
		}
	}
	return s
}

// Publish sends text to a meeting point as soon as we listen there, so that no reply is missed.
// It never blocks, and text that is too long or over a limit is lost. So is what still waits when ctx ends.
func (s *Subscription) Publish(ctx context.Context, at Point, text string, priority Priority) {
	if len(text) > MaxText {
		return
	}
	s.client.mu.Lock()
	defer s.client.mu.Unlock()
	for _, stream := range s.streams {
		if at == Everywhere || at == Point(stream.point.url) {
			stream.enqueue(ctx, text, priority)
		}
	}
}

// State returns that of the best meeting point.
func (s *Subscription) State() State {
	s.client.mu.Lock()
	defer s.client.mu.Unlock()
	best := Down
	for _, stream := range s.streams {
		best = max(best, stream.standing())
	}
	return best
}

// Close ends the subscription. A delivery that has begun may still finish.
func (s *Subscription) Close() {
	s.client.mu.Lock()
	defer s.client.mu.Unlock()
	for _, stream := range s.streams {
		stream.leave(s)
	}
	s.streams = nil
}
