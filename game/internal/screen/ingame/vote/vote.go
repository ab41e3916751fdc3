// Package vote is the ballot for the next mission, which the results show.
package vote

import (
	"fmt"
	"strconv"

	"wingmates/game/internal/match"
	"wingmates/game/internal/screen/art"
	"wingmates/game/internal/ui"
	"wingmates/game/internal/words"
	"wingmates/net"
)

// Ballot lists the missions on offer, with a mark in each voter's colour.
type Ballot struct {
	Session *net.Session
	Roster  match.Roster
	Offers  match.Offers
	Art     *art.Art

	list ui.Scroll
}

// Show shows the ballot.
func (b *Ballot) Show(k *ui.Kit, r ui.Rect) {
	const mostMarks = 5
	title := r.CutTop(40)
	k.Text("VOTE", title.X+4, title.CenterY(), ui.Heading)
	k.Text(fmt.Sprintf("%d s", words.Seconds(b.Session.Countdown())), title.Right()-4, title.CenterY(), ui.Heading.In(ui.Sky).Aligned(ui.Right))
	what := "Choose the next mission. A tie is drawn by lot."
	if b.Session.Watching() {
		what = "The pilots choose the next mission."
	}
	k.Text(what, r.X+4, r.CutTop(18).CenterY()-2, ui.Small.Sized(17).Within(r.W))
	callOff := r.CutBottom(ui.RowHeight)
	offers := b.Offers.Missions(b.Session.Room().Choice.Mode)
	k.List(r, &b.list, len(offers), ui.RowHeight, func(i int, row ui.Rect) {
		state := k.Area(row, ui.ID("vote").For(offers[i]))
		if state.Chosen && !b.Session.Watching() {
			b.Session.Vote(offers[i])
		}
		k.Plate(row, state)
		if b.Roster.Self().Vote == offers[i] {
			k.Icon(ui.Check, row.X+22, row.CenterY(), 18, ui.Good)
		}
		k.Text(b.Offers.Name(offers[i]), row.X+42, row.CenterY(), ui.Body.Bolder().Within(row.W-180))
		votes := 0
		for _, member := range b.Session.Room().Members {
			if member.Vote != offers[i] {
				continue
			}
			votes++
			if votes <= mostMarks {
				livery := b.Roster.MemberLivery(member.ID)
				k.Icon(ui.Plane, row.Right()-34-19*float64(votes), row.CenterY(), 18, b.Art.Color(livery.Slot, livery.Team))
			}
		}
		k.Text(strconv.Itoa(votes), row.Right()-14, row.CenterY(), ui.Body.In(ui.Gold).Aligned(ui.Right))
	})
	if b.Session.Leads() && k.Button(callOff, "call-off", "Call off the vote") {
		b.Session.ToLobby()
	}
}
