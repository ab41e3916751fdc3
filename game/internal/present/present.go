// Package present gets each frame onto the window. Ebitengine has a game draw on an image, and then
// copies that to the screen. With software GL the copy takes a sixth of a busy frame, so with
// OpenGL and WebGL the frame is drawn on the screen itself.
package present

import (
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"wingmates/game/internal/ui"
)

// Presenter has the two drawing methods of an ebiten.Game.
type Presenter struct {
	Paint func(picture *ebiten.Image) // covers all of it

	putOff bool // this frame has yet to be painted

	// These are kept here, or each frame would allocate them.
	copying ebiten.DrawImageOptions
	engine  ebiten.DebugInfo
}

// Draw paints the frame, or leaves that to DrawFinalScreen.
func (p *Presenter) Draw(frame *ebiten.Image) {
	ebiten.ReadDebugInfo(&p.engine)
	// Metal clears the screen whenever an upload interrupts the drawing.
	p.putOff = p.engine.GraphicsLibrary == ebiten.GraphicsLibraryOpenGL && clipsEitherWayUp(frame.Bounds())
	if !p.putOff {
		p.Paint(frame)
		return
	}
	// Ebitengine shows no frame that is untouched.
	corner := frame.RecyclableSubImage(image.Rect(0, 0, 1, 1))
	corner.Fill(color.Black)
	corner.Recycle()
}

// clipsEitherWayUp reports whether the field has equal margins above and below. OpenGL clips the screen from the bottom up.
func clipsEitherWayUp(bounds image.Rectangle) bool {
	field := ui.Letterbox(bounds.Dx(), bounds.Dy())
	return field.Min.Y == bounds.Dy()-field.Max.Y
}

// DrawFinalScreen shows the frame.
func (p *Presenter) DrawFinalScreen(target ebiten.FinalScreen, frame *ebiten.Image, place ebiten.GeoM) {
	if p.putOff {
		if screen, isImage := target.(*ebiten.Image); isImage && screen.Bounds() == frame.Bounds() {
			p.Paint(screen)
			return
		}
		p.Paint(frame)
	}
	p.copying = ebiten.DrawImageOptions{GeoM: place, Blend: ebiten.BlendCopy} // the default would blend it
	target.DrawImage(frame, &p.copying)
}
