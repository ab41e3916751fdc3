package cards

import (
	"strings"

	"wingmates/game/internal/modes"
	"wingmates/game/internal/screen/art"
	"wingmates/game/internal/store"
	"wingmates/game/internal/ui"
	"wingmates/game/internal/words"
	"wingmates/world"
)

const (
	margin       = 12
	leastPicture = 60 // high enough for the name
	recordHeight = 24
)

// Briefing shows a match before it is flown: where it is, what to aim for, and this player's best.
type Briefing struct {
	Art   *art.Art
	Store *store.Store

	Setup world.Setup // its Mission is nil if only the host has the file
	Name  string
	Team  int // how many will fly, which picks the board
}

// Show fits the briefing into r. Where room is short, the picture shrinks and then the blurb goes.
func (b Briefing) Show(k *ui.Kit, r ui.Rect) {
	k.Well(r)
	if b.Setup.Mission == nil {
		Banner(k, b.Art, r.CutTop(r.W/art.PostcardAspect), "", b.Name, ui.Heading.Sized(28))
		k.Paragraph("A mission of the host's own, which has its own high scores and earns no stars.", r.Inset(margin), Plain)
		return
	}
	width, record := r.W-2*margin, b.record()
	heading, aims := b.aims()
	room := r.H - margin - ui.Gap
	if record != "" {
		room -= recordHeight + ui.Gap
	}
	if len(aims) > 0 {
		room -= Caption.LineHeight() + ui.Gap
	}
	for _, aim := range aims {
		room -= aim.height(k, width) + ui.Gap
	}
	blurb := b.blurb()
	if height := k.ParagraphHeight(blurb, width, Note) + ui.Gap; room-height >= leastPicture {
		room -= height
	} else {
		blurb = ""
	}

	picture := r.CutTop(min(max(room, leastPicture), r.W/art.PostcardAspect))
	spare := min(max(0, room-picture.H)/float64(len(aims)+1), ui.Gap) // loosens the lines
	Banner(k, b.Art, picture, b.Setup.Mission.Postcard, b.title(), ui.Heading.Sized(28))
	Grade(k, picture, b.feat().Grade)
	r = ui.Box(r.X+margin, r.Y, width, r.H-ui.Gap)
	if blurb != "" {
		r.CutTop(k.Paragraph(blurb, r, Note))
	}
	r.Y += spare
	r.H -= spare
	if len(aims) > 0 {
		k.Text(heading, r.X, r.CutTop(Caption.LineHeight()).CenterY()+2, Caption.Within(r.W))
	}
	for _, aim := range aims {
		aim.show(k, r.CutTop(aim.height(k, width)+spare))
	}
	if record != "" {
		line := r.CutBottom(recordHeight)
		k.Fill(ui.Box(line.X, line.Y-4, line.W, 1), ui.Steel)
		k.Text(record, line.X, line.CenterY()+2, Plain.In(ui.Gold).Within(line.W))
	}
}

func (b Briefing) title() string {
	if b.Setup.Daily != 0 {
		return words.DailyRun
	}
	return b.Setup.Mission.Name
}

func (b Briefing) blurb() string {
	if b.Setup.Daily != 0 {
		return "Everybody flies the same waves today. A new run begins at midnight UTC."
	}
	return b.Setup.Mission.Blurb
}

// aims lists the daily run's twists, a campaign mission's objectives, or what another mode is about.
func (b Briefing) aims() (heading string, aims []aim) {
	if b.Setup.Daily != 0 {
		for _, twist := range b.Setup.Twists() {
			aims = append(aims, aim{icon: ui.Diamond, tint: ui.Sky, name: twist.Name, text: twist.Blurb})
		}
		return "TWISTS OF " + strings.ToUpper(words.Date(b.Setup.Daily)), aims
	}
	if mode := modes.Of(b.Setup.Mode); !mode.Campaign {
		return strings.ToUpper(mode.Name), []aim{{icon: ui.Diamond, tint: ui.Sky, text: mode.Blurb}}
	}
	if b.own() {
		for _, goal := range b.Setup.Mission.Goals(b.Setup.Difficulty) {
			aims = append(aims, aim{icon: ui.Diamond, tint: ui.Sky, text: goal.Text})
		}
		return "OBJECTIVES", aims
	}
	for i, goal := range b.Setup.Mission.Goals(b.Setup.Difficulty) {
		hardest, met := b.Store.Met(b.Setup.Mission.ID, i)
		objective := aim{icon: ui.Star, tint: StarTint(met), text: goal.Text}
		if met {
			objective.aside = words.Difficulty(hardest).Name
		}
		aims = append(aims, objective)
	}
	if b.Setup.Difficulty == world.Practice {
		return "PRACTICE EARNS NO STARS", aims
	}
	return "OBJECTIVES: A STAR FOR EACH", aims
}

func (b Briefing) own() bool { return b.Setup.Mission.Source != nil }

func (b Briefing) feat() store.Feat {
	if b.own() {
		return store.Feat{} // it may share its id with a built-in mission
	}
	return b.Store.Feat(b.Setup.Mission.ID, b.Setup.Difficulty)
}

// record words the best so far, where one is kept.
func (b Briefing) record() string {
	if !modes.Of(b.Setup.Mode).HighScores || b.Setup.Difficulty == world.Practice {
		return ""
	}
	var score, fastest string
	if best := b.Store.Best(store.BoardOf(b.Setup, b.Team)); len(best) > 0 {
		score = ui.Grouped(best[0].Points)
	}
	if took := b.feat().Time; took > 0 {
		fastest = words.Minutes(took)
	}
	label := "Best on " + words.Difficulty(b.Setup.Difficulty).Name
	if b.Setup.Daily != 0 {
		label = "Today's best"
	}
	if score == "" && fastest == "" {
		return label + ": none yet"
	}
	return label + ": " + words.Details(score, fastest)
}
