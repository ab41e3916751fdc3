//go:build unix

package browser

import (
	"encoding/json"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	game "wingmates/net"
)

const (
	// patience is spent only by a failing test. It covers a cold wasm build on a busy machine.
	patience = 4 * time.Minute
	poll     = 100 * time.Millisecond
	checkout = "../../.."
	password = "swordfish"
	room     = "Red team"
)

func waitFor(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(poll) {
		require.True(t, time.Now().Before(deadline), "waited in vain for: %s", what)
	}
}

// native is the built game running as a server in the checkout, and a bot that flies in the room
// and whose trace shows what other players see.
type native struct {
	t               *testing.T
	folder, address string
}

func startNative(t *testing.T) *native {
	free, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	require.NoError(t, free.Close())
	n := &native{t: t, folder: t.TempDir(), address: free.Addr().String()}
	output, err := exec.Command("go", "build", "-C", checkout, "-o", filepath.Join(n.folder, "wingmates"), ".").CombinedOutput()
	require.NoError(t, err, string(output))

	n.run("server", "--listen", n.address, "--name", "<b>Friday</b> night", "--description", "Bring snacks.",
		"--password", password, "--autostart", "--mode", "endless", "--difficulty", "practice", "--seed", "1")
	waitFor(t, "the browser client to be built", func() bool { return n.get("/wingmates.wasm") != nil })
	n.run("bot", n.address, "--nick", "Witness", "--room", room, "--password", password,
		"--duration", "1h", "--trace", n.folder)
	waitFor(t, "the bot to fly", func() bool { return len(n.trace().last().Aircraft) == 1 })
	return n
}

func (n *native) run(arguments ...string) {
	var output strings.Builder
	command := exec.CommandContext(n.t.Context(), filepath.Join(n.folder, "wingmates"), arguments...)
	command.Dir, command.Stdout, command.Stderr, command.WaitDelay = checkout, &output, &output, time.Second
	require.NoError(n.t, command.Start())
	n.t.Cleanup(func() {
		_ = command.Wait() // it is killed, so an error is expected
		if n.t.Failed() {
			n.t.Logf("wingmates %s:\n%s", arguments[0], &output)
		}
	})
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

// aircraftOf returns the aircraft that the server has given to a player in the room.
func (n *native) aircraftOf(nick string) []int {
	var status game.Status
	require.NoError(n.t, json.Unmarshal(n.get("/status"), &status))
	for _, r := range status.Rooms {
		for _, player := range r.Players {
			if r.Name == room && player.Nick == nick {
				return player.Aircraft
			}
		}
	}
	return nil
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
