// Package netstatus shows the state of the link: a warning when it is in trouble, and the F3 panel.
package netstatus

import (
	"fmt"
	"time"

	"wingmates/game/internal/ui"
	"wingmates/game/internal/words"
	"wingmates/net"
)

const (
	graphSamples  = 100
	graphInterval = 100 * time.Millisecond
	graphFloor    = 50 * time.Millisecond // the least that the graph's height stands for
)

// Figures is the recent history of the link, for the F3 panel.
type Figures struct {
	samples [graphSamples]net.Stats
	next    int
	due     time.Time
}

// Sample adds to the history. Call it in every frame.
func (f *Figures) Sample(s net.Stats, now time.Time) {
	if !now.Before(f.due) {
		f.samples[f.next], f.next, f.due = s, (f.next+1)%graphSamples, now.Add(graphInterval)
	}
}

// Troubled reports a stalled or lost link.
func Troubled(s *net.Session) bool {
	return s.State() == net.Reconnecting || s.Stats().Stalled && !s.Room().Paused && !s.Hosting()
}

// Trouble shows a stalled or lost link, over whatever screen is on top.
func Trouble(k *ui.Kit, s *net.Session) {
	var text string
	switch {
	case !Troubled(s):
		return
	case s.State() == net.Reconnecting && s.Watching():
		text = fmt.Sprintf("Reconnecting… for %d s more", words.Seconds(s.SeatHeldFor()))
	case s.State() == net.Reconnecting:
		text = fmt.Sprintf("Reconnecting… your seat is held for %d s", words.Seconds(s.SeatHeldFor()))
	default:
		text = "Lag: waiting for the server"
	}
	style := ui.Body.Sized(17)
	width := k.Width(text, style) + 62
	r := ui.Box((ui.Width-width)/2, 58, width, 30)
	k.Round(r, 10, ui.Fade(ui.Ink, 0.85))
	k.Outline(r, 10, 2, ui.Danger)
	k.Icon(ui.Warning, r.X+24, r.CenterY(), 18, ui.Danger)
	k.Text(text, r.X+44, r.CenterY(), style)
}

// Draw shows the panel.
func (f *Figures) Draw(k *ui.Kit, s net.Stats) {
	r := ui.Box(ui.Width-256, 120, 240, 232)
	k.Round(r, ui.Radius, ui.Fade(ui.Ink, 0.78))
	r = r.Inset(12)
	for _, row := range [...][2]string{
		{"Round trip", words.Ping(s.RoundTrip)},
		{"Loss", fmt.Sprintf("%.1f%%", 100*s.Loss)},
		{"Ticks predicted", fmt.Sprint(s.Predicted)},
		{"Compensation", fmt.Sprintf("%.3f", s.Compensation)},
		{"Bytes/s up, down", fmt.Sprintf("%d, %d", s.BytesUp, s.BytesDown)},
		{"Resyncs", fmt.Sprint(s.Resyncs)},
		{"Transport", fmt.Sprint(s.Transport)},
	} {
		y := r.CutTop(12).CenterY()
		k.Text(row[0], r.X, y, ui.Small.Sized(14))
		k.Text(row[1], r.Right(), y, ui.Small.Sized(14).In(ui.Cream).Aligned(ui.Right))
	}
	f.graph(k, r)
}

// graph draws the round trip of the last ten seconds, in red where the link had stalled.
func (f *Figures) graph(k *ui.Kit, r ui.Rect) {
	top := graphFloor
	for _, s := range f.samples {
		top = max(top, s.RoundTrip+s.RoundTrip/4)
	}
	k.Fill(r, ui.Fade(ui.Steel, 0.45))
	width := r.W / graphSamples
	for i := range graphSamples {
		s := f.samples[(f.next+i)%graphSamples]
		height, tint := max(1, r.H*float64(s.RoundTrip)/float64(top)), ui.Sky
		if s.Stalled {
			height, tint = r.H, ui.Danger
		}
		k.Fill(ui.Box(r.X+float64(i)*width, r.Bottom()-height, width, height), tint)
	}
	k.Text(words.Ping(top), r.X+4, r.Y+10, ui.Small.Sized(14).Shadowed())
}
