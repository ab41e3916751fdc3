package pause

import (
	"wingmates/game/internal/match"
	"wingmates/game/internal/screen/ingame/hints"
	"wingmates/game/internal/ui"
	"wingmates/game/internal/words"
	"wingmates/input"
	"wingmates/net"
)

const (
	keyLineHeight = 29
	ownerWidth    = 80
)

// keyList is the controls of everybody at this machine.
type keyList struct {
	lines []keyLine
	width float64
}

type keyLine struct {
	owner    string
	controls hints.Line
}

func (s *Screen) keyLines() (lines []keyLine) {
	for seat := range net.MaxSeats {
		if s.Seats.Occupant(seat) == match.Person && !s.Session.Watching() {
			lines = append(lines, keyLine{words.Player(seat), hints.Flying(s.Controls.Seat(seat), s.Session.Room().Choice.Mode)})
		}
	}
	if first := s.Controls.Seat(0); first.Using() != input.Touch {
		shared := hints.Line{{Key: first.Label(input.OpenPause), Name: "Pause"}, {Key: first.Label(input.ListPlayers), Name: "Player list"}}
		if !s.Solo() {
			shared = append(shared, hints.Control{Key: first.Label(input.OpenChat), Name: "Chat"})
		}
		lines = append(lines, keyLine{controls: shared})
	}
	return lines
}

// KeyOwners names those whose controls are listed.
func (s *Screen) KeyOwners() (owners []string) {
	for _, line := range s.keyLines() {
		if line.owner != "" {
			owners = append(owners, line.owner)
		}
	}
	return owners
}

func (s *Screen) keyList(k *ui.Kit) keyList {
	list := keyList{lines: s.keyLines()}
	for _, line := range list.lines {
		list.width = max(list.width, ownerWidth+line.controls.Width(k))
	}
	return list
}

func (l keyList) height() float64 { return float64(len(l.lines)) * keyLineHeight }

func (l keyList) draw(k *ui.Kit, r ui.Rect) {
	x := r.CenterX() - l.width/2
	for i, line := range l.lines {
		y := r.Y + (float64(i)+0.5)*keyLineHeight + 4
		k.Text(line.owner, x, y, ui.Small)
		line.controls.Draw(k, x+ownerWidth, y)
	}
}
