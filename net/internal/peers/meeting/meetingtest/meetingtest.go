// Package meetingtest is ntfy in memory, with its faults, for tests on virtual time.
package meetingtest

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"wingmates/net/internal/peers/meeting"
)

const keepAlive = 45 * time.Second

var errDown = errors.New("connection refused")

// Faults is what is wrong with a Point.
type Faults struct {
	Down   bool
	Status int              // what it answers in place of 200
	Delay  time.Duration    // of a request and of a delivery, each
	Lose   func(n int) bool // whether to swallow the nth message, from 0
	Garble func(string) string
}

// Request is one that a Point has been sent.
type Request struct {
	At                time.Time
	Method, URL, Body string
}

// Point is one ntfy server.
type Point struct {
	URL string

	mu       sync.Mutex
	faults   Faults
	requests []Request
	messages int
	streams  []*stream
}

// NewClient returns a machine's client, which reaches these points and no other.
func NewClient(points ...*Point) *meeting.Client {
	return meeting.NewClient(func(ctx context.Context, method, url, body string) (int, io.ReadCloser, error) {
		for _, p := range points {
			if strings.HasPrefix(url, p.URL+"/") {
				return p.serve(ctx, Request{At: time.Now(), Method: method, URL: url, Body: body})
			}
		}
		return 0, nil, errDown
	})
}

// Set replaces the faults. Going down ends the streams.
func (p *Point) Set(faults Faults) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.faults = faults
	if faults.Down {
		for _, s := range p.streams {
			s.end()
		}
	}
}

// Forget leaves the streams open and sends nothing more on them, as a router does that has restarted.
func (p *Point) Forget() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.streams = nil
}

// Requests returns those so far with a method.
func (p *Point) Requests(method string) []Request {
	p.mu.Lock()
	defer p.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(p.requests), func(r Request) bool { return r.Method != method })
}

// Say sends text to all who listen, whatever their topic.
func (p *Point) Say(text string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, s := range p.streams {
		s.send("message", text, p.faults.Delay)
	}
}

func (p *Point) serve(ctx context.Context, r Request) (int, io.ReadCloser, error) {
	p.mu.Lock()
	p.requests = append(p.requests, r)
	faults := p.faults
	p.mu.Unlock()
	select {
	case <-time.After(faults.Delay):
	case <-ctx.Done():
		return 0, nil, ctx.Err()
	}
	empty := io.NopCloser(strings.NewReader(""))
	switch {
	case faults.Down:
		return 0, nil, errDown
	case faults.Status != 0:
		return faults.Status, empty, nil
	case r.Method == http.MethodPost:
		p.publish(r, faults)
		return http.StatusOK, empty, nil
	}
	return http.StatusOK, p.subscribe(ctx, strings.TrimSuffix(r.URL, "/json"), faults.Delay), nil
}

func (p *Point) publish(r Request, faults Faults) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.messages++
	if faults.Lose != nil && faults.Lose(p.messages-1) {
		return
	}
	if faults.Garble != nil {
		r.Body = faults.Garble(r.Body)
	}
	for _, s := range p.streams {
		if strings.HasPrefix(r.URL, s.topic+"?") {
			s.send("message", r.Body, faults.Delay)
		}
	}
}

func (p *Point) subscribe(ctx context.Context, topic string, delay time.Duration) io.ReadCloser {
	ctx, end := context.WithCancel(ctx)
	s := &stream{topic: topic, end: end, lines: make(chan line, 1<<12)}
	s.send("open", "", delay)
	p.mu.Lock()
	p.streams = append(p.streams, s)
	p.mu.Unlock()
	reader, writer := io.Pipe()
	go func() {
		defer writer.Close()
		for ctx.Err() == nil {
			select {
			case next := <-s.lines:
				select {
				case <-time.After(time.Until(next.due)):
					_, _ = writer.Write(next.text)
				case <-ctx.Done():
				}
			case <-time.After(keepAlive):
				p.mu.Lock()
				if slices.Contains(p.streams, s) {
					s.send("keepalive", "", 0)
				}
				p.mu.Unlock()
			case <-ctx.Done():
			}
		}
	}()
	return reader
}

type stream struct {
	topic string
	lines chan line
	end   context.CancelFunc
}

type line struct {
	text []byte
	due  time.Time
}

func (s *stream) send(event, message string, delay time.Duration) {
	text, _ := json.Marshal(map[string]string{"event": event, "message": message})
	select {
	case s.lines <- line{text: append(text, '\n'), due: time.Now().Add(delay)}:
	default:
	}
}
