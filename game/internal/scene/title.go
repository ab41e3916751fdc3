package scene

import (
	"math"

	"wingmates/game/internal/options"
	"wingmates/game/internal/ui"
	"wingmates/net"
)

type titleScreen struct{ *app }

func (t *titleScreen) Update(k *ui.Kit) (done bool) {
	const width, buttonHeight = 300, 48
	bob := 4 * math.Sin(1.3*k.Clock().Seconds())
	k.Image(t.view.logo(), ui.Box(260, 40+bob, 760, 270), ui.White)

	entries := t.entries()
	panel := ui.Box((ui.Width-width)/2-22, 332, width+44, float64(len(entries))*(buttonHeight+ui.Gap)+36)
	k.Panel(panel)
	menu := panel.Inset(22)
	for _, entry := range entries {
		if k.Button(menu.CutTop(buttonHeight), entry.label) {
			entry.then()
		}
	}
	if t.cornerButton(k, ui.Box(ui.Width-184, ui.Height-60, 160, 38), "High scores") {
		t.push(newScoresScreen(t.app))
	}
	version := ui.Box(24, ui.Height-50, k.Width(net.Version, ui.Small)+24, 26)
	k.Round(version, 13, ui.Fade(ui.Ink, 0.6))
	k.Text(net.Version, version.CenterX(), version.CenterY(), ui.Small.In(ui.Cream).Aligned(ui.Center))
	if k.Back() && !inBrowser {
		k.SetFocus(ui.FocusOn("Quit"))
	}
	return false
}

func (t *titleScreen) cornerButton(k *ui.Kit, r ui.Rect, label string) bool {
	k.Outline(r.Inset(-2), ui.Radius+2, 2, ui.Brass)
	return k.Button(r, label)
}

func (t *titleScreen) entries() []answer {
	play := answer{"Play", func() { t.pushAt(newPlayScreen(t.app), "Launch") }}
	settings := answer{"Settings", t.openSettings}
	if inBrowser {
		// A page can reach only the server that it came from.
		return []answer{play, {"Join", func() { t.join(t.firstDestination()) }}, settings}
	}
	return []answer{
		play,
		{"Host", func() { t.withNick(t.openHostForm) }},
		{"Join", func() { t.withNick(func() { t.push(newJoinScreen(t.app)) }) }},
		settings,
		{"Quit", func() { t.quitting = true }},
	}
}

func (a *app) openSettings() { a.push(options.New(a.store, a.controls)) }
