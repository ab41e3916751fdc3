//go:build unix

package browser

import (
	"bufio"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

var pictures = flag.String("pictures", "", "a folder to keep screenshots in")

// hostName leads to loopback. Unlike 127.0.0.1, browsers treat it as they do a friend's machine:
// as insecure, with several interfaces withheld.
const hostName = "wingmates.test"

// servicesIP is where the lab has its meeting point. Chromium's rules for names hold for numbers too.
const servicesIP = "198.51.100.1"

func insecure(link string) string { return strings.Replace(link, "127.0.0.1", hostName, 1) }

// chromium is one tab, driven by the DevTools protocol over a pair of pipes. These tests need a
// handful of its calls, and the libraries for it take longer to compile than the game.
type chromium struct {
	t               testing.TB
	path, profile   string
	process         *exec.Cmd
	commands        *os.File
	pipe            *os.File
	replies         *bufio.Reader
	target, session string // of the tab that is being driven
	lastID          int
	console         []string
}

// need skips a test that lacks something, except in CI.
func need(t testing.TB, what string, have bool) {
	if !have && os.Getenv("WINGMATES_CI") == "1" {
		t.Fatal("needs " + what)
	} else if !have {
		t.Skip("needs " + what)
	}
}

func findBrowser(t testing.TB, browser string, programs ...string) string {
	for _, name := range programs {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	need(t, browser, false)
	return ""
}

func findChromium(t testing.TB) string {
	return findBrowser(t, "Chromium", "chromium", "chromium-browser", "google-chrome")
}

// newProfile is not t.TempDir: a browser's helpers may still write there as they die, which would fail the test.
func newProfile(t testing.TB) string {
	profile, err := os.MkdirTemp("", "browser-") //nolint:usetesting // see above
	require.NoError(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(profile) })
	return profile
}

// kill ends a browser with all its helpers, and gives it no time to save anything.
func kill(browser *exec.Cmd) {
	_, _ = syscall.Kill(-browser.Process.Pid, syscall.SIGKILL), browser.Wait()
}

func startChromium(t testing.TB, path string) *chromium {
	c := &chromium{t: t, path: path, profile: newProfile(t)}
	c.launch()
	t.Cleanup(func() {
		defer c.stop()
		if t.Failed() {
			t.Log("the browser's console:\n" + strings.Join(c.console, "\n"))
			c.photograph("failure")
		}
	})
	c.newTab()
	return c
}

func (c *chromium) launch() {
	t := c.t
	command := exec.Command(c.path, "--headless", "--remote-debugging-pipe", "--user-data-dir="+c.profile,
		"--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--mute-audio", "--disable-dev-shm-usage",
		"--disable-gpu-watchdog", "--disable-hang-monitor", "--ignore-certificate-errors",
		"--no-first-run", "--disable-background-networking", "--disable-component-update", "--disable-sync",
		"--disable-quic", "--disable-features=MediaRouter", "--no-proxy-server",
		"--host-resolver-rules=MAP "+hostName+" 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE "+servicesIP)
	if os.Geteuid() == 0 {
		command.Args = append(command.Args, "--no-sandbox")
	}
	theirInput, commands, err := os.Pipe()
	require.NoError(t, err)
	replies, theirOutput, err := os.Pipe()
	require.NoError(t, err)
	command.ExtraFiles = []*os.File{theirInput, theirOutput}
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	require.NoError(t, command.Start())
	_, _ = theirInput.Close(), theirOutput.Close()
	c.process, c.commands, c.pipe, c.replies, c.session = command, commands, replies, bufio.NewReader(replies), ""
}

func (c *chromium) stop() {
	kill(c.process)
	_, _ = c.commands.Close(), c.pipe.Close()
}

// restart kills the browser, and starts it again with what it had on the disk.
func (c *chromium) restart() {
	c.stop()
	c.launch()
	c.newTab()
}

// newTab opens a tab, which is the one that is driven from then on.
func (c *chromium) newTab() {
	c.session = ""
	c.target = c.must("Target.createTarget", `{"url": "about:blank"}`).TargetID
	c.session = c.must("Target.attachToTarget", `{"targetId": %q, "flatten": true}`, c.target).SessionID
	for _, domain := range []string{"Page", "Runtime", "Log"} {
		c.must(domain+".enable", `{}`)
	}
	c.must("Emulation.setFocusEmulationEnabled", `{"enabled": true}`)
}

// closeTab returns once the tab is gone.
func (c *chromium) closeTab(target string) {
	c.must("Target.closeTarget", `{"targetId": %q}`, target)
	waitFor(c.t, "the tab to close", func() bool {
		_, err := c.call("Target.getTargetInfo", fmt.Sprintf(`{"targetId": %q}`, target))
		return err != nil
	})
}

// hide puts another tab in front, so that this one gets no frames, and returns the function that undoes it.
func (c *chromium) hide() (show func()) {
	c.must("Emulation.setFocusEmulationEnabled", `{"enabled": false}`)
	other := c.must("Target.createTarget", `{"url": "about:blank"}`).TargetID
	c.waitUntil("document.hidden")
	return func() {
		c.closeTab(other)
		c.must("Page.bringToFront", `{}`)
		c.must("Emulation.setFocusEmulationEnabled", `{"enabled": true}`)
	}
}

// result has the fields of every reply that the tests read.
type result struct {
	TargetID, SessionID string
	Data                []byte
	Result              struct{ Value json.RawMessage }
}

func (c *chromium) call(method, parameters string) (result, error) {
	c.lastID++
	_, err := fmt.Fprintf(c.commands, `{"id": %d, "sessionId": %q, "method": %q, "params": %s}`+"\x00",
		c.lastID, c.session, method, parameters)
	require.NoError(c.t, err)
	require.NoError(c.t, c.pipe.SetReadDeadline(time.Now().Add(patience)))
	for {
		line, err := c.replies.ReadBytes(0)
		require.NoError(c.t, err, method)
		var message struct {
			ID            int
			Method        string
			Params, Error json.RawMessage
			Result        result
		}
		require.NoError(c.t, json.Unmarshal(line[:len(line)-1], &message))
		switch {
		case message.ID == c.lastID && message.Error != nil:
			return result{}, fmt.Errorf("%s: %s", method, message.Error)
		case message.ID == c.lastID:
			return message.Result, nil
		case message.Method == "Runtime.consoleAPICalled", message.Method == "Runtime.exceptionThrown", message.Method == "Log.entryAdded":
			c.console = append(c.console, fmt.Sprintf("%s %.400s", message.Method, message.Params))
		}
	}
}

func (c *chromium) must(method, parameters string, values ...any) result {
	c.t.Helper()
	reply, err := c.call(method, fmt.Sprintf(parameters, values...))
	require.NoError(c.t, err)
	return reply
}

// read returns an expression's value as text, or nothing while the page is between documents.
func (c *chromium) read(expression string) (value string) {
	reply, _ := c.call("Runtime.evaluate", fmt.Sprintf(`{"expression": %q}`, "String("+expression+")"))
	_ = json.Unmarshal(reply.Result.Value, &value)
	return value
}

func (c *chromium) waitUntil(expression string) {
	c.t.Helper()
	waitFor(c.t, expression, func() bool { return c.read(expression) == "true" })
}

func (c *chromium) resize(width, height int, phone bool) {
	c.must("Emulation.setDeviceMetricsOverride", `{"width": %d, "height": %d, "deviceScaleFactor": 1, "mobile": %t}`, width, height, phone)
	c.must("Emulation.setTouchEmulationEnabled", `{"enabled": %t}`, phone)
}

// sitAtADesk takes a small window, which costs least to draw, unless its pictures are kept.
func (c *chromium) sitAtADesk() {
	if *pictures == "" {
		c.resize(480, 270, false)
	} else {
		c.resize(960, 540, false)
	}
}

func (c *chromium) fill(id, text string) {
	c.waitUntil("document.getElementById('" + id + "')?.checkVisibility()")
	c.read("document.getElementById('" + id + "').select()")
	c.must("Input.insertText", `{"text": %q}`, text)
}

// hold presses a key, named by its code, and returns the function that lets go of it.
func (c *chromium) hold(code string) (release func()) {
	key := fmt.Sprintf(`"code": %q, "key": %q`, code, code)
	if code == "Enter" {
		key += `, "text": "\r", "windowsVirtualKeyCode": 13`
	}
	c.must("Input.dispatchKeyEvent", `{"type": "keyDown", %s}`, key)
	return func() { c.must("Input.dispatchKeyEvent", `{"type": "keyUp", %s}`, key) }
}

func (c *chromium) touch(kind string, x, y int) {
	c.must("Input.dispatchTouchEvent", `{"type": %q, "touchPoints": [{"x": %d, "y": %d}]}`, kind, x, y)
}

func (c *chromium) photograph(name string) {
	if *pictures != "" {
		picture := c.must("Page.captureScreenshot", `{}`).Data
		require.NoError(c.t, os.WriteFile(filepath.Join(*pictures, name+".png"), picture, 0o644))
	}
}
