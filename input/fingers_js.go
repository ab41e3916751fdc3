package input

import (
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"
)

// fingerReader reads the page's touches. It needs no lock: a page has one thread, and neither its
// listeners nor read ever wait.
type fingerReader struct{ log touchLog }

func newFingerReader() *fingerReader {
	r, page := &fingerReader{}, js.Global()
	onTouch("touchstart", r.log.land)
	onTouch("touchmove", r.log.move)
	onTouch("touchend", r.log.lift)
	onTouch("touchcancel", func(id int, _ Point) { r.log.cancel(id) })
	listen(page, "blur", func(js.Value) { r.log.cancelAll() })
	document := page.Get("document")
	listen(document, "visibilitychange", func(js.Value) {
		r.log.cancelAll()
		// Ebitengine lets go of keys only on a blur, and a phone may hide a page without one.
		if canvas := document.Call("querySelector", "canvas"); canvas.Truthy() {
			canvas.Call("dispatchEvent", page.Get("Event").New("blur"))
		}
	})
	return r
}

func (r *fingerReader) read(s *Snapshot) { r.log.read(s, ebiten.Monitor().DeviceScaleFactor()) }

func onTouch(event string, handle func(id int, at Point)) {
	listen(js.Global(), event, func(e js.Value) {
		touches := e.Get("changedTouches")
		for i := range touches.Length() {
			t := touches.Index(i)
			handle(t.Get("identifier").Int(), Point{t.Get("clientX").Float(), t.Get("clientY").Float()})
		}
	})
}

func listen(target js.Value, event string, handle func(e js.Value)) {
	target.Call("addEventListener", event, js.FuncOf(func(_ js.Value, args []js.Value) any {
		handle(args[0])
		return nil
	}))
}
