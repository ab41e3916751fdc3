package badlink

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"slices"
	"strings"
	"time"
)

const (
	meetingKeepAlive = 45 * time.Second

	// Importing net/http for these would add it to a browser's download.
	post     = "POST"
	statusOK = 200
)

var errUnreachable = errors.New("the meeting point cannot be reached")

// MeetingPoint is an ntfy server that every machine reaches while its own line is up, also across a Split.
type MeetingPoint struct {
	URL string

	network     *Network
	down        bool
	subscribers []*subscriber
	requests    map[*Machine][]Request
}

// Request is one that a machine has made of a MeetingPoint.
type Request struct {
	At      time.Time
	Message bool // and not a subscription
}

// NewMeetingPoint adds one to the network.
func NewMeetingPoint(n *Network, url string) *MeetingPoint {
	n.mu.Lock()
	defer n.mu.Unlock()
	p := &MeetingPoint{URL: url, network: n, requests: map[*Machine][]Request{}}
	n.points = append(n.points, p)
	return p
}

// SetDown begins or ends an outage.
func (p *MeetingPoint) SetDown(down bool) {
	p.network.mu.Lock()
	defer p.network.mu.Unlock()
	p.down = down
}

// Requests returns those that a machine has made or tried.
func (p *MeetingPoint) Requests(from *Machine) (requests []Request) {
	from.locked(func() { requests = slices.Clone(p.requests[from]) })
	return requests
}

// fetch is the machine's meeting.Fetch.
func (m *Machine) fetch(ctx context.Context, method, url, body string) (int, io.ReadCloser, error) {
	m.network.mu.Lock()
	defer m.network.mu.Unlock()
	i := slices.IndexFunc(m.network.points, func(p *MeetingPoint) bool { return strings.HasPrefix(url, p.URL+"/") })
	if i < 0 {
		return 0, nil, errUnreachable
	}
	p := m.network.points[i]
	p.requests[m] = append(p.requests[m], Request{At: time.Now(), Message: method == post})
	switch {
	case p.down || m.cut:
		return 0, nil, errUnreachable
	case method == post:
		p.subscribers = slices.DeleteFunc(p.subscribers, func(s *subscriber) bool { return s.ctx.Err() != nil })
		for _, s := range p.subscribers {
			if strings.HasPrefix(url, s.topic+"?") && !s.machine.cut {
				s.send("message", body, m.up.Delay+s.machine.down.Delay)
			}
		}
		return statusOK, io.NopCloser(strings.NewReader("")), nil
	}
	s := &subscriber{ctx: ctx, machine: m, topic: strings.TrimSuffix(url, "/json"), lines: make(chan string, maxWaiting)}
	p.subscribers = append(p.subscribers, s)
	s.send("open", "", 3*(m.up.Delay+m.down.Delay)) // TCP, TLS and the request
	return statusOK, io.NopCloser(s), nil
}

// subscriber is the body of a subscription.
type subscriber struct {
	ctx     context.Context
	machine *Machine
	topic   string
	lines   chan string
	rest    string
}

func (s *subscriber) send(event, message string, delay time.Duration) {
	line, _ := json.Marshal(map[string]string{"event": event, "message": message})
	time.AfterFunc(delay, func() {
		select {
		case s.lines <- string(line) + "\n":
		default:
		}
	})
}

func (s *subscriber) Read(into []byte) (int, error) {
	if s.rest == "" {
		select {
		case s.rest = <-s.lines:
		case <-time.After(meetingKeepAlive):
			s.rest = `{"event":"keepalive"}` + "\n"
		case <-s.ctx.Done():
			return 0, s.ctx.Err()
		}
	}
	n := copy(into, s.rest)
	s.rest = s.rest[n:]
	return n, nil
}
