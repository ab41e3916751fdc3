package present

import "syscall/js"

// PlainCanvas makes the canvas's WebGL context before Ebitengine does, since the first call decides what it is.
// The default is multisampled, has depth and stencil buffers, and is blended with the page. None of that shows, and all of it takes time.
func PlainCanvas() {
	attributes := js.Global().Get("Object").New()
	for _, unwanted := range [...]string{"antialias", "depth", "stencil", "alpha"} {
		attributes.Set(unwanted, false)
	}
	js.Global().Get("document").Call("querySelector", "canvas").Call("getContext", "webgl2", attributes)
}
