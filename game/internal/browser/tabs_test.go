//go:build unix

package browser

import (
	"fmt"
	"net/url"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/net"
)

// visitor returns a browser with a small window, which costs least to draw.
func visitor(t *testing.T, start func(testing.TB) *native) *friend {
	if testing.Short() {
		t.Skip("builds the game twice and starts a browser")
	}
	path := findChromium(t)
	f := &friend{host: start(t), chromium: startChromium(t, path)}
	f.prepareTab()
	return f
}

func (f *friend) prepareTab() {
	f.must("Page.addScriptToEvaluateOnNewDocument", `{"source": %q}`, collectTraces)
	f.resize(480, 270, false)
}

// kept reads what the tab would come back with after a reload.
func (f *friend) kept(field string) string {
	return f.read("JSON.parse(sessionStorage['wingmates.visit /'])." + field)
}

func (c *chromium) waitForFrames() {
	c.read("(globalThis.framesLeft = 5, (function count() { if (framesLeft-- > 0) requestAnimationFrame(count) })())")
	c.waitUntil("framesLeft < 0")
}

func TestASeatOutlivesItsTabAndItsBrowser(t *testing.T) {
	f := visitor(t, startNative)
	link := "http://" + f.host.address + "/"
	f.open(link)
	f.joinWithAWrongPasswordFirst("Anna")
	f.pressTheBrowsersKeys()
	seat, firstTab := f.kept("token"), f.target
	require.NotEmpty(t, seat)

	t.Log("a second tab is a second player")
	f.newTab()
	f.prepareTab()
	f.open(link)
	f.join("Bo", "second-tab")
	assert.NotEqual(t, seat, f.kept("token"))
	secondTab := f.target

	t.Log("so is a third, even if another host's page sends it over with the first one's token")
	f.newTab()
	f.must("Page.navigate", `{"url": %q}`, insecure(link)+"?room="+url.QueryEscape(f.host.room)+"#nick=Cy&token="+seat)
	f.waitUntil("globalThis.wingmates?.nick == 'Cy'")
	assert.NotEqual(t, seat, f.read("wingmates.token"))
	thirdTab := f.target

	// The token is compared, since on a busy machine the seat itself may run out meanwhile.
	comeBack := func() {
		f.prepareTab()
		f.open(link)
		f.waitUntil("document.getElementById('password').value == '" + password + "'")
		f.fill("nick", "Anna")
		f.hold("Enter")()
		f.waitForBattle()
		assert.Equal(t, seat, f.kept("token"))
		assert.Equal(t, 1, strings.Count(fmt.Sprint(f.host.status().Players), "Anna"), "no twin")
	}
	t.Log("the tabs are closed")
	f.newTab()
	for _, tab := range []string{thirdTab, secondTab, firstTab} {
		f.closeTab(tab)
	}
	comeBack()

	t.Log("the browser is killed")
	f.waitUntilSeatIsSaved(seat)
	f.restart()
	comeBack()
}

func (f *friend) joinWithAWrongPasswordFirst(nick string) {
	f.fill("nick", nick)
	f.fill("password", "tuna")
	f.hold("Enter")()
	f.hold("Enter")() // one too many
	waitFor(f.t, "the wrong password to be forgotten", func() bool { return f.kept("nick") == nick && f.kept("password") == "" })
	f.waitUntil("document.activeElement.id == 'typing'")
	for _, letter := range password {
		f.strike("Key"+strings.ToUpper(string(letter)), string(letter), string(letter), 0)
	}
	f.waitForFrames()
	f.hold("Enter")()
	f.arrive(nick)
	assert.Equal(f.t, password, f.kept("password"))
}

// pressTheBrowsersKeys makes up its events, so that the browser does not act on them.
func (f *friend) pressTheBrowsersKeys() {
	reachesBrowser := func(event string) bool {
		return f.read(`["keyup", "keydown", "keyup"].map((type) => document.activeElement.dispatchEvent(
			new KeyboardEvent(type, { bubbles: true, cancelable: true, `+event+` })))[1]`) == "true"
	}
	const ctrlR = `code: "KeyR", key: "r", ctrlKey: true`
	for _, event := range []string{
		`code: "F5", key: "F5"`, `code: "F12", key: "F12"`, ctrlR, `code: "KeyL", key: "l", metaKey: true`,
		`code: "Minus", key: "-", ctrlKey: true`, `code: "ArrowLeft", key: "ArrowLeft", altKey: true`,
	} {
		assert.True(f.t, reachesBrowser(event), event)
	}
	for _, event := range []string{`code: "Space", key: " "`, `code: "F3", key: "F3"`, `code: "KeyQ", key: "@", ctrlKey: true, altKey: true`} {
		assert.False(f.t, reachesBrowser(event), event)
	}
	f.read(`wingmates.bindKeys(["ControlLeft"])`)
	assert.False(f.t, reachesBrowser(ctrlR), "while Ctrl fires")
}

// waitUntilSeatIsSaved reads the seats, which the browser does only after it has finished writing them.
func (f *friend) waitUntilSeatIsSaved(token string) {
	waitFor(f.t, "the seat to be saved", func() bool {
		f.read(`indexedDB.open("wingmates.seats").onsuccess = ({ target }) =>
			target.result.transaction("seats").objectStore("seats").getAll().onsuccess = ({ target }) =>
				globalThis.saved = target.result.map((seat) => seat.token)`)
		return strings.Contains(f.read("globalThis.saved"), token)
	})
}

func TestALeadersHiddenTabKeepsItsSeatAndThePause(t *testing.T) {
	f := visitor(t, startNative)
	first := f.host.admit("First")
	f.open("http://" + f.host.address + "/")
	f.join("Anna", "leader")
	last := f.host.admit("Last")
	annaLeads := func(s *net.Session) bool {
		leader := s.Room().Member(s.Room().Leader)
		return leader != nil && leader.Nick == "Anna"
	}
	first.waitFor("the pause", func(s *net.Session) bool {
		s.Pause(true)
		return s.Room().Paused
	})
	first.do((*net.Session).Close)
	last.waitFor("Anna to lead", annaLeads)
	pausedAt := f.host.status().Tick

	show := f.hide()
	last.waitFor("the lead to pass on", (*net.Session).Leads)
	show()
	last.waitFor("Anna to lead again", annaLeads)
	f.waitForFrames()
	last.do(func(s *net.Session) { assert.True(t, s.Room().Paused) })
	assert.Equal(t, pausedAt, f.host.status().Tick, "the battle has stood still all the while")
	assert.Equal(t, []int{f.aircraft}, f.host.aircraftOf("Anna"))
}
