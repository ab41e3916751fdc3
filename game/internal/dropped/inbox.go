package dropped

import (
	"io/fs"
	"slices"
)

// Inbox reads drops in the background, and hands them to the game loop. The zero value is empty.
type Inbox struct {
	reading     []<-chan Drop
	intercepted <-chan Drop
}

// Add begins to read what Ebitengine says has been dropped, which may be nil.
func (b *Inbox) Add(files fs.FS) {
	if files == nil {
		return
	}
	done := make(chan Drop, 1)
	b.reading = append(b.reading, done)
	go func() { done <- read(files) }()
}

// Choose asks a browser for a file, since a phone has no way to drop one.
func (b *Inbox) Choose() { b.reading = append(b.reading, choose()) }

// Intercept takes a browser's drops that Ebitengine cannot: it panics on a file that lies on no disk,
// such as a picture from another page or a mail's attachment. Call it once.
func (b *Inbox) Intercept() { b.intercepted = intercept() }

// Next returns a drop that has been read, if there is one.
func (b *Inbox) Next() (Drop, bool) {
	for i, done := range b.reading {
		select {
		case d := <-done:
			b.reading = slices.Delete(b.reading, i, i+1)
			return d, true
		default:
		}
	}
	select {
	case d := <-b.intercepted:
		return d, true
	default:
		return Drop{}, false
	}
}
