package meeting

import (
	"bufio"
	"context"
	"encoding/json"
	"io"
	"math/rand/v2"
	"slices"
	"time"

	"golang.org/x/time/rate"
)

const (
	statusOK      = 200
	statusTooMany = 429

	// patience is how long a meeting point has to open a stream, take a message, or hand ours back.
	patience = 8 * time.Second
	// silence allows for two of ntfy's keep-alives.
	silence = 100 * time.Second

	firstRetry   = time.Second
	longestRetry = time.Minute

	// maxLine holds a message from anybody, though JSON makes six bytes of each.
	maxLine        = 32 << 10
	linesPerSecond = 100
)

// stream is one topic at one meeting point, shared by all who listen to it.
type stream struct {
	client *Client
	point  *point
	url    string
	ctx    context.Context
	stop   context.CancelFunc
	wanted chan struct{} // a message waits, so a stream that is down tries again early

	subscriptions []*Subscription
	state         State
	opened        chan struct{} // closed while it is Listening
	hangUp        func()        // ends the present connection
	heard         time.Time
	outgoing      int
}

// stream returns nil if too many are open.
func (c *Client) stream(p *point, topic string) *stream {
	if p.streams[topic] == nil && len(p.streams) < maxStreams {
		s := &stream{client: c, point: p, url: p.url + "/" + topic, state: Connecting}
		s.wanted, s.opened = make(chan struct{}, 1), make(chan struct{})
		ctx, cancel := context.WithCancel(context.Background())
		s.ctx, s.stop = ctx, func() { cancel(); delete(p.streams, topic) }
		p.streams[topic] = s
		go s.run()
	}
	return p.streams[topic]
}

func (s *stream) leave(leaving *Subscription) {
	s.subscriptions = slices.DeleteFunc(s.subscriptions, func(other *Subscription) bool { return other == leaving })
	if len(s.subscriptions) == 0 {
		s.stop()
	}
}

func (s *stream) standing() State {
	if s.state == Listening && !s.point.hasRoom(time.Now(), Ordinary) {
		return Limited
	}
	return s.state
}

func (s *stream) locked(do func()) {
	s.client.mu.Lock()
	defer s.client.mu.Unlock()
	do()
}

func (s *stream) run() {
	for retry := firstRetry; s.ctx.Err() == nil; retry = min(2*retry, longestRetry) {
		began := time.Now()
		state := s.connect()
		s.locked(func() {
			if s.state == Listening {
				s.opened = make(chan struct{})
			}
			s.state = state
		})
		if time.Since(began) > longestRetry {
			retry = firstRetry
		}
		// The spread keeps all who lost one server from coming back together.
		s.sleep(firstRetry, nil)
		s.sleep(retry-firstRetry+rand.N(retry/4), s.wanted)
	}
}

func (s *stream) sleep(d time.Duration, unless <-chan struct{}) {
	select {
	case <-time.After(d):
	case <-unless:
	case <-s.ctx.Done():
	}
}

// connect listens for as long as one connection lasts, and returns the state that it leaves.
func (s *stream) connect() State {
	ctx, hangUp := context.WithCancel(s.ctx)
	defer hangUp()
	var allowed bool
	s.locked(func() { allowed, s.hangUp = s.point.takeRequest(time.Now()), hangUp })
	if !allowed {
		return Limited
	}
	watchdog := time.AfterFunc(patience, hangUp)
	defer watchdog.Stop()
	status, body, err := s.client.fetch(ctx, "GET", s.url+"/json", "")
	if err != nil {
		return Down
	}
	defer body.Close()
	switch status {
	case statusTooMany:
		s.locked(func() { s.point.backOff(time.Now()) })
		return Limited
	case statusOK:
		readEvents(ctx, body, func(e event) {
			watchdog.Reset(silence)
			s.hear(e)
		})
	}
	return Down
}

func (s *stream) hear(e event) {
	var subscriptions []*Subscription
	s.locked(func() {
		if s.state != Listening {
			close(s.opened)
		}
		s.state, s.heard = Listening, time.Now()
		subscriptions = slices.Clone(s.subscriptions)
	})
	if e.Event != "message" || len(e.Message) > MaxText {
		return
	}
	for _, subscription := range subscriptions {
		subscription.deliver(e.Message, Point(s.point.url))
	}
}

// event is a line of ntfy's stream. The first is "open", which comes once we are subscribed.
type event struct {
	Event   string `json:"event"`
	Message string `json:"message"`
}

// readEvents returns at the first line that is none, as from a hotel's login page. It reads slowly
// enough that a meeting point which floods holds up only itself.
func readEvents(ctx context.Context, body io.Reader, hear func(event)) {
	lines, pace := bufio.NewScanner(body), rate.NewLimiter(linesPerSecond, linesPerSecond)
	lines.Buffer(nil, maxLine)
	for lines.Scan() && pace.Wait(ctx) == nil {
		var e event
		if json.Unmarshal(lines.Bytes(), &e) != nil || e.Event == "" {
			return
		}
		hear(e)
	}
}
