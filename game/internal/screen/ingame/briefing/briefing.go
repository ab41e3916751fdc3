// Package briefing is the page that tells the story over the campaign's chart: before a mission,
// and at the close of an act.
package briefing

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"wingmates/game/internal/catalog"
	"wingmates/game/internal/screen/art"
	"wingmates/game/internal/screen/cards"
	"wingmates/game/internal/ui"
	"wingmates/world"
)

const (
	panelWidth = 440
	margin     = 26
	// eastOfChart is where missions begin that the panel would cover, if it stood on the right.
	eastOfChart = 720 * world.Unit
	// deafTime keeps the second half of a double press from turning the page unseen.
	deafTime = 300 * time.Millisecond
)

var closeOfActOne = []world.Line{
	{Say: "The forge is cold. From Port Aster to Karsk, the Armada's lamps go out, and the bells ring all night."},
	{Who: "chief", Say: "Nobody built that Sovereign to win. It was built to keep us busy."},
	{Who: "sparks", Say: "Three weather stations have gone quiet. The last one reported snow. In June."},
	{Who: "captain", Say: "Finished with iron, the voice said. Tomorrow we learn what comes after iron."},
}

// Screen is one page. Any press that confirms or goes back turns it, and so does a tap anywhere.
type Screen struct {
	Art     *art.Art
	Catalog catalog.Catalog
	Over    func() bool // reports that it must make way at once; may be nil

	next                     *world.Mission
	caption, heading, action string
	lines                    []world.Line
	age                      time.Duration
}

// Before makes the page a mission's briefing.
func (s *Screen) Before(m *world.Mission) *Screen {
	s.next, s.heading, s.action, s.lines = m, m.Name, "Take off", m.Briefing
	if act := s.Catalog.ActOf(m); act >= 0 {
		s.caption = fmt.Sprintf("%s  ·  Mission %d", s.Catalog.Acts()[act].Name, slices.Index(s.Catalog.Campaign(), m)+1)
	}
	return s
}

// Again is like Before, for a mission that is under way.
func (s *Screen) Again(m *world.Mission) *Screen {
	s.Before(m).action = "Back"
	return s
}

// After makes the page the close of the first act, which ends with that mission.
func (s *Screen) After(m *world.Mission) *Screen {
	s.next, s.caption, s.heading, s.action, s.lines = m, "End of act one", "One Quiet Night", "Continue", closeOfActOne
	return s
}

// Mission returns the mission that the chart leads to.
func (s *Screen) Mission() *world.Mission { return s.next }

// Update implements ui.Screen.
func (s *Screen) Update(k *ui.Kit) (done bool) {
	s.age += k.Input().Elapsed
	if s.age < deafTime {
		k.Ignore()
	}
	k.Opacity = 1 // the battle is already there below
	cards.Chart{Art: s.Art, Catalog: s.Catalog, Next: s.next, Seconds: s.age.Seconds()}.Whole(k)
	panel := ui.Box(margin, margin, panelWidth, ui.Height-2*margin)
	if s.next.Map.X < eastOfChart {
		panel.X = ui.Width - margin - panelWidth
	}
	k.Panel(panel)
	r := panel.Inset(22)
	k.Text(strings.ToUpper(s.caption), r.X+2, r.CutTop(18).CenterY(), cards.Caption)
	k.Text(s.heading, r.X, r.CutTop(38).CenterY(), ui.Heading.Sized(36).Within(r.W))
	k.Fill(r.CutTop(1), ui.Fade(ui.Brass, 0.5))
	button := r.CutBottom(52)
	cards.Talk{Art: s.Art, Cast: s.next.Cast(), Lines: s.lines, Seconds: s.age.Seconds()}.Show(k, r)

	return k.Button(button, "turn", s.action) || k.Back() || k.Input().Pointer.Released || s.Over != nil && s.Over()
}
