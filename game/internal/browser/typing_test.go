//go:build unix

package browser

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

// The modifiers of a key, as the DevTools protocol counts them.
const (
	withAlt     = 1
	withControl = 2
)

func TestChatArrivesAsTyped(t *testing.T) {
	if testing.Short() {
		t.Skip("builds the game twice and starts a browser")
	}
	path := findChromium(t)
	f := friend{host: startNative(t), chromium: startChromium(t, path)}
	f.must("Page.addScriptToEvaluateOnNewDocument", `{"source": %q}`, collectTraces)
	f.sitAtADesk()
	f.open("http://" + f.host.address + "/")

	f.fill("nick", "abcdefghijklmno🇳🇴q")
	assert.Equal(t, "Too long: it will be cut to “abcdefghijklmno🇳🇴”", f.read("document.getElementById('nick-cut').textContent"))
	f.join("Việt 翼🚀", "typing")
	listener := f.host.admit("Listener")
	say := func(write func()) string {
		f.openChat()
		write()
		f.letFramesPass()
		f.hold("Enter")()
		f.waitUntil("document.activeElement.tagName == 'CANVAS'")
		return listener.nextLine()
	}

	assert.Equal(t, "日本語👩\u200d🚀", say(func() {
		f.must("Input.imeSetComposition", `{"text": "にほんご", "selectionStart": 4, "selectionEnd": 4}`)
		f.letFramesPass()
		f.photograph("typing-composing")
		f.must("Input.dispatchKeyEvent", `{"type": "rawKeyDown", "code": "Enter", "key": "Process", "windowsVirtualKeyCode": 229}`)
		f.letFramesPass()
		f.must("Input.insertText", `{"text": "日本語"}`)
		f.must("Input.insertText", `{"text": "👩\u200d🚀"}`)
	}), "from an input method, whose Return sends nothing, and from an emoji picker")

	assert.Equal(t, "b@ệ", say(func() {
		f.strike("KeyX", "x", "x", 0)
		f.letFramesPass()
		f.must("Input.dispatchKeyEvent", `{"type": "rawKeyDown", "code": "ControlLeft", "key": "Control", "modifiers": %d}`, withControl)
		f.strike("KeyA", "a", "", withControl)
		f.strike("KeyE", "e", "", withControl)
		f.letFramesPass()
		f.must("Input.dispatchKeyEvent", `{"type": "keyUp", "code": "ControlLeft", "key": "Control"}`)
		f.strike("KeyB", "b", "b", 0)
		f.must("Input.dispatchKeyEvent", `{"type": "rawKeyDown", "code": "KeyQ", "key": "@", "modifiers": %d}`, withControl|withAlt)
		f.must("Input.dispatchKeyEvent", `{"type": "char", "text": "@"}`)
		f.strike("KeyE", "e", "e", 0)
		f.strike("Backspace", "Backspace", "", 0)
		f.strike("KeyJ", "ệ", "ệ", 0)
	}), "Ctrl+A selects, shortcuts type nothing, AltGr does, and Backspace keeps its turn")

	const scripts = "Tiếng Việt ⅔ 한국 🇳🇴👍🏽 नमस्ते น้ำใจ مرحبا بكم שלום"
	assert.Equal(t, scripts, say(func() { f.must("Input.insertText", `{"text": %q}`, scripts) }))
	f.photograph("typing-chat")
	assert.Len(t, f.host.aircraftOf(f.nick), 1)
	assert.NotRegexp(t, "Content Security Policy|exceptionThrown|panic", strings.Join(f.console, "\n"))
}

func (f *friend) strike(code, key, text string, modifiers int) {
	f.must("Input.dispatchKeyEvent", `{"type": "keyDown", "code": %q, "key": %q, "text": %q, "modifiers": %d}`, code, key, text, modifiers)
	f.must("Input.dispatchKeyEvent", `{"type": "keyUp", "code": %q, "key": %q, "modifiers": %d}`, code, key, modifiers)
}

// openChat holds the key until it repeats, which must type nothing.
func (f *friend) openChat() {
	f.letFramesPass()
	f.must("Input.dispatchKeyEvent", `{"type": "keyDown", "code": "KeyY", "key": "y", "text": "y"}`)
	f.waitUntil("document.activeElement.id == 'typing'")
	f.must("Input.dispatchKeyEvent", `{"type": "keyDown", "code": "KeyY", "key": "y", "text": "y", "autoRepeat": true}`)
	f.must("Input.dispatchKeyEvent", `{"type": "keyUp", "code": "KeyY", "key": "y"}`)
}
