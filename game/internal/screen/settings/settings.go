// Package settings is the Settings screen.
//
// The screen changes the store's settings and the live bindings as the player works it. Whoever
// shows it applies volumes and display options from the settings in every frame.
package settings

import (
	"fmt"
	"time"

	"wingmates/game/internal/profile"
	"wingmates/game/internal/store"
	"wingmates/game/internal/ui"
	"wingmates/input"
)

const (
	windowWidth, windowHeight = 980, 680

	// saveDelay keeps a dragged slider or a typed name from writing the file in every frame.
	saveDelay = 400 * time.Millisecond

	generalPage = -1 // the other pages are the seats
)

// Screen is the Settings screen: a general page, and a page of controls for each seat.
type Screen struct {
	NoFullscreen bool // the platform has none to offer

	store    *store.Store
	controls *input.Controls

	page   int
	nick   ui.Field
	dialog dialog   // nil when none is open
	opener ui.Focus // the widget that opened the dialog
	// refocus moves the focus at the start of the next frame, once the new dialog's widgets exist.
	refocus bool
	note    string // what the last dialog did

	unsaved   bool
	changedAt time.Duration
}

// dialog is a question over the screen. It returns the dialog to show next: itself, another or nil.
type dialog interface {
	update(s *Screen, k *ui.Kit) dialog
}

// New returns the screen, open at its general page.
func New(st *store.Store, controls *input.Controls) *Screen {
	return &Screen{
		store: st, controls: controls, page: generalPage,
		nick: ui.Field{Text: st.Settings.Nick, Placeholder: profile.DefaultNick, Limit: profile.NickLength},
	}
}

// Update implements ui.Screen.
func (s *Screen) Update(k *ui.Kit) (done bool) {
	asking := s.dialog
	if s.refocus {
		s.refocus = false
		k.SetFocus(s.firstFocus())
	}
	k.Disable(asking != nil)
	inside := k.Window(ui.Centered(windowWidth, windowHeight), "SETTINGS")
	s.tabs(k, inside.CutTop(40))
	inside.CutTop(2)
	footer := inside.CutBottom(ui.RowHeight)
	if s.page == generalPage {
		s.general(k, inside)
	} else {
		s.controlsPage(k, inside, footer)
	}
	if asking != nil {
		k.Button(footer.CutRight(180), ui.BackID, "Back")
		k.Disable(false)
		k.Fill(ui.Box(0, 0, ui.Width, ui.Height), ui.Fade(ui.Ink, 0.6))
		s.show(k, asking.update(s, k))
	} else {
		done = k.BackButton(footer.CutRight(180), "Back")
	}
	if s.unsaved && (done || k.Clock()-s.changedAt >= saveDelay) {
		s.store.Save()
		s.unsaved = false
	}
	return done
}

func (s *Screen) tabs(k *ui.Kit, row ui.Rect) {
	for page := generalPage; page < input.Seats; page++ {
		id, label, tab := ui.ID("general"), "General", row.Column(page+1, input.Seats+1)
		if page != generalPage {
			id, label = ui.ID("player").Nth(page+1), fmt.Sprintf("Player %d", page+1)
		}
		state := k.Area(tab, id)
		if state.Chosen {
			s.page, s.note = page, ""
		}
		k.Plate(tab, state)
		text := ui.Body.Bolder().Aligned(ui.Center).In(ui.Muted)
		if page == s.page {
			text = text.In(ui.Gold)
			k.Round(ui.Box(tab.X+14, tab.Bottom()-7, tab.W-28, 3), 1.5, ui.Gold)
		}
		k.Text(label, tab.CenterX(), tab.CenterY()-1, text)
	}
}

// show opens, replaces or closes the dialog.
func (s *Screen) show(k *ui.Kit, next dialog) {
	if next == s.dialog {
		return
	}
	if s.dialog == nil {
		s.opener, s.note = k.Focus(), ""
	}
	s.dialog = next
	s.controls.NewScreen()
	k.Ignore()
	s.refocus = true
}

func (s *Screen) firstFocus() ui.Focus {
	if s.dialog != nil {
		return ui.Focus{}
	}
	return s.opener
}

// changed notes a change of the settings, to be saved shortly.
func (s *Screen) changed(k *ui.Kit, did bool) {
	if did {
		s.unsaved, s.changedAt = true, k.Clock()
	}
}

// rebind puts new bindings into force.
func (s *Screen) rebind(k *ui.Kit, b input.Bindings) {
	s.store.Settings.Bindings, s.controls.Bindings = b, b
	s.changed(k, true)
}

// explain writes a short paragraph, centred between the top and the bottom of r.
func explain(k *ui.Kit, r ui.Rect, text string, style ui.Style) {
	k.Paragraph(text, r.Moved(0, (r.H-k.ParagraphHeight(text, r.W, style))/2), style)
}
