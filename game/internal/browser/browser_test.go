//go:build unix

package browser

import (
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const (
	subPath       = "/games/wingmates"
	fieldMiddle   = 640
	farEnough     = 100 // field units: further than an aircraft drifts by itself
	ticksToAgree  = 20
	collectTraces = `traced = []; wingmates = { trace: (lines) => traced.push(lines) }`
)

// friend is somebody who was sent a link.
type friend struct {
	*chromium
	host     *native
	nick     string
	aircraft int
}

// The visits share one server and one browser, which take most of the time.
func TestAFriendWithOnlyALinkFlies(t *testing.T) {
	if testing.Short() {
		t.Skip("builds the game twice and starts a browser")
	}
	path := findChromium(t)
	host, tab := startNative(t), startChromium(t, path)
	tab.must("Page.addScriptToEvaluateOnNewDocument", `{"source": %q}`, collectTraces)

	t.Log("at a desk, by keyboard, over plain HTTP")
	anna := friend{chromium: tab, host: host}
	anna.resize(960, 540, false)
	anna.open("http://" + host.address + "/")
	anna.join("Anna", "desktop")
	anna.flyByKey()
	anna.agreeWithTheServer()
	anna.photograph("desktop-flying")
	anna.leaveTheTabAndReturn()
	anna.addASecondPilot()
	anna.reload()

	t.Log("on a phone, by touch, through an HTTPS proxy under a sub-path")
	bo := friend{chromium: tab, host: host}
	bo.resize(390, 844, true)
	bo.open(startProxy(t, host.address) + subPath + "/")
	bo.join("Bø", "phone")
	bo.flyByTouch()
	bo.photograph("phone-upright")
	bo.resize(844, 390, true)
	bo.letFramesPass()
	bo.flyByTouch()
	bo.agreeWithTheServer()
	bo.photograph("phone-sideways")

	assert.NotRegexp(t, "Content Security Policy|exceptionThrown", strings.Join(tab.console, "\n"))
}

func startProxy(t *testing.T, address string) (link string) {
	proxy := httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: address})
	front := httptest.NewTLSServer(http.StripPrefix(subPath, proxy))
	t.Cleanup(front.Close)
	return front.URL
}

func (f *friend) open(link string) {
	link = strings.Replace(link, "127.0.0.1", hostName, 1)
	f.must("Page.navigate", `{"url": %q}`, link+"?room="+url.QueryEscape(room))
	f.waitUntil("document.getElementById('message')?.textContent == 'Ready.'")
	f.waitUntil("document.getElementById('server').textContent == '<b>Friday</b> night'")
	assert.Equal(f.t, "true", f.read("document.getElementById('door').scrollWidth <= innerWidth"), "the page fits")
	for file := range strings.SplitSeq(f.read("performance.getEntriesByType('resource').map((r) => r.name)"), ",") {
		assert.True(f.t, strings.HasPrefix(file, link), "%s is loaded from elsewhere", file)
	}
}

func (f *friend) join(nick, device string) {
	f.fill("nick", nick)
	f.fill("password", password)
	f.photograph(device + "-page")
	f.hold("Enter")()
	waitFor(f.t, nick+" to get an aircraft", func() bool { return len(f.host.aircraftOf(nick)) > 0 })
	f.nick, f.aircraft = nick, f.host.aircraftOf(nick)[0]
	f.letFramesPass()
	require.Len(f.t, f.host.aircraftOf(nick), 1, "the Return that sent the form adds no second pilot")
}

func (f *friend) trace() trace { return parseTrace(f.read("traced.join('')")) }

// letFramesPass waits until the game is flying our aircraft, and has read the input once more.
func (f *friend) letFramesPass() {
	before := f.trace().last().Frames
	waitFor(f.t, "frames to be drawn", func() bool {
		now := f.trace().last()
		mine, _ := now.find(f.aircraft)
		return mine.Local && now.Frames > before+3
	})
}

// steer repeats a push towards the far side of the field, -1 for left and 1 for right, until
// another player sees the aircraft go there. One push may be lost: on a busy machine the browser
// stalls, and the game lets go of the controls while it reconnects.
func (f *friend) steer(push func(direction int)) {
	var start tracedAircraft
	waitFor(f.t, "the aircraft to be seen", func() (seen bool) {
		start, seen = f.host.trace().last().find(f.aircraft)
		return seen
	})
	direction := 1
	if start.X > fieldMiddle {
		direction = -1
	}
	waitFor(f.t, "the aircraft to answer", func() bool {
		push(direction)
		now, seen := f.host.trace().last().find(f.aircraft)
		return seen && (now.X-start.X)*float64(direction) > farEnough
	})
}

func (f *friend) flyByKey() {
	f.steer(func(direction int) {
		defer f.hold(map[int]string{-1: "ArrowLeft", 1: "ArrowRight"}[direction])()
		f.letFramesPass()
	})
}

func (f *friend) flyByTouch() {
	const x, y, swipe = 180, 200, 100
	upright := f.read("innerWidth < innerHeight") == "true"
	f.steer(func(direction int) {
		toX, toY := x+direction*swipe, y
		if upright { // the picture is turned
			toX, toY = x, y+direction*swipe
		}
		f.touch("touchStart", x, y)
		f.letFramesPass()
		f.touch("touchMove", toX, toY)
		f.letFramesPass()
		f.touch("touchEnd", toX, toY)
	})
}

// agreeWithTheServer compares hashes with the bot, which the server holds to its own.
func (f *friend) agreeWithTheServer() {
	waitFor(f.t, "ticks to compare", func() bool {
		shared, differing := f.trace().compare(f.host.trace())
		require.Zero(f.t, differing, "of %d ticks", shared)
		return shared >= ticksToAgree
	})
}

func (f *friend) reload() {
	before := f.host.aircraftOf(f.nick)
	f.read("globalThis.stale = true")
	f.must("Page.reload", `{}`)
	f.waitUntil("!globalThis.stale && traced.length > 0")
	f.letFramesPass() // in the same aircraft
	waitFor(f.t, "the second pilot to fly on", func() bool {
		second, _ := f.trace().last().find(before[1])
		return second.Local
	})
	f.letFramesPass()
	assert.Equal(f.t, before, f.host.aircraftOf(f.nick), "a reload gives up no seat")
	assert.Equal(f.t, "true", f.read("performance.getEntriesByName(new URL('wingmates.wasm', location).href)[0].transferSize < 1000"),
		"the game comes from the browser's cache")
}

// leaveTheTabAndReturn hides the page for longer than the server bears silence.
func (f *friend) leaveTheTabAndReturn() {
	f.must("Emulation.setFocusEmulationEnabled", `{"enabled": false}`)
	other := f.must("Target.createTarget", `{"url": "about:blank"}`).TargetID
	f.waitUntil("document.hidden")
	waitFor(f.t, "the aircraft to leave the field", func() bool { return !f.seen() })
	f.must("Target.closeTarget", `{"targetId": %q}`, other)
	f.must("Page.bringToFront", `{}`)
	f.must("Emulation.setFocusEmulationEnabled", `{"enabled": true}`)
	waitFor(f.t, "the same aircraft to come back", f.seen)
	f.letFramesPass()
}

func (f *friend) seen() bool {
	_, seen := f.host.trace().last().find(f.aircraft)
	return seen
}

func (f *friend) addASecondPilot() {
	waitFor(f.t, "a second aircraft", func() bool {
		release := f.hold("Enter")
		f.letFramesPass()
		release()
		f.letFramesPass()
		return len(f.host.aircraftOf(f.nick)) == 2
	})
}
