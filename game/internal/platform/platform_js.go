package platform

import "syscall/js"

// ThisBrowser returns the abilities of the page that the game runs in.
func ThisBrowser() Platform {
	document := js.Global().Get("document")
	has := func(permission, method string) bool {
		return document.Get(permission).Truthy() && document.Get("documentElement").Get(method).Truthy()
	}
	p := Browser()
	p.CanFullscreen = has("fullscreenEnabled", "requestFullscreen") || has("webkitFullscreenEnabled", "webkitRequestFullscreen")
	p.TouchFirst = js.Global().Call("matchMedia", "(pointer: coarse)").Get("matches").Bool()
	return p
}
