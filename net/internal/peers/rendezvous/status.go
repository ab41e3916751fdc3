package rendezvous

import (
	"time"

	"wingmates/net/internal/peers/meeting"
)

// noPathShown is how long the host is told of a guest who found no way.
const noPathShown = 2 * time.Minute

// Status is what a host should know of its code.
type Status struct {
	Meeting meeting.State // of the best meeting point
	NoPath  bool          // a guest has lately found no way here
	Flooded bool          // the budget for newcomers, or for wrong passwords, is used up
}

// Status may be asked for every frame.
func (l *Listener) Status() Status {
	l.mu.Lock()
	defer l.mu.Unlock()
	status := Status{Meeting: meeting.Connecting, NoPath: time.Since(l.noPath) < noPathShown, Flooded: l.budget.spent()}
	if l.topic != nil {
		status.Meeting = l.topic.State()
	}
	return status
}

// Advice returns the Status in plain words, and nothing while all is well.
func (l *Listener) Advice() (advice []string) {
	status := l.Status()
	switch status.Meeting {
	case meeting.Down:
		advice = append(advice, "No meeting point can be reached, so the code does not work yet. The game keeps trying.")
	case meeting.Limited:
		advice = append(advice, "The meeting points take no more messages from your address for now, so newcomers cannot use the code.")
	}
	if status.NoPath {
		advice = append(advice, "A friend found no direct way to you. Let somebody else host, use a dedicated server, or name a TURN relay.")
	}
	if status.Flooded {
		advice = append(advice, "The code has had too many failed tries, so newcomers must wait. A new code ends that.")
	}
	return advice
}
