package scene

import (
	"fmt"
	"strconv"

	"wingmates/game/internal/scene/words"
	"wingmates/game/internal/ui"
)

// vote shows the ballot for the next mission, with a mark in each voter's colour.
func (m *match) vote(k *ui.Kit, r ui.Rect, scroll *ui.Scroll) {
	const mostMarks = 5
	title := r.CutTop(40)
	k.Text("VOTE", title.X+4, title.CenterY(), ui.Heading)
	k.Text(fmt.Sprintf("%d s", words.Seconds(m.Countdown())), title.Right()-4, title.CenterY(), ui.Heading.In(ui.Sky).Aligned(ui.Right))
	k.Text("Choose the next mission. A tie is drawn by lot.", r.X+4, r.CutTop(18).CenterY()-2, ui.Small.Within(r.W))
	offers := m.offers(m.Room().Choice.Mode)
	k.List(r, scroll, len(offers), ui.RowHeight, func(i int, row ui.Rect) {
		state := k.Area(row, "vote "+offers[i])
		if state.Chosen {
			m.Vote(offers[i])
		}
		k.Plate(row, state)
		if m.self().Vote == offers[i] {
			k.Icon(ui.Check, row.X+22, row.CenterY(), 18, ui.Good)
		}
		k.Text(m.offerName(offers[i]), row.X+42, row.CenterY(), ui.Body.Bolder().Within(row.W-180))
		votes := 0
		for _, member := range m.Room().Members {
			if member.Vote != offers[i] {
				continue
			}
			if votes++; votes <= mostMarks {
				k.Icon(ui.Plane, row.Right()-34-19*float64(votes), row.CenterY(), 18, m.memberColor(member.ID))
			}
		}
		k.Text(strconv.Itoa(votes), row.Right()-14, row.CenterY(), ui.Body.In(ui.Gold).Aligned(ui.Right))
	})
}
