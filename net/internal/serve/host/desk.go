package host

import (
	"slices"
	"sync"

	"wingmates/net/internal/peers/joincode"
	"wingmates/net/internal/peers/rendezvous"
	"wingmates/net/internal/serve/server"
)

// desk listens at the meeting points for whomever the server wants to hear from. The server's
// goroutine keeps it up to date, so a new code works while the host's window stands still.
type desk struct {
	listen func(joincode.Code, rendezvous.Standing) *rendezvous.Listener

	mu        sync.Mutex
	listeners map[joincode.Code]*rendezvous.Listener
	current   joincode.Code
}

func (d *desk) receive(r server.Reception) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.current = r.Meeting.Code
	// Members call each other at the first code, and only a host has any use for a later one.
	wanted := []joincode.Code{r.Meeting.FirstCode}
	if r.Newcomers {
		wanted = append(wanted, r.Meeting.Code)
	}
	for code, listener := range d.listeners {
		if !slices.Contains(wanted, code) {
			listener.Close()
			delete(d.listeners, code)
		}
	}
	for _, code := range slices.Compact(wanted) {
		if code.IsZero() {
			continue
		}
		standing := rendezvous.Standing{
			Hosting: r.Newcomers, Password: r.Password, Seats: r.Members(), Watchers: r.Watchers(), SeatsOnly: code != d.current,
		}
		if listener := d.listeners[code]; listener != nil {
			listener.Update(standing)
		} else {
			d.listeners[code] = d.listen(code, standing)
		}
	}
}

func (d *desk) hasCode() bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	return !d.current.IsZero()
}

func (d *desk) advice() []string {
	d.mu.Lock()
	defer d.mu.Unlock()
	if listener := d.listeners[d.current]; listener != nil {
		return listener.Advice()
	}
	return nil
}

func (d *desk) close() { d.receive(server.Reception{}) }
