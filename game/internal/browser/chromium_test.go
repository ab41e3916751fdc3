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

// chromium is one tab, driven by the DevTools protocol over a pair of pipes. These tests need a
// handful of its calls, and the libraries for it take longer to compile than the game.
type chromium struct {
	t        *testing.T
	commands *os.File
	pipe     *os.File
	replies  *bufio.Reader
	session  string
	lastID   int
	console  []string
}

func findChromium(t *testing.T) string {
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	if os.Getenv("WINGMATES_CI") == "1" {
		t.Fatal("needs Chromium")
	}
	t.Skip("needs Chromium")
	return ""
}

func startChromium(t *testing.T, path string) *chromium {
	// Not t.TempDir: Chromium's helpers may still write there as they die, which would fail the test.
	profile, err := os.MkdirTemp("", "chromium-") //nolint:usetesting // see above
	require.NoError(t, err)
	command := exec.Command(path, "--headless", "--remote-debugging-pipe", "--user-data-dir="+profile,
		"--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--mute-audio", "--disable-dev-shm-usage",
		"--disable-gpu-watchdog", "--disable-hang-monitor", "--ignore-certificate-errors",
		"--no-first-run", "--disable-background-networking", "--disable-component-update", "--disable-sync",
		"--disable-quic", "--disable-features=MediaRouter", "--no-proxy-server",
		"--host-resolver-rules=MAP "+hostName+" 127.0.0.1, MAP * ~NOTFOUND")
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

	c := &chromium{t: t, commands: commands, pipe: replies, replies: bufio.NewReader(replies)}
	t.Cleanup(func() {
		_ = syscall.Kill(-command.Process.Pid, syscall.SIGKILL)
		_, _, _, _ = command.Wait(), commands.Close(), replies.Close(), os.RemoveAll(profile)
		if t.Failed() {
			t.Log("the browser's console:\n" + strings.Join(c.console, "\n"))
		}
	})
	target := c.must("Target.createTarget", `{"url": "about:blank"}`).TargetID
	c.session = c.must("Target.attachToTarget", `{"targetId": %q, "flatten": true}`, target).SessionID
	for _, domain := range []string{"Page", "Runtime", "Log"} {
		c.must(domain+".enable", `{}`)
	}
	t.Cleanup(func() {
		if t.Failed() {
			c.photograph("failure")
		}
	})
	c.must("Emulation.setFocusEmulationEnabled", `{"enabled": true}`)
	return c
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
