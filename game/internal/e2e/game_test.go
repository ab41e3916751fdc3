//go:build (linux && !android) || (darwin && !ios) || windows

package e2e

import (
	"image"
	"image/png"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/vmhost"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/game/internal/ui"
)

const (
	second = 60 // ticks

	// hangLimit only ends a test whose game has hung.
	hangLimit = 2 * time.Minute
)

// game is a running copy of the program, and the hands and eyes of its player.
type game struct {
	*vmhost.GuestSession
	t      *testing.T
	screen *ebiten.Image
	frame  *image.RGBA
	stale  bool // the game has moved on since frame was drawn
	pads   []vmhost.GamepadState
}

// folderWith returns a config folder for the pilots Ace and Wingtip, with the sound off.
func folderWith(t *testing.T, settings string) string {
	t.Helper()
	dir := t.TempDir()
	settings = "nick = 'Ace'\nplayer2.name = 'Wingtip'\nsound = {music = 0, effects = 0}\n" + settings
	require.NoError(t, os.WriteFile(filepath.Join(dir, "settings.toml"), []byte(settings), 0o600))
	return dir
}

// plain keeps the frames cheap and still.
const plain = "display = {quality = 'low', shake = false}\n"

// launch starts the program, which ends with the test and must then exit cleanly.
func launch(t *testing.T, configDir string, args ...string) *game {
	t.Helper()
	command := exec.Command(program(t), append(args, "--config-dir", configDir)...)
	listener, err := net.ListenUnix("unix", &net.UnixAddr{Name: filepath.Join(scratch, "socket")})
	require.NoError(t, err)
	defer listener.Close()
	endpoint, err := vmhost.EndpointURLFromAddr(listener.Addr())
	require.NoError(t, err)
	command.Env, command.Stderr = append(os.Environ(), "EBITENGINE_VM_ENDPOINT="+endpoint), t.Output()
	require.NoError(t, command.Start())
	t.Cleanup(func() {
		hung := time.AfterFunc(hangLimit, func() { _ = command.Process.Kill() })
		defer hung.Stop()
		assert.NoError(t, command.Wait(), "the game's exit")
	})

	require.NoError(t, listener.SetDeadline(time.Now().Add(hangLimit)))
	conn, err := listener.Accept()
	require.NoError(t, err)
	session, err := vmhost.NewGuestSession(conn, &vmhost.NewGuestSessionOptions{IdleTimeout: hangLimit})
	require.NoError(t, err)
	g := &game{GuestSession: session, t: t, screen: ebiten.NewImage(ui.Width, ui.Height)}
	t.Cleanup(g.end)
	g.frame = image.NewRGBA(g.screen.Bounds())
	require.NoError(t, g.SetOutsideScreen(g.screen))
	g.run(1)
	return g
}

func (g *game) end() {
	_ = g.Close() // the game may have quit first
	if !g.t.Failed() || g.frame == nil {
		return
	}
	file, err := os.Create(filepath.Join(os.TempDir(), "wingmates-"+filepath.Base(g.t.Name())+".png"))
	require.NoError(g.t, err)
	defer file.Close()
	require.NoError(g.t, png.Encode(file, g.frame))
	g.t.Log("the last frame is in", file.Name())
}

func (g *game) run(ticks int) {
	g.t.Helper()
	g.AdvanceTicks(ticks)
	g.stale = true
	require.True(g.t, g.WaitTicks(), "the game ended: %v", g.Err())
}

// look returns what is on the screen now. The next look overwrites it.
func (g *game) look() *image.RGBA {
	g.t.Helper()
	if g.stale {
		g.AdvanceFrame()
		require.True(g.t, g.WaitFrame() && g.CompositeFrame(), "no frame was drawn: %v", g.Err())
		g.screen.ReadPixels(g.frame.Pix)
		g.stale = false
	}
	return g.frame
}

// hold keeps keys down for some ticks.
func (g *game) hold(ticks int, keys ...ebiten.Key) {
	g.t.Helper()
	for _, key := range keys {
		g.PressKey(key)
	}
	g.run(ticks)
	for _, key := range keys {
		g.ReleaseKey(key)
	}
	g.run(2)
}

// press taps keys, one after another.
func (g *game) press(keys ...ebiten.Key) {
	g.t.Helper()
	for _, key := range keys {
		g.hold(1, key)
	}
}

func (g *game) write(text string) {
	for _, r := range text {
		g.TypeRune(r)
	}
	g.run(2)
}

// pointAt converts a pixel to the device-independent units in which input is given.
func pointAt(p image.Point) (x, y float64) {
	scale := ebiten.Monitor().DeviceScaleFactor()
	return float64(p.X) / scale, float64(p.Y) / scale
}

func (g *game) click(l label) {
	g.t.Helper()
	g.MoveCursor(pointAt(g.see(l)))
	g.PressMouseButton(ebiten.MouseButtonLeft)
	g.run(1)
	g.ReleaseMouseButton(ebiten.MouseButtonLeft)
	g.run(3)
}

func (g *game) touch(l label) {
	g.t.Helper()
	x, y := pointAt(g.see(l))
	g.PressTouch(0, x, y)
	g.run(2)
	g.ReleaseTouch(0)
	g.run(3)
}

// plug connects a standard pad in place of any other.
func (g *game) plug(id ebiten.GamepadID) {
	g.pads = []vmhost.GamepadState{{
		ID: id, SDLID: "00000000000000000000000000000001", Name: "Test pad",
		StandardAxes:    map[ebiten.StandardGamepadAxis]float64{ebiten.StandardGamepadAxisLeftStickHorizontal: 0},
		StandardButtons: map[ebiten.StandardGamepadButton]vmhost.GamepadStandardButtonState{},
	}}
	g.runPads(2)
}

func (g *game) unplug() {
	g.pads = nil
	g.runPads(2)
}

func (g *game) runPads(ticks int) {
	g.UpdateGamepads(g.pads)
	g.run(ticks)
}

func (g *game) push(button ebiten.StandardGamepadButton) {
	g.pads[0].StandardButtons[button] = vmhost.GamepadStandardButtonState{Pressed: true, Value: 1}
	g.runPads(1)
	g.pads[0].StandardButtons[button] = vmhost.GamepadStandardButtonState{}
	g.runPads(2)
}

// lean holds the stick to one side for some ticks.
func (g *game) lean(x float64, ticks int) {
	g.pads[0].StandardAxes[ebiten.StandardGamepadAxisLeftStickHorizontal] = x
	g.runPads(ticks)
	g.pads[0].StandardAxes[ebiten.StandardGamepadAxisLeftStickHorizontal] = 0
	g.runPads(2)
}
