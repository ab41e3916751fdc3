package scene

import "syscall/js"

// setFullscreen asks the browser, which may refuse. Ebitengine's own call panics where the browser
// has no such method, and would leave all of the page but the canvas unable to take the focus.
func setFullscreen(on bool) {
	defer func() { _ = recover() }() // a refusal may be thrown
	document := js.Global().Get("document")
	target, methods := document.Get("documentElement"), []string{"requestFullscreen", "webkitRequestFullscreen"}
	if !on {
		target, methods = document, []string{"exitFullscreen", "webkitExitFullscreen"}
	}
	for _, method := range methods {
		if target.Get(method).Truthy() {
			if promise := target.Call(method); promise.Truthy() {
				promise.Call("catch", ignoreRefusal)
			}
			return
		}
	}
}

// ignoreRefusal has nothing to do, because the setting follows the window back.
var ignoreRefusal = js.FuncOf(func(js.Value, []js.Value) any { return nil })
