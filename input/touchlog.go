package input

import "slices"

// touchLog turns a web page's touch events into the fingers of each frame. Ebitengine's own list
// misses touchcancel, and has only where fingers are now, which on a slow phone loses quick taps
// and both ends of a drag.
type touchLog struct {
	touches   []loggedTouch
	cancelled []int // since the last frame
	lastID    int
}

type loggedTouch struct {
	pageID int    // a page gives this to the next finger as soon as this one lifts
	shown  Finger // what the last frame was told, or else where it landed
	at     Point
	seen   bool // a frame has been told of it
	lifted bool
}

func (l *touchLog) land(pageID int, at Point) {
	l.cancel(pageID) // in case its end was never reported
	l.lastID++
	l.touches = append(l.touches, loggedTouch{pageID: pageID, shown: Finger{l.lastID, at}, at: at})
}

func (l *touchLog) move(pageID int, at Point) {
	if i := l.find(pageID); i >= 0 {
		l.touches[i].at = at
	}
}

func (l *touchLog) lift(pageID int, at Point) {
	if i := l.find(pageID); i >= 0 {
		l.touches[i].at, l.touches[i].lifted = at, true
	}
}

// cancel forgets a finger that the system has taken, as for a call or a gesture of its own.
func (l *touchLog) cancel(pageID int) {
	if i := l.find(pageID); i >= 0 {
		l.cancelled = append(l.cancelled, l.touches[i].shown.ID)
		l.touches = slices.Delete(l.touches, i, i+1)
	}
}

func (l *touchLog) cancelAll() {
	for _, t := range l.touches {
		l.cancelled = append(l.cancelled, t.shown.ID)
	}
	l.touches = l.touches[:0]
}

func (l *touchLog) find(pageID int) int {
	return slices.IndexFunc(l.touches, func(t loggedTouch) bool { return t.pageID == pageID && !t.lifted })
}

// read fills in a frame's fingers. Each is shown first where it landed and last where it lifted,
// however brief its touch. Scale is the screen's pixels to one of the page's.
func (l *touchLog) read(s *Snapshot, scale float64) {
	l.touches = slices.DeleteFunc(l.touches, func(t loggedTouch) bool { return t.lifted && t.seen && t.shown.At == t.at })
	s.Fingers = s.Fingers[:0]
	for i := range l.touches {
		t := &l.touches[i]
		if t.seen {
			t.shown.At = t.at
		}
		t.seen = true
		s.Fingers = append(s.Fingers, Finger{t.shown.ID, Point{t.shown.At.X * scale, t.shown.At.Y * scale}})
	}
	s.cancelled, l.cancelled = append(s.cancelled[:0], l.cancelled...), l.cancelled[:0]
}
