package share

import (
	"errors"
	"sync"
)

// mostPending bounds the memory that somebody can take by hammering a key.
const mostPending = 4

var errBusy = errors.New("the last few files are still being saved; try again in a moment")

// Queue makes and saves files without holding up a frame. Use it from the game loop only.
type Queue struct {
	Save func(File) (news string, err error) // replaced in tests

	working sync.WaitGroup
	pending int
	done    chan Result
}

// Result is what became of a file.
type Result struct {
	News string // a sentence that says where it is
	Err  error
}

// NewQueue returns a queue that hands its files to the player, and never in place of another.
func NewQueue() *Queue { return &Queue{Save: save, done: make(chan Result, mostPending)} }

// Add saves a file whose contents are made in the background.
func (q *Queue) Add(f File, contents func() ([]byte, error)) error {
	if q.pending == mostPending {
		return errBusy
	}
	q.pending++
	q.working.Go(func() {
		var r Result
		f.Data, r.Err = contents()
		if r.Err == nil {
			r.News, r.Err = q.Save(f)
		}
		q.done <- r
	})
	return nil
}

// Finished returns the results that have come since the last call.
func (q *Queue) Finished() (results []Result) {
	for len(q.done) > 0 {
		results = append(results, <-q.done)
		q.pending--
	}
	return results
}

// Wait returns when every file has been saved.
func (q *Queue) Wait() { q.working.Wait() }
