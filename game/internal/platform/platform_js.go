package platform

import "syscall/js"

// InThisBrowser adds to a kind of page the abilities of the browser that shows it.
func (p Platform) InThisBrowser() Platform {
	document := js.Global().Get("document")
	has := func(permission, method string) bool {
		return document.Get(permission).Truthy() && document.Get("documentElement").Get(method).Truthy()
	}
	p.SecureOnly = js.Global().Get("location").Get("protocol").String() == "https:"
	p.CanFullscreen = has("fullscreenEnabled", "requestFullscreen") || has("webkitFullscreenEnabled", "webkitRequestFullscreen")
	p.TouchFirst = js.Global().Call("matchMedia", "(pointer: coarse)").Get("matches").Bool()
	return p
}
