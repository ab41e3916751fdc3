package scene

import (
	"context"
	"image"
	"image/color"
	"math"
	"sync"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wingmates/game/internal/present"
	"wingmates/game/internal/screen/art"
	"wingmates/game/internal/screen/touch"
	"wingmates/game/internal/ui"
	"wingmates/game/internal/viewport"
)

// systemBars is the height that a title bar and a task bar take from a monitor.
const systemBars = 80

// window is the app as Ebitengine sees it. It runs one Update for each Draw, at whatever rate
// the display has: the session, not the frame, keeps the game's time.
type window struct {
	ctx        context.Context
	app        *app
	screen     image.Rectangle
	touch      touch.Overlay
	presenter  present.Presenter
	opened     bool
	fullscreen fullscreen
	lastFrame  time.Time
	turn       sync.Mutex // held by a frame, or by what stands in for one
}

func newWindow(ctx context.Context, a *app) *window {
	present.ReturnFreedTextures()
	present.PlainCanvas()
	ebiten.SetWindowTitle("Wingmates")
	ebiten.SetWindowIcon(art.WindowIcons())
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowSizeLimits(ui.Width/4, ui.Height/4, -1, -1)
	ebiten.SetWindowClosingHandled(true)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	ebiten.SetScreenClearedEveryFrame(false)
	if monitor := ebiten.Monitor(); monitor != nil {
		ebiten.SetWindowSize(windowSize(monitor.Size()))
	}
	if !a.options.Platform.CanKeepFullscreen {
		a.store.Settings.Fullscreen = false
	}
	a.inbox.Intercept()
	w := &window{ctx: ctx, app: a}
	w.presenter.Paint = w.paint
	w.fullscreen = fullscreen{is: ebiten.IsFullscreen, set: setFullscreen, save: a.store.Save}
	if a.store.Settings.Fullscreen {
		setFullscreen(true) // now, so that the window opens that way
	}
	return w
}

// windowSize returns the field's own size, or the most of it that fits on a small monitor.
func windowSize(monitorWidth, monitorHeight int) (width, height int) {
	if monitorHeight <= 2*systemBars {
		return ui.Width, ui.Height
	}
	fit := ui.Letterbox(min(monitorWidth, ui.Width), min(monitorHeight-systemBars, ui.Height))
	return fit.Dx(), fit.Dy()
}

func (w *window) Update() error {
	w.turn.Lock()
	defer w.turn.Unlock()
	w.lastFrame = nextFrame(w.lastFrame, w.app.options.Platform.PacesFrames)
	if !w.opened {
		w.opened = true
		w.app.now = w.lastFrame
		w.app.start()
	}
	if ebiten.IsWindowBeingClosed() {
		w.app.askToQuit()
	}
	w.app.inbox.Add(ebiten.DroppedFiles())
	w.app.update(w.lastFrame, w.screen, ebiten.IsFocused())
	w.fullscreen.follow(&w.app.store.Settings.Fullscreen, w.lastFrame)
	if w.app.quitting || w.ctx.Err() != nil {
		// Goodbyes go first: closing the window can take a while.
		w.app.close()
		return ebiten.Termination
	}
	return nil
}

func (w *window) Draw(frame *ebiten.Image) { w.presenter.Draw(frame) }

func (w *window) paint(display *ebiten.Image) {
	w.turn.Lock()
	defer w.turn.Unlock()
	w.app.viewport.Draw(display, w.drawPicture)
}

func (w *window) drawPicture(target *ebiten.Image) {
	area := ui.Letterbox(target.Bounds().Dx(), target.Bounds().Dy())
	paintMargins(target, area)
	field := target.RecyclableSubImage(area)
	w.app.draw(field)
	field.Recycle()
	w.touch.OnlyPause = w.app.watching()
	w.touch.Draw(target, w.app.controls)
}

// paintMargins blacks out what the field does not cover. Clearing the whole screen instead would
// cost a software renderer a full pass.
func paintMargins(target *ebiten.Image, field image.Rectangle) {
	all := target.Bounds()
	for _, margin := range [...]image.Rectangle{
		image.Rect(0, 0, all.Max.X, field.Min.Y), image.Rect(0, field.Max.Y, all.Max.X, all.Max.Y),
		image.Rect(0, 0, field.Min.X, all.Max.Y), image.Rect(field.Max.X, 0, all.Max.X, all.Max.Y),
	} {
		if !margin.Empty() {
			part := target.RecyclableSubImage(margin)
			part.Fill(color.Black)
			part.Recycle()
		}
	}
}

func (w *window) DrawFinalScreen(target ebiten.FinalScreen, frame *ebiten.Image, place ebiten.GeoM) {
	w.presenter.DrawFinalScreen(target, frame, place)
}

// LayoutF asks for the window's real pixels, which is what keeps text sharp.
func (w *window) LayoutF(width, height float64) (float64, float64) {
	scale := 1.0
	if monitor := ebiten.Monitor(); monitor != nil {
		scale = monitor.DeviceScaleFactor()
	}
	turned := w.app.options.Platform.TouchFirst && viewport.UprightPhone(width, height)
	width, height = max(1, math.Round(width*scale)), max(1, math.Round(height*scale))
	w.screen = w.app.viewport.Fit(int(width), int(height), turned)
	return width, height
}

// Layout is required, but Ebitengine calls LayoutF in its place.
func (w *window) Layout(width, height int) (int, int) { return width, height }
