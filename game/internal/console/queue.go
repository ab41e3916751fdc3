package console

import (
	"fmt"
	"io"
	"sync"
	"time"
)

const (
	// queueBytes is how much text waits for a reader. Further lines are dropped and counted.
	queueBytes = 64 << 10
	flushTime  = 500 * time.Millisecond
)

// Queue is a writer that never blocks, so that a full pipe, or a console in which text is selected,
// cannot stop the window. Each Write is one line.
type Queue struct {
	to io.Writer

	mutex   sync.Mutex
	waiting []byte
	dropped int
	drained chan struct{} // nil while no goroutine is writing
}

// NewQueue returns a queue in front of a writer.
func NewQueue(to io.Writer) *Queue { return &Queue{to: to} }

func (q *Queue) Write(line []byte) (int, error) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	if len(q.waiting) >= queueBytes {
		q.dropped++
		return len(line), nil
	}
	q.waiting = append(q.waiting, line...)
	if q.drained == nil {
		q.drained = make(chan struct{})
		go q.drain()
	}
	return len(line), nil
}

// Flush returns when all has been written, or after half a second.
func (q *Queue) Flush() {
	q.mutex.Lock()
	drained := q.drained
	q.mutex.Unlock()
	if drained == nil {
		return
	}
	select {
	case <-drained:
	case <-time.After(flushTime):
	}
}

func (q *Queue) drain() {
	for text := q.take(); len(text) > 0; text = q.take() {
		_, _ = q.to.Write(text) // there is nowhere else to report to
	}
}

// take returns the waiting text. With none, draining is over.
func (q *Queue) take() []byte {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	text := q.waiting
	if q.dropped > 0 {
		text = fmt.Appendf(text, "Lines dropped because nobody was reading: %d.\n", q.dropped)
	}
	q.waiting, q.dropped = nil, 0
	if len(text) == 0 {
		close(q.drained)
		q.drained = nil
	}
	return text
}
