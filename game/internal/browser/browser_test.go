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
	collectTraces = `traced = []; wingmates = { trace: (lines) => traced.push(lines) }; ` + noticeNoAnswer
	// The game prints why its first try at joining has failed.
	noticeNoAnswer = `unanswered = false; console.log = ((log) => (line) => { unanswered ||= /Nobody answers/.test(line); log(line) })(console.log)`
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

	t.Log("at a desk, by keyboard and gamepad, over plain HTTP")
	anna := friend{chromium: tab, host: host}
	anna.sitAtADesk()
	anna.open("http://" + host.address + "/")
	anna.join("Anna", "desktop")
	anna.flyByKey()
	anna.agreeWithTheServer()
	anna.fetchThePictures()
	anna.photograph("desktop-flying")
	anna.leaveTheTabAndReturn()
	anna.addASecondPilot()
	anna.joinAndFlyByPad()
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

func startProxy(t testing.TB, address string) (link string) {
	proxy := httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: address})
	front := httptest.NewTLSServer(http.StripPrefix(subPath, proxy))
	t.Cleanup(front.Close)
	return front.URL
}

func (f *friend) open(link string) {
	link = insecure(link)
	f.must("Page.navigate", `{"url": %q}`, link+"?room="+url.QueryEscape(f.host.room))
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
	f.arrive(nick)
}

func (f *friend) arrive(nick string) {
	f.waitForBattle()
	waitFor(f.t, nick+" to get an aircraft", func() bool { return len(f.host.aircraftOf(nick)) > 0 })
	f.nick, f.aircraft = nick, f.host.aircraftOf(nick)[0]
	f.letFramesPass()
	require.Len(f.t, f.host.aircraftOf(nick), 1, "the Return that sent the form adds no second pilot")
}

// waitForBattle chooses Keep looking if it has to: a machine that is busy enough lets a handshake run out.
func waitForBattle(t testing.TB, read func(expression string) string, pressReturn func()) {
	waitFor(t, "the battle", func() bool {
		if read("unanswered && !(unanswered = false)") == "true" {
			t.Log("no answer in time")
			pressReturn()
		}
		return read("traced.length > 0") == "true"
	})
}

func (f *friend) waitForBattle() {
	waitForBattle(f.t, f.read, func() {
		f.waitForFrames()
		f.hold("Enter")()
	})
}

// fetchThePictures waits for the ground and an enemy's sprite, which the program does not have built in.
func (f *friend) fetchThePictures() {
	for _, file := range []string{"landscapes/coast.jpg", "sprites/dart.png"} {
		f.waitUntil("performance.getEntriesByName(new URL('" + file + "', location)).some((r) => r.decodedBodySize > 1000)")
	}
}

func (c *chromium) trace() trace { return parseTrace(c.read("traced.join('')")) }

func (f *friend) letFramesPass() { waitForFlight(f.t, f.trace, f.aircraft) }

func (f *friend) steer(push func(direction int)) { f.host.steer(f.aircraft, push) }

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

func (f *friend) agreeWithTheServer() { f.host.agreeWith(f.trace) }

func (f *friend) reload() {
	before := f.host.aircraftOf(f.nick)
	f.read("globalThis.stale = true")
	f.must("Page.reload", `{}`)
	f.waitUntil("!globalThis.stale")
	f.waitForBattle()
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
	show := f.hide()
	waitFor(f.t, "the aircraft to leave the field", func() bool { return !f.seen() })
	show()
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
