package viewer

import "wingmates/game/internal/ui"

// Filming stands over the picture while a GIF is taken.
type Filming struct {
	Progress func() (share float64, done bool)
	Closed   func() // however it leaves the stack
}

// Update implements ui.Screen.
func (f *Filming) Update(k *ui.Kit) (done bool) {
	share, done := f.Progress()
	box := ui.Box((ui.Width-520)/2, ui.Height-108, 520, 84)
	k.Panel(box)
	inside := box.Inset(20)
	cancel := inside.CutRight(120)
	k.Text("Taking the GIF…", inside.X+4, inside.Y+12, ui.Body)
	track := ui.Box(inside.X+4, inside.Bottom()-12, inside.W-16, 8)
	k.Round(track, 4, ui.Ink)
	k.Round(ui.Box(track.X, track.Y, track.W*share, track.H), 4, ui.Sky)
	return k.CancelButton(cancel, "Cancel") || done
}

// Close implements screen.Closer.
func (f *Filming) Close() { f.Closed() }
