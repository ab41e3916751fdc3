package input

import "syscall/js"

// watchTouchStarts calls landed for every finger as it touches the page. Ebitengine reports only
// where fingers are at each frame, which on a slow phone loses quick taps and the start of a drag.
func watchTouchStarts(landed func(Finger)) {
	listener := js.FuncOf(func(_ js.Value, args []js.Value) any {
		touches, scale := args[0].Get("changedTouches"), js.Global().Get("devicePixelRatio").Float()
		for i := range touches.Length() {
			t := touches.Index(i)
			landed(Finger{t.Get("identifier").Int(), Point{t.Get("clientX").Float() * scale, t.Get("clientY").Float() * scale}})
		}
		return nil
	})
	js.Global().Call("addEventListener", "touchstart", listener)
}
