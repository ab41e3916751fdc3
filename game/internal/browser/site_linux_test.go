package browser

import (
	"os"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/net"
	"wingmates/world"
)

// savedSettings spare a tab the questions of a first visit, an idle pilot any harm, and the machine some work.
const savedSettings = `localStorage["wingmates/settings.toml"] ??= "nick = 'Anna'\nplay.difficulty = 'practice'\ndisplay.quality = 'low'"; `

// catchCopies notes what the page puts on the clipboard.
const catchCopies = `copied = ""; addEventListener("copy", (event) => (copied = event.target.value)); `

func TestATabOnTheStaticSiteHostsFriendsWhoJoinByItsCode(t *testing.T) {
	if testing.Short() {
		t.Skip("builds the game twice and starts two browsers")
	}
	chromiumPath, firefoxPath := findChromium(t), findBrowser(t, "Firefox", "firefox-esr", "firefox")
	need(t, "a display, without which Firefox has no WebGL", os.Getenv("DISPLAY") != "")
	inLab(t, func(l *lab) {
		t.Log("Chromium visits a server, and then hosts")
		host := startChromium(t, chromiumPath)
		l.getDatagramsByAPlainLink(host)
		invite := l.hostIn(host)
		code := net.ReadCode(invite)
		require.Equal(t, l.link+"#"+code, invite)

		t.Log("its tab is hidden, and a native guest and Firefox join")
		witness := &native{t: t, folder: t.TempDir()}
		host.hide()
		l.start(l.program, "bot", strings.ToLower(code), "--meeting", meetingURL, "--ice", stunURL, "--trace", witness.folder)
		guest := startFirefox(t, firefoxPath)
		l.followLink(guest, invite)
		t.Log("they fly")
		witness.seesFly(guest)

		// Without the worker's timer the battle crawls. A busy machine may slow it too, but not for ever.
		waitFor(t, "the hidden host to keep full speed", func() bool { return witness.speed() > 0.95*world.TicksPerSecond })
		require.Equal(t, "true", host.read("document.hidden"))
		waitFor(t, "the hidden host to be on the field too", func() bool { return len(witness.trace().last().Aircraft) == 3 })
		witness.agreeWith(host.trace)
		assert.NotRegexp(t, "Content Security Policy|exceptionThrown", strings.Join(host.console, "\n"))

		t.Log("Chromium is killed, and Firefox takes over")
		before := witness.trace().last()
		host.stop()
		waitFor(t, "the battle to go on", func() bool {
			now := witness.trace().last()
			return now.Epoch > before.Epoch && now.Confirmed > before.Confirmed+world.TicksPerSecond
		})
	})
}

// hostIn goes from the title menu to a battle, and returns the invite.
func (l *lab) hostIn(tab *chromium) (invite string) {
	tab.must("Page.addScriptToEvaluateOnNewDocument", `{"source": %q}`, savedSettings+catchCopies+collectTraces)
	tab.resize(320, 180, false)
	tab.must("Page.navigate", `{"url": %q}`, l.link)
	tab.waitUntil("document.getElementById('door')?.hidden")
	tab.waitForFrames()
	tab.press("ArrowDown", "Enter", "Enter") // Host, and the form as it is
	tab.press("Tab", "Tab", "Tab", "Enter")  // Copy invite
	letGo := tab.hold("ShiftLeft")
	tab.press("Tab", "Tab", "Tab")
	letGo()
	tab.press("Enter") // Launch
	tab.waitUntil("traced.length > 0")
	return tab.read("copied")
}

// press lets the game read each key.
func (c *chromium) press(codes ...string) {
	for _, code := range codes {
		c.hold(code)()
		c.waitForFrames()
	}
}

func (l *lab) followLink(tab *firefox, invite string) {
	tab.must("script.addPreloadScript", `{"functionDeclaration": %q}`, "() => { "+savedSettings+collectTraces+" }")
	tab.must("browsingContext.setViewport", `{"context": %q, "viewport": {"width": 320, "height": 180}}`, tab.context)
	tab.must("browsingContext.navigate", `{"context": %q, "url": %q, "wait": "interactive"}`, tab.context, invite)
	tab.waitUntil("!document.getElementById('form').hidden")
	tab.fill("nick", "Fay"+string(webDriverEnter))
	waitForBattle(l.t, tab.read, func() { tab.keys(keyAction("keyDown", webDriverEnter), keyAction("keyUp", webDriverEnter)) })
	assert.Equal(l.t, l.link, tab.read("location"), "the address bar shows no code")
}

// speed returns how many ticks a second the host confirms, over the next few seconds.
func (n *native) speed() float64 {
	first := n.trace().last()
	time.Sleep(3 * time.Second)
	last := n.trace().last()
	speed := 1000 * float64(last.Confirmed-first.Confirmed) / float64(max(last.TimeMS-first.TimeMS, 1))
	n.t.Logf("%.1f ticks a second", speed)
	return speed
}
