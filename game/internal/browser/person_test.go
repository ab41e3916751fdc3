//go:build unix

package browser

import (
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"wingmates/assets"
	"wingmates/net"
	"wingmates/world"
)

var rules = sync.OnceValues(func() (*world.Rules, error) { return world.LoadRules(assets.Rules()) })

// person plays natively, in the test's own process, with their hands off the controls.
type person struct {
	t       testing.TB
	mu      sync.Mutex
	session *net.Session
	unread  []string // lines of chat
}

func (*person) Input(int) world.Input { return world.Input{} }
func (*person) Saw(*world.World)      {}
func (*person) Ticked()               {}

func configFor(t testing.TB, nick string) net.Config {
	r, err := rules()
	require.NoError(t, err)
	return net.Config{Rules: r, Nick: nick, Password: password}
}

func joinNatively(t testing.TB, config net.Config, address string) *person {
	session, err := net.Join(config, address)
	require.NoError(t, err)
	return play(t, session)
}

// admit brings a person into the room.
func (n *native) admit(nick string) *person {
	config := configFor(n.t, nick)
	config.Room = n.room
	return joinNatively(n.t, config, n.address)
}

// play runs a session's game loop until the test ends, and returns once it is in a battle.
func play(t testing.TB, session *net.Session) *person {
	p := &person{t: t, session: session}
	var loop sync.WaitGroup
	loop.Go(func() {
		for t.Context().Err() == nil {
			p.do(p.turn)
			time.Sleep(time.Second / world.TicksPerSecond)
		}
		p.do((*net.Session).Close)
	})
	t.Cleanup(loop.Wait)
	p.waitFor("the battle", func(s *net.Session) bool { return s.Confirmed() != nil })
	return p
}

func (p *person) turn(s *net.Session) {
	s.Update(time.Now(), p)
	for _, notice := range s.Notices() {
		if notice.Kind == net.Chat {
			p.unread = append(p.unread, notice.Text)
		}
	}
}

// nextLine waits for a line of chat.
func (p *person) nextLine() (line string) {
	p.waitFor("a line of chat", func(*net.Session) bool { return len(p.unread) > 0 })
	p.do(func(*net.Session) { line, p.unread = p.unread[0], p.unread[1:] })
	return line
}

func (p *person) do(act func(*net.Session)) {
	p.mu.Lock()
	defer p.mu.Unlock()
	act(p.session)
}

func (p *person) waitFor(what string, holds func(*net.Session) bool) {
	p.t.Helper()
	waitFor(p.t, what, func() (held bool) {
		p.do(func(s *net.Session) { held = holds(s) })
		return held
	})
}

// waitForPresence waits until a pilot is in touch with the host, or is not.
func (p *person) waitForPresence(nick string, present bool) {
	p.t.Helper()
	p.waitFor(nick+" to come or go", func(s *net.Session) bool {
		return present == slices.ContainsFunc(s.Room().Members, func(m net.Member) bool { return m.Nick == nick && !m.Away })
	})
}
