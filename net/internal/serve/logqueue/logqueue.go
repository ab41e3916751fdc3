// Package logqueue stands between a server and its log, so that a log that nobody reads stops nothing.
package logqueue

import (
	"context"
	"log/slog"
	"sync"
	"time"
)

// capacity is how many lines wait for the log. Further ones are dropped and counted.
const capacity = 1024

// Queue passes lines to a log in order, on a goroutine that runs only while there are some.
type Queue struct {
	log slog.Handler

	mutex   sync.Mutex
	waiting []line
	dropped int
	drained chan struct{} // nil while no goroutine is writing
}

type line struct {
	record slog.Record
	to     func() slog.Handler
}

// New returns a queue in front of a log, which may be nil.
func New(log *slog.Logger) *Queue {
	if log == nil {
		return &Queue{}
	}
	return &Queue{log: log.Handler()}
}

// Logger returns a logger that never blocks.
func (q *Queue) Logger() *slog.Logger {
	if q.log == nil {
		return slog.New(slog.DiscardHandler)
	}
	return slog.New(handler{q, func() slog.Handler { return q.log }})
}

// Flush returns when every line has been written, or after most.
func (q *Queue) Flush(most time.Duration) {
	q.mutex.Lock()
	drained := q.drained
	q.mutex.Unlock()
	if drained == nil {
		return
	}
	select {
	case <-drained:
	case <-time.After(most):
	}
}

func (q *Queue) push(l line) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	if len(q.waiting) == capacity {
		q.dropped++
		return
	}
	q.waiting = append(q.waiting, l)
	if q.drained == nil {
		q.drained = make(chan struct{})
		go q.drain()
	}
}

func (q *Queue) drain() {
	for {
		lines, dropped := q.take()
		if len(lines) == 0 {
			return
		}
		for _, l := range lines {
			if log := l.to(); log.Enabled(context.Background(), l.record.Level) {
				_ = log.Handle(context.Background(), l.record) // there is nowhere else to report to
			}
		}
		if dropped > 0 {
			slog.New(q.log).Warn("log lines dropped", "count", dropped)
		}
	}
}

// take returns the waiting lines, and how many were dropped after them. With none, draining is over.
func (q *Queue) take() (lines []line, dropped int) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	lines, dropped = q.waiting, q.dropped
	q.waiting, q.dropped = nil, 0
	if len(lines) == 0 {
		close(q.drained)
		q.drained = nil
	}
	return lines, dropped
}

// handler leaves every call on the log to the queue's goroutine, since any of them may take the
// lock that a stuck write holds.
type handler struct {
	queue *Queue
	to    func() slog.Handler
}

func (handler) Enabled(context.Context, slog.Level) bool { return true }

func (h handler) Handle(_ context.Context, record slog.Record) error {
	h.queue.push(line{record.Clone(), h.to})
	return nil
}

func (h handler) WithAttrs(attrs []slog.Attr) slog.Handler {
	return handler{h.queue, sync.OnceValue(func() slog.Handler { return h.to().WithAttrs(attrs) })}
}

func (h handler) WithGroup(name string) slog.Handler {
	return handler{h.queue, sync.OnceValue(func() slog.Handler { return h.to().WithGroup(name) })}
}
