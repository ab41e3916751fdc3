//go:build (linux && !android) || (darwin && !ios) || windows

package e2e

import (
	"image"
	"os"
	"path/filepath"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const (
	south = ebiten.StandardGamepadButtonRightBottom
	east  = ebiten.StandardGamepadButtonRightRight
	start = ebiten.StandardGamepadButtonCenterRight
)

// fly starts a mission that nobody loses, and waits for the aircraft to come on.
func fly(t *testing.T, configDir string) *game {
	g := launch(t, configDir, "play", "--difficulty", "practice", "--seed", "1")
	g.run(second)
	return g
}

// moves returns how far a pilot's name tag moves on the screen while something is done.
func (g *game) moves(name string, do func()) image.Point {
	g.t.Helper()
	from := g.see(tag(name))
	do()
	return g.see(tag(name)).Sub(from)
}

func TestTheKeyboardLeadsFromTheTitleIntoFlightAndOutOfTheGame(t *testing.T) {
	g := launch(t, folderWith(t, plain))
	g.see(button("Settings"))
	g.press(ebiten.KeyEnter)
	g.see(heading("PLAY"))
	g.press(ebiten.KeyEnter)
	g.see(heading("FIRST FLIGHT?"))
	g.press(ebiten.KeyArrowRight)
	g.hold(second, ebiten.KeyEnter)
	g.see(button("Take off"))
	g.hold(second, ebiten.KeyEnter)
	g.see(tag("Ace"))
	assert.False(t, g.shows(tag("Wingtip")), "the Return that chose Skip added a player")

	moved := g.moves("Ace", func() { g.hold(20, ebiten.KeyArrowLeft) })
	assert.InDelta(t, -100, moved.X, 6, "five units a tick")

	g.press(ebiten.KeyEscape)
	g.see(heading("PAUSED"))
	g.run(second)
	before, margin := g.snapshot(), image.Rect(0, 0, 240, 720)
	g.run(second)
	assert.Zero(t, changed(before, g.look(), margin), "the battle is frozen")

	g.click(button("Main menu"))
	g.click(button("Leave"))
	g.see(button("Quit"))
	g.press(ebiten.KeyEscape)
	g.PressKey(ebiten.KeyEnter)
	g.AdvanceTicks(2)
	g.WaitTicks()
	assert.ErrorIs(t, g.Err(), ebiten.Termination)
}

// duel is a mission with one boss, which stands still, straight ahead, and never fires.
const duel = `format = 1
name = "Duel"

[boss.target]
name = "Sitting Duck"
sprite = "condor"
phase = { health = 400, path = { leg = [{ x = 640, y = 200, time = 1 }, { time = 60 }] } }

[[wave]]
at = 0
boss = "target"
`

func TestShootingABossDownWinsTheMission(t *testing.T) {
	dir := folderWith(t, plain)
	mission := filepath.Join(dir, "duel.toml")
	require.NoError(t, os.WriteFile(mission, []byte(duel), 0o600))
	g := launch(t, dir, "play", "--mission", mission, "--seed", "1")
	g.run(10 * second)
	g.see(bossBar("Sitting Duck"))

	g.hold(9*second, ebiten.KeySpace)
	g.see(heading("VICTORY"))
	assert.False(t, g.shows(bossBar("Sitting Duck")))
	g.run(2 * second) // the results ignore a player who is still hammering the keys
	g.click(button("Retry"))
	g.run(5 * second)
	g.see(bossBar("Sitting Duck"))
}

func TestReturnAddsASecondPilotWithKeysOfTheirOwn(t *testing.T) {
	g := fly(t, folderWith(t, plain))
	g.see(small("adds a player"))
	g.hold(30, ebiten.KeyArrowLeft)
	g.press(ebiten.KeyEnter)
	g.run(second)
	assert.False(t, g.shows(small("adds a player")))

	first := g.see(tag("Ace"))
	assert.InDelta(t, 100, g.moves("Wingtip", func() { g.hold(20, ebiten.KeyD) }).X, 6)
	assert.Equal(t, first, g.see(tag("Ace")))

	g.press(ebiten.KeyEscape)
	g.click(button("Player 2 leaves"))
	g.see(small("adds a player"))
	assert.False(t, g.shows(tag("Wingtip")))
}

func TestARebindAndANicknameWorkInTheNextRun(t *testing.T) {
	dir := folderWith(t, plain)
	t.Run("settings", func(t *testing.T) {
		g := launch(t, dir)
		g.click(button("Settings"))
		g.click(body("Nickname"))
		g.press(ebiten.KeyEnd)
		g.write(" of Clubs")
		g.click(button("Player 1"))
		g.press(ebiten.KeyArrowDown, ebiten.KeyArrowDown, ebiten.KeyArrowDown, ebiten.KeyArrowDown, ebiten.KeyEnter)
		g.see(heading("PRESS A KEY"))
		g.press(ebiten.KeyA)
		g.see(body("A is taken by Player 2's Left."))
		g.click(button("Swap"))
		g.see(body("Player 1's Left is now A. Player 2's Left is now ←."))
		g.press(ebiten.KeyEscape)
	})
	t.Run("flight", func(t *testing.T) {
		g := fly(t, dir)
		assert.Zero(t, g.moves("Ace of Clubs", func() { g.hold(20, ebiten.KeyArrowLeft) }))
		assert.InDelta(t, -100, g.moves("Ace of Clubs", func() { g.hold(20, ebiten.KeyA) }).X, 6)
	})
}

func TestAPadPlaysPausesAndRegainsItsSeat(t *testing.T) {
	g := launch(t, folderWith(t, plain))
	g.plug(0)
	g.push(south)
	g.see(heading("PLAY"))
	g.push(south)
	g.see(heading("FIRST FLIGHT?"))
	g.push(south)
	g.run(second)
	assert.Zero(t, g.moves("Ace", func() { g.lean(0.15, 20) }), "the dead zone")
	assert.InDelta(t, 50, g.moves("Ace", func() { g.lean(0.5, 20) }).X, 6, "half speed")

	g.push(start)
	g.see(heading("PAUSED"))
	g.push(east)
	assert.False(t, g.shows(heading("PAUSED")))

	g.unplug()
	g.see(heading("PAUSED"))
	g.plug(3)
	g.push(start)
	assert.InDelta(t, -150, g.moves("Ace", func() { g.lean(-1, 30) }).X, 6)
}

func TestStartOnAnotherPadJoinsTheFlight(t *testing.T) {
	g := fly(t, folderWith(t, plain))
	g.hold(30, ebiten.KeyArrowLeft)
	g.plug(0)
	g.push(start)
	g.run(second)
	assert.InDelta(t, 100, g.moves("Wingtip", func() { g.lean(1, 20) }).X, 6)
}

func TestAFingerWorksTheMenusAndDragsTheAircraft(t *testing.T) {
	g := launch(t, folderWith(t, plain))
	g.touch(button("Play"))
	g.touch(button("Launch"))
	g.touch(button("Fly the training"))
	g.run(second)
	moved := g.moves("Ace", func() {
		x, y := pointAt(image.Pt(200, 400))
		g.PressTouch(1, x, y)
		g.run(1)
		x, y = pointAt(image.Pt(50, 280))
		g.MoveTouch(1, x, y)
		g.run(second)
	})
	assert.InDelta(t, -150, moved.X, 7)
	assert.InDelta(t, -120, moved.Y, 7)

	g.touch(button("Pause"))
	g.see(heading("PAUSED"))
}
