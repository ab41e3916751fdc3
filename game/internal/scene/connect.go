package scene

import (
	"errors"
	"strings"
	"time"

	"wingmates/game/internal/page"
	"wingmates/game/internal/ui"
	"wingmates/net"
)

const (
	keepLookingFor = 10 * time.Minute
	redialAfter    = 2 * time.Second
)

// destination is a game to join, and how the attempt began.
type destination struct {
	address, room, password, token string

	fromCommandLine bool
	lookUntil       time.Time // set by "Keep looking"
}

// firstDestination is where the command line, or the page, points.
func (a *app) firstDestination() destination {
	c := &a.options.Config
	d := destination{address: a.options.Address, room: c.Room, password: c.Password, token: c.Token, fromCommandLine: true}
	c.Token = "" // a seat is regained only once
	return d
}

// join begins to connect. The screen below stays on the stack, to come back to.
func (a *app) join(d destination) {
	c := &connectingScreen{app: a, to: d}
	if err := c.dial(); err != nil {
		c.fail(err)
		return
	}
	a.push(c)
}

// connectingScreen waits for a server's answer, and turns into a match or a dialog.
type connectingScreen struct {
	*app
	to       destination
	dialling *match // nil between attempts
	dialled  time.Time
}

func (c *connectingScreen) dial() error {
	config := c.config()
	config.Room, config.Password, config.Token = c.to.room, c.to.password, c.to.token
	session, err := net.Join(config, c.to.address)
	if err == nil {
		c.dialling, c.dialled = c.newMatch(session), c.now
	}
	return err
}

func (c *connectingScreen) removed() { c.hangUp() }

func (c *connectingScreen) hangUp() {
	if c.dialling != nil {
		go c.dialling.Close() // cancelling is instant, however long the goodbye takes
		c.dialling = nil
	}
}

func (c *connectingScreen) Update(k *ui.Kit) (done bool) {
	title, text := "CONNECTING", "Calling "
	if !c.to.lookUntil.IsZero() {
		title, text = "LOOKING", "You will join as soon as someone hosts at "
	}
	inside := k.Window(ui.Centered(dialogWidth, 224), title)
	line := inside.Row()
	k.Spinner(line.X+14, line.CenterY())
	k.Text(text+net.CleanText(c.to.address, 80), line.X+40, line.CenterY(), ui.Body.Within(line.W-40))
	return k.BackButton(inside.CutBottom(ui.RowHeight).Column(2, 3), "Cancel") || c.listen()
}

// listen reports whether the attempt is over.
func (c *connectingScreen) listen() (done bool) {
	m := c.dialling
	if m == nil {
		return c.now.Sub(c.dialled) >= redialAfter && c.dial() != nil
	}
	m.Update(c.now)
	switch m.State() {
	case net.Connecting:
		return false
	case net.Closed:
		c.hangUp()
		if refusalOf(m.Err()).is(net.NoAnswer) && c.now.Before(c.to.lookUntil) {
			return false
		}
		if err := c.followMove(m.Err(), m.Token()); err != nil {
			c.fail(err)
		}
	default:
		c.dialling = nil
		c.store.Settings.Joined(strings.TrimSpace(c.to.address))
		page.KeepToken(m.Token())
		c.enter(m)
		m.hear()
	}
	return true
}

// fail says why the player is not in, and offers the way on.
func (c *connectingScreen) fail(err error) {
	again := c.to
	again.fromCommandLine, again.token = false, ""
	if c.to.fromCommandLine {
		c.failedToStart(err)
	}
	switch refusal := refusalOf(err); {
	case refusal.is(net.NeedPassword), refusal.is(net.WrongPassword):
		c.askPassword(again, refusal)
	case refusal.is(net.NoAnswer):
		answers := []answer{{"Keep looking", func() { again.lookUntil = c.now.Add(keepLookingFor); c.join(again) }}}
		if !inBrowser {
			answers = append(answers, answer{"Host instead", c.openHostForm})
		}
		c.tell("NOBODY IS HOSTING THERE", err, answers...)
	case refusal.is(net.WrongVersion) && refusal.Link != "":
		c.push(&dialog{
			title: "ANOTHER VERSION", dismiss: "Back",
			text:    sentence(err) + "\n\nThe host's version also runs in a browser, with nothing to install:\n" + refusal.Link,
			answers: []answer{{"Copy the link", func() { c.copy("Link", refusal.Link) }}},
		})
	case refusal.is(net.Full):
		c.tell("THE GAME IS FULL", err, answer{"Try again", func() { c.join(again) }})
	default:
		c.tell("CANNOT JOIN", err)
	}
}

func (a *app) askPassword(d destination, why refusal) {
	text := "This game needs a password. Ask the host for it."
	if d.password != "" {
		text = sentence(why.Refusal)
	}
	password := &ui.Field{Masked: true, Limit: passwordLength}
	a.push(&dialog{
		title: "PASSWORD", text: text, label: "Password", field: password, dismiss: "Back",
		answers: []answer{{"Join", func() { d.password = password.Text; a.join(d) }}},
	})
}

// refusal is a net.Refusal, or none.
type refusal struct{ *net.Refusal }

func refusalOf(err error) (r refusal) {
	errors.As(err, &r.Refusal)
	return r
}

func (r refusal) is(reason net.Reason) bool { return r.Refusal != nil && r.Reason == reason }

// followMove takes a browser to the page of the game's new host, if err says that it has one.
// It returns what is left to tell the player.
func (a *app) followMove(err error, token string) error {
	if refusal := refusalOf(err); refusal.is(net.Moved) && inBrowser {
		if err = page.Follow(refusal.Link, token, a.config().Nick); err == nil {
			a.banners.add("Following the game to its new host…")
		}
	}
	return err
}

// ended tells the player why a match that they were in is over.
func (m *match) ended() {
	err, token := m.Err(), m.Token()
	m.leave()
	m.interrupt()
	err = m.followMove(err, token)
	switch refusal := refusalOf(err); {
	case err == nil:
	case refusal.is(net.Kicked), refusal.is(net.Banned):
		m.tell("SENT HOME", err)
	case refusal.is(net.HostLeft):
		m.tell("THE HOST HAS LEFT", err)
	default:
		m.tell("DISCONNECTED", err)
	}
}
