package match

// TakeSeat asks for a free seat for a watcher, with the aircraft that they have chosen.
func (s *Seats) TakeSeat() {
	s.sit(0)
	s.flight.Session.SetWatching(false)
}

// SeatFree reports whether a watcher could take a seat now.
func (r Roster) SeatFree() bool {
	room := r.session.Room()
	return len(room.Members) < room.MaxPlayers
}

// TakeSeatLabel is for the button that calls TakeSeat. It is never disabled, since the server may free a held seat.
func (r Roster) TakeSeatLabel() string {
	if r.SeatFree() {
		return "Take a seat"
	}
	return "No seat is free"
}
