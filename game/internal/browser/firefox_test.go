//go:build unix

package browser

import (
	"context"
	"encoding/json"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/coder/websocket"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// The keys, as WebDriver names them.
const webDriverEnter, webDriverLeft, webDriverRight = '\ue007', '\ue012', '\ue014'

// firefoxSettings leave Firefox no name to look up but ours, and let it draw without a graphics card.
const firefoxSettings = `
user_pref("network.dns.localDomains", "` + hostName + `");
user_pref("network.dns.disabled", true);
user_pref("network.proxy.type", 0);
user_pref("dom.security.https_first", false);
user_pref("webgl.force-enabled", true);
user_pref("media.volume_scale", "0.0");
`

func TestAFriendFliesInFirefox(t *testing.T) {
	if testing.Short() {
		t.Skip("builds the game twice and starts a browser")
	}
	path := findBrowser(t, "Firefox", "firefox-esr", "firefox")
	need(t, "a display, without which Firefox has no WebGL", os.Getenv("DISPLAY") != "")
	host, tab := startNative(t), startFirefox(t, path)
	tab.must("script.addPreloadScript", `{"functionDeclaration": %q}`, "() => { "+collectTraces+" }")
	tab.must("browsingContext.setViewport", `{"context": %q, "viewport": {"width": 480, "height": 270}}`, tab.context)
	tab.must("browsingContext.navigate", `{"context": %q, "url": %q, "wait": "interactive"}`,
		tab.context, insecure("http://"+host.address+"/?room="+url.QueryEscape(host.room)))
	tab.waitUntil("document.getElementById('message').textContent == 'Ready.' && !document.getElementById('password-row').hidden")
	tab.fill("nick", "Fay")
	tab.fill("password", password+string(webDriverEnter))
	pressReturn := func() { tab.keys(keyAction("keyDown", webDriverEnter), keyAction("keyUp", webDriverEnter)) }
	waitForBattle(t, tab.read, pressReturn)
	waitFor(t, "an aircraft", func() bool { return len(host.aircraftOf("Fay")) > 0 })

	host.seesFly(tab)

	const token = "JSON.parse(sessionStorage['wingmates.visit /']).token"
	seat := tab.read(token)
	tab.must("browsingContext.reload", `{"context": %q, "wait": "interactive"}`, tab.context)
	waitForBattle(t, tab.read, pressReturn)
	assert.Equal(t, seat, tab.read(token), "a reload regains the seat")
}

// seesFly steers Firefox's aircraft, and compares their worlds.
func (n *native) seesFly(tab *firefox) {
	traced := func() trace { return parseTrace(tab.read("traced.join('')")) }
	var aircraft int
	waitFor(n.t, "an aircraft", func() bool {
		all := traced().last().Aircraft
		own := slices.IndexFunc(all, func(a tracedAircraft) bool { return a.Local })
		if own >= 0 {
			aircraft = all[own].ID
		}
		return own >= 0
	})
	n.steer(aircraft, func(direction int) {
		key := map[int]rune{-1: webDriverLeft, 1: webDriverRight}[direction]
		tab.key("keyDown", key)
		waitForFlight(n.t, traced, aircraft)
		tab.key("keyUp", key)
	})
	n.agreeWith(traced)
}

// firefox is one tab, driven by WebDriver BiDi.
type firefox struct {
	t       *testing.T
	socket  *websocket.Conn
	context string
	lastID  int
}

func startFirefox(t *testing.T, path string) *firefox {
	profile := newProfile(t)
	require.NoError(t, os.WriteFile(filepath.Join(profile, "user.js"), []byte(firefoxSettings), 0o644))
	command := exec.Command(path, "--no-remote", "--profile", profile, "--remote-debugging-port", "0", "--width", "640", "--height", "480")
	command.Env = append(os.Environ(), "HOME="+profile)
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	require.NoError(t, command.Start())
	t.Cleanup(func() { kill(command) })

	var listening struct {
		Port int `json:"ws_port"`
	}
	waitFor(t, "Firefox to listen", func() bool {
		text, _ := os.ReadFile(filepath.Join(profile, "WebDriverBiDiServer.json"))
		return json.Unmarshal(text, &listening) == nil
	})
	socket, _, err := websocket.Dial(t.Context(), fmt.Sprintf("ws://127.0.0.1:%d/session", listening.Port), nil) //nolint:bodyclose // the socket owns it
	require.NoError(t, err)
	t.Cleanup(func() { _ = socket.CloseNow() })
	socket.SetReadLimit(-1)

	f := &firefox{t: t, socket: socket}
	f.must("session.new", `{"capabilities": {}}`)
	f.context = f.must("browsingContext.getTree", `{}`).Contexts[0].Context
	return f
}

// bidiResult has the fields of every reply that the test reads.
type bidiResult struct {
	Contexts []struct{ Context string }
	Result   struct{ Value string }
}

func (f *firefox) call(method, parameters string, values ...any) (bidiResult, error) {
	ctx, cancel := context.WithTimeout(f.t.Context(), patience)
	defer cancel()
	f.lastID++
	command := fmt.Appendf(nil, `{"id": %d, "method": %q, "params": %s}`, f.lastID, method, fmt.Sprintf(parameters, values...))
	require.NoError(f.t, f.socket.Write(ctx, websocket.MessageText, command))
	_, text, err := f.socket.Read(ctx) // no events are subscribed to, so this is the reply
	require.NoError(f.t, err, method)
	var reply struct {
		Error, Message string
		Result         bidiResult
	}
	require.NoError(f.t, json.Unmarshal(text, &reply))
	if reply.Error != "" {
		return bidiResult{}, fmt.Errorf("%s: %s: %s", method, reply.Error, reply.Message)
	}
	return reply.Result, nil
}

func (f *firefox) must(method, parameters string, values ...any) bidiResult {
	f.t.Helper()
	reply, err := f.call(method, parameters, values...)
	require.NoError(f.t, err)
	return reply
}

// read returns an expression's value as text, or nothing while the page is between documents.
func (f *firefox) read(expression string) string {
	reply, _ := f.call("script.evaluate", `{"expression": %q, "target": {"context": %q}, "awaitPromise": false}`, "String("+expression+")", f.context)
	return reply.Result.Value
}

func (f *firefox) waitUntil(expression string) {
	f.t.Helper()
	waitFor(f.t, expression, func() bool { return f.read(expression) == "true" })
}

func (f *firefox) keys(actions ...string) {
	f.must("input.performActions", `{"context": %q, "actions": [{"type": "key", "id": "keys", "actions": [%s]}]}`, f.context, strings.Join(actions, ","))
}

func keyAction(kind string, key rune) string {
	return fmt.Sprintf(`{"type": %q, "value": "%c"}`, kind, key)
}

func (f *firefox) key(kind string, key rune) { f.keys(keyAction(kind, key)) }

func (f *firefox) fill(id, text string) {
	f.read("document.getElementById('" + id + "').focus()")
	var actions []string
	for _, key := range text {
		actions = append(actions, keyAction("keyDown", key), keyAction("keyUp", key))
	}
	f.keys(actions...)
}
