//go:build unix

package browser

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

const (
	// patience is spent only by a failing test. It covers a cold wasm build on a busy machine.
	patience = 4 * time.Minute
	poll     = 100 * time.Millisecond
	checkout = "../../.."
	password = "swordfish"
)

func waitFor(t testing.TB, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(poll) {
		require.True(t, time.Now().Before(deadline), "waited in vain for: %s", what)
	}
}

// native is one test's room on the shared server.
type native struct {
	t                     testing.TB
	folder, address, room string
}

// openRoom returns once the server can hand out the browser client.
func openRoom(t testing.TB) *native {
	require.NoError(t, startServer())
	server.rooms++
	n := &native{t: t, folder: t.TempDir(), address: server.address, room: fmt.Sprint("Red team ", server.rooms)}
	t.Cleanup(func() {
		if t.Failed() {
			log, _ := os.ReadFile(serverLog())
			t.Logf("the server:\n%s", log)
		}
	})
	waitFor(t, "the browser client to be built", func() bool { return n.get("/wasm_exec.js") != nil })
	return n
}

// startNative opens a room with a bot in it, whose trace shows what other players see.
func startNative(t testing.TB) *native {
	n := openRoom(t)
	var output strings.Builder
	bot := exec.CommandContext(t.Context(), program(), "bot", n.address, "--nick", "Witness", "--room", n.room,
		"--password", password, "--duration", "1h", "--trace", n.folder)
	bot.Stdout, bot.Stderr, bot.WaitDelay = &output, &output, time.Second
	bot.Cancel = func() error { return bot.Process.Signal(os.Interrupt) } // it says goodbye
	require.NoError(t, bot.Start())
	t.Cleanup(func() {
		_ = bot.Wait() // it is interrupted, so an error is expected
		if t.Failed() {
			t.Logf("the bot:\n%s", &output)
		}
	})
	waitFor(t, "the bot to fly", func() bool { return len(n.trace().last().Aircraft) == 1 })
	return n
}

// get returns nil while the server is starting or building.
func (n *native) get(path string) []byte {
	reply, err := http.Get("http://" + n.address + path)
	if err != nil {
		return nil
	}
	defer reply.Body.Close()
	body, err := io.ReadAll(reply.Body)
	if err != nil || reply.StatusCode == http.StatusServiceUnavailable {
		return nil
	}
	require.Equal(n.t, http.StatusOK, reply.StatusCode, "%.200s", body)
	return body
}

// roomStatus is what these tests read of a room in /status.
type roomStatus struct {
	Name    string
	Tick    int
	Players []struct {
		Nick     string
		Aircraft []int
	}
}

func (n *native) status() roomStatus {
	var status struct{ Rooms []roomStatus }
	require.NoError(n.t, json.Unmarshal(n.get("/status"), &status))
	for _, r := range status.Rooms {
		if r.Name == n.room {
			return r
		}
	}
	return roomStatus{}
}

// aircraftOf returns the aircraft that the server has given to a player in the room.
func (n *native) aircraftOf(nick string) []int {
	for _, player := range n.status().Players {
		if player.Nick == nick {
			return player.Aircraft
		}
	}
	return nil
}

// steer repeats a push towards the far side of the field, -1 for left and 1 for right, until
// another player sees the aircraft go there. One push may be lost: on a busy machine the browser
// stalls, and the game lets go of the controls while it reconnects.
func (n *native) steer(aircraft int, push func(direction int)) {
	var start tracedAircraft
	waitFor(n.t, "the aircraft to be seen", func() (seen bool) {
		start, seen = n.trace().last().find(aircraft)
		return seen
	})
	direction := 1
	if start.X > fieldMiddle {
		direction = -1
	}
	waitFor(n.t, "the aircraft to answer", func() bool {
		push(direction)
		now, seen := n.trace().last().find(aircraft)
		return seen && (now.X-start.X)*float64(direction) > farEnough
	})
}

// agreeWith compares a browser's hashes with the bot's, which the server holds to its own.
func (n *native) agreeWith(browser func() trace) {
	waitFor(n.t, "ticks to compare", func() bool {
		shared, differing := browser().compare(n.trace())
		require.Zero(n.t, differing, "of %d ticks", shared)
		return shared >= ticksToAgree
	})
}

// waitForFlight waits until a browser is flying an aircraft, and has read the input once more.
func waitForFlight(t testing.TB, browser func() trace, aircraft int) {
	before := browser().last().Frames
	waitFor(t, "frames to be drawn", func() bool {
		now := browser().last()
		mine, _ := now.find(aircraft)
		return mine.Local && now.Frames > before+3
	})
}

func (n *native) trace() trace {
	files, _ := filepath.Glob(filepath.Join(n.folder, "*.jsonl"))
	if len(files) == 0 {
		return nil
	}
	text, _ := os.ReadFile(files[0])
	return parseTrace(string(text))
}

type trace []traceLine

type traceLine struct {
	Epoch, Confirmed, Frames int
	TimeMS                   int64 `json:"time_ms"`
	Hash                     string
	Aircraft                 []tracedAircraft
}

type tracedAircraft struct {
	ID    int
	Local bool
	X     float64
}

// parseTrace skips a line that is only half written.
func parseTrace(text string) (lines trace) {
	for row := range strings.Lines(text) {
		var line traceLine
		if json.Unmarshal([]byte(row), &line) == nil {
			lines = append(lines, line)
		}
	}
	return lines
}

func (t trace) last() traceLine {
	if len(t) == 0 {
		return traceLine{}
	}
	return t[len(t)-1]
}

func (l traceLine) find(id int) (tracedAircraft, bool) {
	for _, aircraft := range l.Aircraft {
		if aircraft.ID == id {
			return aircraft, true
		}
	}
	return tracedAircraft{}, false
}

// compare counts the confirmed ticks that both traces have, and those whose hashes differ.
func (t trace) compare(other trace) (shared, differing int) {
	hashes := map[[2]int]string{}
	for _, line := range t {
		hashes[[2]int{line.Epoch, line.Confirmed}] = line.Hash
	}
	for _, line := range other {
		tick := [2]int{line.Epoch, line.Confirmed}
		if hash, ok := hashes[tick]; ok {
			delete(hashes, tick)
			shared++
			if hash != line.Hash {
				differing++
			}
		}
	}
	return shared, differing
}
