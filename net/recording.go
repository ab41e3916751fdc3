package net

import "wingmates/world"

// Recording returns the recording of the match, up to the Confirmed world. It is nil when that is.
// It grows at each Update, and is the same Recording until the next launch, whoever hosts. Do not change it.
//
// Whoever joins late is Missing its start, which comes in the background.
func (s *Session) Recording() *world.Recording { return s.client.Recording() }

// Recorder follows the matches of a server.
type Recorder interface {
	// Match is called as a match begins in a room. The function that it returns is shown the match
	// once a second and at its outcome, and may keep only copies. Rooms call both from their own
	// goroutines, and stand still meanwhile.
	Match(room string) func(*world.Recording, *world.World)
}
