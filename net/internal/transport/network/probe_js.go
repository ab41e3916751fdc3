package network

import (
	"crypto/rand"
	"syscall/js"

	"wingmates/net/internal/peers/address"
)

// Probe loads a picture, which is all that a page may fetch from another server. The query keeps the
// browser from answering out of its memory.
func (Sockets) Probe(to address.Address) Probe {
	picture := js.Global().Get("Image").New()
	picture.Set("src", to.JoinableURL()+"?"+rand.Text())
	return pictureProbe{picture}
}

type pictureProbe struct{ picture js.Value }

func (p pictureProbe) Result() (joinable, answered bool) {
	answered = p.picture.Get("complete").Bool()
	return answered && p.picture.Get("naturalWidth").Int() > 0, answered
}

func (p pictureProbe) Close() { p.picture.Call("removeAttribute", "src") }
