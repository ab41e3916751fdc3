package play

import (
	"slices"

	"wingmates/game/internal/match"
	"wingmates/game/internal/missions"
	"wingmates/game/internal/modes"
	"wingmates/game/internal/screen"
	"wingmates/game/internal/screen/cards"
	"wingmates/game/internal/ui"
	"wingmates/game/internal/words"
	"wingmates/world"
)

// ownPrefix tells the file of a player's own mission from a built-in one's id, in the settings.
const ownPrefix = "missions/"

// Files is what can be done here with the player's own missions. The rest is nil.
type Files struct {
	New, OpenFolder func()
	Workshop        func(file string)
	Remove          func(missions.Entry)
}

// own is the list of the player's own missions.
type own struct {
	listed bool           // in place of a mode's
	entry  missions.Entry // that is chosen, as of this frame
	reveal bool           // the list is yet to scroll to it

	list, problems ui.Scroll
}

// ShowOwn lists the player's own missions, and chooses that file, or else the first.
func (s *Screen) ShowOwn(file string) {
	if s.mission == nil {
		s.begin()
	}
	s.daily, s.mode, s.bots = false, world.Coop, 0
	s.own = own{listed: true, entry: missions.Entry{File: file}, reveal: true}
	s.followFolder()
}

// followFolder keeps the choice up with its file, which may be edited or removed at any time.
func (s *Screen) followFolder() {
	folder := s.Profile.Missions
	entry, there := folder.Entry(s.own.entry.File)
	switch {
	case there:
	case !folder.Ready():
		return
	case len(folder.Entries()) > 0:
		entry = folder.Entries()[0]
	}
	s.chooseOwn(entry)
}

func (s *Screen) chooseOwn(e missions.Entry) {
	s.own.entry = e
	if e.Mission != nil && !slices.Contains(e.Mission.Modes, s.mode) {
		s.setOwnMode(e.Mission.Modes[0])
	}
}

func (s *Screen) setOwnMode(mode world.Mode) {
	if mode.Versus() != s.mode.Versus() {
		s.bots = match.Opponents(mode)
	}
	s.mode = mode
}

func (s *Screen) ownMissions(k *ui.Kit, r ui.Rect) {
	const height = 56
	s.followFolder()
	folder := s.Profile.Missions
	if s.Files.New != nil {
		buttons := r.Row()
		if k.Button(buttons.Column(0, 2), "new-mission", "New mission") {
			s.Files.New()
		}
		if k.Button(buttons.Column(1, 2), "open-folder", "Open folder") {
			s.Files.OpenFolder()
		}
	}
	if trouble, style := folder.Trouble(), cards.Note.In(ui.Danger); trouble != "" {
		k.Paragraph(trouble, r.CutBottom(k.ParagraphHeight(trouble, r.W, style)), style)
	}
	if !folder.Ready() {
		k.Spinner(r.CenterX(), r.CutBottom(ui.RowHeight).CenterY())
	}
	entries, beyond := folder.Entries(), 0.0
	k.List(r, &s.own.list, len(entries), height, func(i int, place ui.Rect) {
		s.ownRow(k, place, entries[i], place.Bottom() > r.Y && place.Y < r.Bottom())
		if s.own.reveal && entries[i].File == s.own.entry.File {
			beyond, s.own.reveal = max(0, place.Bottom()-r.Bottom()), !folder.Ready()
		}
	})
	s.own.list.By(beyond)
}

func (s *Screen) ownRow(k *ui.Kit, r ui.Rect, e missions.Entry, inSight bool) {
	state := k.Area(r, ownID.For(e.File))
	if state.Chosen {
		s.chooseOwn(e)
		if e.Mission != nil {
			k.SetFocus(ui.FocusOn(launchID))
		}
	}
	if !inSight {
		return
	}
	note, icon, tint := e.File, ui.Pennant, ui.Brass
	if e.Mission == nil {
		note, icon, tint = e.Problems[0], ui.Warning, ui.Danger
	}
	row{name: e.Name(), note: note, focused: state.Focused, chosen: e.File == s.own.entry.File}.show(k, r)
	k.Icon(icon, r.X+31, r.CenterY(), 22, tint)
}

// ownTerms shows the chosen mission's terms, or why it cannot be flown, and what else can be done with it.
func (s *Screen) ownTerms(k *ui.Kit, r ui.Rect) {
	e := s.own.entry
	switch {
	case e.Mission == nil && e.Problems == nil:
		s.noMissions(k, r)
		return
	case s.Files.Workshop != nil && e.Editable():
		if k.Button(r.CutBottom(ui.RowHeight), "workshop", "Open in the workshop") {
			s.Files.Workshop(e.File)
		}
	case s.Files.Remove != nil:
		if k.Button(r.CutBottom(ui.RowHeight), "remove", "Remove this mission") {
			s.Files.Remove(e)
		}
	}
	if e.Mission == nil {
		k.Well(r)
		r = r.Inset(12)
		k.Text(e.File, r.X, r.CutTop(24).CenterY(), ui.Body.Bolder().Within(r.W))
		k.Text("CANNOT BE FLOWN", r.X, r.CutTop(16).CenterY(), cards.Caption.In(ui.Danger))
		cards.Findings{Lines: e.Problems, Tint: ui.Danger}.Show(k, r, &s.own.problems)
		return
	}
	if all := e.Mission.Modes; len(all) > 1 {
		s.setOwnMode(screen.Cycle(all, s.mode, k.Stepper(r.CutBottom(ui.RowHeight), "own-mode", "Mode", modes.Of(s.mode).NameFor(true))))
	}
	s.terms(k, r)
}

func (s *Screen) noMissions(k *ui.Kit, r ui.Rect) {
	k.Well(r)
	if !s.Profile.Missions.Ready() {
		return
	}
	r = r.Inset(18)
	k.Text("No missions yet", r.X, r.CutTop(40).CenterY(), ui.Heading.Sized(28))
	text := "Drop a mission's file on this window to add it. After you have flown a friend's, choose \"" + words.KeepMission + "\"."
	if s.Files.New != nil {
		text = "New mission writes one for you to change, and opens it in the workshop.\n\n" + text +
			"\n\nThey are kept in " + s.Profile.Missions.Path("")
	}
	k.Paragraph(text, r, cards.Plain.InEnglish())
}
