//go:build unix

package browser

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const phoneWidth, phoneHeight = 390, 844

// Places on an upright phone, where the picture is turned. Those that are looked at lie in the
// black margins beside the field.
var (
	onSpecial   = image.Pt(84, 800) // on the button, and off its label
	onPause     = image.Pt(307, 811)
	besideField = image.Pt(195, 60)
)

func TestAnUprightPhoneIsPlayedByTouch(t *testing.T) {
	if testing.Short() {
		t.Skip("builds the game twice and starts a browser")
	}
	path := findChromium(t)
	f := friend{host: startNative(t), chromium: startChromium(t, path)}
	f.must("Page.addScriptToEvaluateOnNewDocument", `{"source": %q}`, collectTraces)
	f.resize(phoneWidth, phoneHeight, true)
	f.open("http://" + f.host.address + "/")
	f.join("Bo", "upright")

	f.see("the buttons, before any touch", onSpecial, isButton)
	f.photograph("upright-flying")
	f.loseFingers()
	f.pinchThePauseMenu()
	f.askForFullscreen()
	f.reloadWithoutFullscreen()
	assert.NotRegexp(t, "exceptionThrown|panic", strings.Join(f.console, "\n"))
}

func isBlack(c color.RGBA) bool      { return c == color.RGBA{A: 0xff} }
func isButton(c color.RGBA) bool     { return c.B > c.R && c.B < 0x30 }
func isHeldButton(c color.RGBA) bool { return c.R > 0xc0 && c.B < 0x80 }

// see waits until the screen has a fitting colour at a place.
func (f *friend) see(what string, at image.Point, fits func(color.RGBA) bool) {
	f.t.Helper()
	waitFor(f.t, what, func() bool { return fits(f.colourAt(at)) })
}

func (f *friend) colourAt(at image.Point) color.RGBA {
	picture, err := png.Decode(bytes.NewReader(f.must("Page.captureScreenshot", `{"optimizeForSpeed": true}`).Data))
	require.NoError(f.t, err)
	return color.RGBAModel.Convert(picture.At(at.X, at.Y)).(color.RGBA)
}

func (f *friend) endTouches(kind string) {
	f.must("Input.dispatchTouchEvent", `{"type": %q, "touchPoints": []}`, kind)
}

func (f *friend) loseFingers() {
	holdSpecial := func() {
		f.touch("touchStart", onSpecial.X, onSpecial.Y)
		f.see("Special to be held", onSpecial, isHeldButton)
	}
	holdSpecial()
	f.endTouches("touchCancel")
	f.see("touchcancel to let go", onSpecial, isButton)
	for _, event := range []string{"dispatchEvent(new Event('blur'))", "document.dispatchEvent(new Event('visibilitychange'))"} {
		holdSpecial()
		f.read(event)
		f.see(event+" to let go", onSpecial, isButton)
		f.endTouches("touchEnd")
	}
}

func (f *friend) pinchThePauseMenu() {
	f.touch("touchStart", onPause.X, onPause.Y)
	f.endTouches("touchEnd")
	f.see("the menu to take the buttons away", onSpecial, isBlack)
	f.photograph("upright-menu")

	const twoFingers = `{"type": %q, "touchPoints": [{"id": 0, "x": 195, "y": %d}, {"id": 1, "x": 195, "y": %d}]}`
	f.must("Input.dispatchTouchEvent", twoFingers, "touchStart", 372, 472)
	f.must("Input.dispatchTouchEvent", twoFingers, "touchMove", 332, 512)
	f.see("the picture to grow over its margin", besideField, func(c color.RGBA) bool { return !isBlack(c) })
	f.endTouches("touchEnd")
	f.photograph("upright-menu-enlarged")

	f.hold("Escape")()
	f.see("the whole field again", besideField, isBlack)
	f.see("the buttons again", onSpecial, isButton)
}

// pressF11Until presses again if need be: a press just after a refusal only withdraws the wish.
func (f *friend) pressF11Until(expression string) {
	waitFor(f.t, expression, func() bool {
		f.hold("F11")()
		f.letFramesPass()
		return f.read(expression) == "true"
	})
}

func (f *friend) askForFullscreen() {
	f.read("globalThis.grant = Element.prototype.requestFullscreen")
	for _, refusal := range []string{"return Promise.reject(new TypeError('denied'))", "throw new TypeError('denied')"} {
		f.read("(globalThis.asked = false, Element.prototype.requestFullscreen = () => { asked = true; " + refusal + " })")
		f.pressF11Until("asked")
	}
	f.read("Element.prototype.requestFullscreen = grant")
	f.pressF11Until("document.fullscreenElement == document.documentElement")
}

// reloadWithoutFullscreen comes back as an iPhone would, but with fullscreen in the saved settings.
func (f *friend) reloadWithoutFullscreen() {
	f.must("Page.addScriptToEvaluateOnNewDocument", `{"source": %q}`, `
		delete Element.prototype.requestFullscreen;
		delete Element.prototype.webkitRequestFullscreen;
		localStorage.setItem("wingmates/settings.toml", "[display]\nfullscreen = true\n")`)
	f.read("globalThis.stale = true")
	f.must("Page.reload", `{}`)
	f.waitUntil("!globalThis.stale && traced.length > 0")
	f.see("the buttons, after a reload too", onSpecial, isButton)
	f.hold("F11")()
	f.letFramesPass()
}
