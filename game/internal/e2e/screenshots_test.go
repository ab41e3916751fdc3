//go:build (linux && !android) || (darwin && !ios) || windows

package e2e

import (
	"flag"
	"image"
	"image/jpeg"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/require"
	"golang.org/x/image/draw"
)

var screenshots = flag.String("screenshots", "", "the folder in which TestScreenshots puts the README's pictures")

const rich = "display.quality = 'high'\n"

func TestScreenshots(t *testing.T) {
	if *screenshots == "" {
		t.Skip("run make screenshots")
	}
	require.NoError(t, os.MkdirAll(*screenshots, 0o755))
	t.Run("title", func(t *testing.T) {
		g := launch(t, folderWith(t, rich))
		g.run(14 * second)
		g.see(button("Play"))
		g.photograph("title.jpg")
	})
	t.Run("battle", func(t *testing.T) {
		g := squadron(t, "gale-warning") // the ground stands still there, which keeps the film small
		g.weaveToBoss("Kraken", 44)
		g.film("battle.gif")
	})
	t.Run("briefing", func(t *testing.T) {
		g := squadron(t, "blackout")
		g.ReleaseKey(ebiten.KeySpace)
		g.press(ebiten.KeyEscape)
		g.click(button("Briefing"))
		g.runLive(8 * second)
		g.photograph("briefing.jpg")
	})
	t.Run("boss", func(t *testing.T) {
		g := squadron(t, "long-shadow")
		g.weaveToBoss("Roc", 46)
		g.photograph("boss.jpg")
	})
	t.Run("campaign", photographCampaign)
	t.Run("lobby", photographLobby)
}

// sights says for each mission when it looks most like itself: so many seconds after its start, or after a boss has come.
var sights = []struct {
	mission, boss string
	seconds       int
}{
	{"dawn-patrol", "", 30}, {"rust-canyon", "Ironclad Express", 24}, {"green-delta", "Dragonfly", 12}, {"white-silence", "", 31},
	{"blackout", "Owl", 12}, {"iron-crown", "Sovereign", 12}, {"gale-warning", "Kraken", 12}, {"harvest-run", "", 47},
	{"high-gates", "", 36}, {"glass-desert", "Solifuge", 30}, {"long-shadow", "Manticore", 16}, {"zenith", "The Regent", 80},
}

func photographCampaign(t *testing.T) {
	const across, width, height = 4, 448, 252
	sheet := image.NewRGBA(image.Rect(0, 0, across*width, len(sights)/across*height))
	for i, sight := range sights {
		t.Run(sight.mission, func(t *testing.T) {
			g := squadron(t, sight.mission)
			g.weaveToBoss(sight.boss, sight.seconds)
			draw.CatmullRom.Scale(sheet, image.Rect(0, 0, width, height).Add(image.Pt(i%across*width, i/across*height)), g.look(), g.frame.Rect, draw.Src, nil)
			if i == len(sights)-1 {
				g.save("campaign.jpg", func(w io.Writer) error { return jpeg.Encode(w, sheet, &jpeg.Options{Quality: 86}) })
			}
		})
	}
}

// weaveToBoss flies on until a boss, if one is named, has fought for so many seconds.
func (g *game) weaveToBoss(name string, seconds int) {
	for tries := 0; name != "" && !g.shows(bossBar(name)); tries++ {
		require.Less(g.t, tries, 150, "%s never came", name)
		g.weave(4 * second)
	}
	g.weave(seconds * second)
}

// squadron starts a mission with three bot wingmen, on the difficulty that nobody loses.
func squadron(t *testing.T, mission string) *game {
	g := launch(t, folderWith(t, rich), "play", "--mission", mission, "--difficulty", "practice", "--seed", "7")
	g.see(tag("Ace"))
	g.press(ebiten.KeyEscape)
	for range 3 {
		g.click(button("Add a bot wingman"))
	}
	g.press(ebiten.KeyEscape)
	g.hold(second/4, ebiten.KeyArrowUp)
	g.PressKey(ebiten.KeySpace)
	return g
}

// weave flies from side to side.
func (g *game) weave(ticks int) {
	sides := [...]ebiten.Key{ebiten.KeyArrowLeft, ebiten.KeyArrowRight}
	for range ticks {
		swing := (g.ProcessedTicks() + second/2) / second % 2
		g.ReleaseKey(sides[1-swing])
		g.PressKey(sides[swing])
		g.run(1)
	}
}

func photographLobby(t *testing.T) {
	const address = "127.0.0.1:21942"
	t.Setenv("WINGMATES_REAL_CLOCK", "1")
	g := launch(t, folderWith(t, rich), "host", "--listen", address, "--name", "Friday night sortie", "--description", "Campaign from the top. All welcome.")
	g.see(button("Leave"))
	for _, nick := range []string{"Marigold", "Jöran", "Ксения"} {
		bot := exec.CommandContext(t.Context(), program(t), "bot", address, "--nick", nick, "--duration", "5m")
		require.NoError(t, bot.Start())
		t.Cleanup(func() { _ = bot.Wait() }) // it is killed as the test ends
		for deadline := time.Now().Add(hangLimit); !g.shows(button(nick)); g.runLive(second) {
			require.True(t, time.Now().Before(deadline), "%s did not join", nick)
		}
	}
	g.runLive(8 * second)
	g.photograph("lobby.jpg")
}

// runLive runs frames at the pace of a real display.
func (g *game) runLive(ticks int) {
	pace := time.NewTicker(time.Second / second)
	defer pace.Stop()
	for range ticks {
		<-pace.C
		g.run(1)
	}
}

func (g *game) save(name string, encode func(io.Writer) error) {
	file, err := os.Create(filepath.Join(*screenshots, name))
	require.NoError(g.t, err)
	require.NoError(g.t, encode(file))
	require.NoError(g.t, file.Close())
}

func (g *game) photograph(name string) {
	g.save(name, func(w io.Writer) error { return jpeg.Encode(w, g.look(), &jpeg.Options{Quality: 86}) })
}
