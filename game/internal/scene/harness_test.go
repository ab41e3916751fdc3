package scene

import (
	"cmp"
	"context"
	"errors"
	"image"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/require"

	"wingmates/game/internal/match"
	"wingmates/game/internal/missions"
	"wingmates/game/internal/platform"
	"wingmates/game/internal/player"
	"wingmates/game/internal/screen"
	"wingmates/game/internal/screen/frontend/join"
	"wingmates/game/internal/share"
	"wingmates/game/internal/store"
	"wingmates/game/internal/ui"
	"wingmates/input"
	"wingmates/net"
	"wingmates/world"
)

const frameTime = time.Second / 30

var wholeField = image.Rect(0, 0, ui.Width, ui.Height)

// house is some machines on a network in memory, on virtual time.
type house struct {
	*testing.T
	rules   *world.Rules
	network *net.Network
	desks   []*desk
	dropped []*desk // no longer run, and closed only at the end
	lan     []net.Found
}

func inHouse(t *testing.T, test func(h *house)) { withRules(t, skirmishCampaign, test) }

func inShortCampaign(t *testing.T, test func(h *house)) { withRules(t, shortCampaign, test) }

func withRules(t *testing.T, load func() (*world.Rules, error), test func(h *house)) {
	rules, err := load()
	require.NoError(t, err)
	synctest.Test(t, func(t *testing.T) {
		h := &house{T: t, rules: rules, network: net.NewNetwork(1, time.Now)}
		defer func() {
			for _, d := range append(h.desks, h.dropped...) {
				d.close()
			}
			time.Sleep(time.Minute) // for the last goodbyes
		}()
		test(h)
	})
}

func (h *house) Games() []net.Found { return h.lan }
func (h *house) Close()             {}

func (h *house) wait(d time.Duration) {
	for range max(1, d/frameTime) {
		time.Sleep(frameTime)
		synctest.Wait()
		for _, desk := range h.desks {
			desk.update(time.Now(), wholeField, desk.hasFocus)
		}
	}
}

func (h *house) until(what string, limit time.Duration, holds func() bool) {
	h.Helper()
	for deadline := time.Now().Add(limit); !holds(); h.wait(frameTime) {
		require.True(h, time.Now().Before(deadline), "waited %v for %s", limit, what)
	}
}

// desk is one machine: the game, its keyboard and a gamepad.
type desk struct {
	*app
	house    *house
	machine  *net.Machine
	devices  input.Snapshot
	hasFocus bool
	printed  strings.Builder
	handed   chan share.File // in place of the player's own folders
}

func (h *house) desk(nick string, o Options) *desk {
	return h.deskWith(o, func(s *store.Settings) { s.Nick, s.TrainingOffered = nick, true })
}

func (h *house) deskWith(o Options, saved func(*store.Settings)) *desk {
	d := &desk{house: h, machine: h.network.Machine(net.Conditions{}, net.Conditions{}), hasFocus: true}
	o.Config.Rules, o.Config.Machine = h.rules, d.machine
	o.Platform = cmp.Or(o.Platform, platform.Desktop())
	st := store.Open(cmp.Or(o.ConfigDir, h.TempDir()))
	saved(&st.Settings)
	d.app = newApp(o, st, d, &d.printed)
	d.discover = func() join.Finder { return h }
	d.reveal = func(*missions.Folder) error { return errors.New("no file manager") }
	d.inspect = func(context.Context, string) (net.Status, error) { return net.Status{}, errors.New("no status") }
	d.handed = make(chan share.File, 1000)
	d.saves.Save = func(f share.File) (string, error) {
		d.handed <- f
		return "Saved " + f.Name, nil
	}
	d.art.NoPictures = true
	d.start()
	h.desks = append(h.desks, d)
	h.wait(time.Second / 2)
	return d
}

// Read makes every key press last for less than a frame.
func (d *desk) Read(s *input.Snapshot) {
	*s = d.devices
	d.devices = input.Snapshot{Pads: d.devices.Pads}
}

func (*desk) KeyName(ebiten.Key) string { return "" }

func (d *desk) press(keys ...ebiten.Key) {
	for _, key := range keys {
		d.devices.Keys[key] = input.Switch{Down: true, Pressed: true}
		d.house.wait(5 * frameTime)
	}
}

func (d *desk) pressPad(button input.Button) {
	for _, buttons := range []uint32{0, 1 << button, 0} {
		d.devices.Pads = []input.PadState{{ID: 1, Model: "pad", Buttons: buttons}}
		d.house.wait(3 * frameTime)
	}
}

func (d *desk) write(text string) {
	d.devices.Typed = []rune(text)
	d.house.wait(frameTime)
}

// offers tabs through the screen, and reports whether it came to a widget with that ID.
func (d *desk) offers(id ui.ID) bool {
	for range 48 {
		if d.kit.Focus().ID() == id {
			return true
		}
		d.devices.Keys[ebiten.KeyTab] = input.Switch{Down: true, Pressed: true}
		d.house.wait(2 * frameTime)
	}
	return false
}

func (d *desk) goTo(id ui.ID) {
	d.house.Helper()
	require.True(d.house, d.offers(id), "%T has no %q", d.screens.Top(), id)
}

func (d *desk) choose(ids ...ui.ID) {
	d.house.Helper()
	for _, id := range ids {
		d.goTo(id)
		d.press(ebiten.KeyEnter)
	}
}

func (d *desk) dialog() *screen.Dialog {
	d.house.Helper()
	require.IsType(d.house, &screen.Dialog{}, d.screens.Top())
	return d.screens.Top().(*screen.Dialog)
}

func (d *desk) inStage(s match.Stage) func() bool {
	return func() bool { return d.game != nil && d.game.stage == s }
}

func (d *desk) session() *net.Session     { return d.game.match.Session }
func (d *desk) players() []*player.Player { return d.game.match.Flight.Players() }
func (d *desk) result() *match.Result     { return d.game.match.Result() }

// advances reports whether the battle moves on in the next second.
func (d *desk) advances() bool {
	d.house.wait(time.Second / 2)
	before := d.session().Confirmed().Tick
	d.house.wait(time.Second)
	return d.session().Confirmed().Tick > before
}

var practice = net.ServerConfig{Setup: world.Setup{Difficulty: world.Practice, Seed: 1}}

// lobbyOfTwo returns a host and a guest who have met in the lobby.
func (h *house) lobbyOfTwo() (host, guest *desk) {
	host = h.desk("Ada", Options{Start: Host, Server: practice})
	guest = h.desk("Bo", Options{Start: Join, Address: host.machine.IP()})
	h.until("the lobby", 3*time.Second, guest.inStage(match.InLobby))
	return host, guest
}

func (h *house) battleOfTwo() (host, guest *desk) {
	host, guest = h.lobbyOfTwo()
	guest.choose("launch")
	host.choose("launch")
	h.until("the launch", 2*time.Second, guest.inStage(match.InBattle))
	return host, guest
}
