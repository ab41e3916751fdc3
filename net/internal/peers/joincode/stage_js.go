package joincode

import (
	"crypto/sha256"
	"syscall/js"

	"wingmates/net/internal/transport/promise"
)

// stage leaves the work to the browser, which is quicker and has other threads. A page on plain
// HTTP has no crypto.subtle.
func stage(password []byte) []byte {
	if subtle := js.Global().Get("crypto").Get("subtle"); subtle.Truthy() {
		if key, err := stretchWith(subtle, password); err == nil {
			return key
		}
	}
	letPageDraw()
	return stretch(password)
}

func stretchWith(subtle js.Value, password []byte) ([]byte, error) {
	material, err := promise.Await(subtle.Call("importKey", "raw", array(password), "PBKDF2", false, js.Global().Get("Array").Call("of", "deriveBits")))
	if err != nil {
		return nil, err
	}
	how := js.Global().Get("Object").New()
	how.Set("name", "PBKDF2")
	how.Set("hash", "SHA-256")
	how.Set("salt", array([]byte(salt)))
	how.Set("iterations", roundsPerStage)
	bits, err := promise.Await(subtle.Call("deriveBits", how, material, 8*sha256.Size))
	if err != nil {
		return nil, err
	}
	key := make([]byte, sha256.Size)
	js.CopyBytesToGo(key, js.Global().Get("Uint8Array").New(bits))
	return key, nil
}

func array(data []byte) js.Value {
	copied := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(copied, data)
	return copied
}

// letPageDraw gives the browser a turn. It waits for a message, since a timer would take a second
// in a hidden tab.
func letPageDraw() {
	channel, turn := js.Global().Get("MessageChannel").New(), make(chan struct{})
	resume := js.FuncOf(func(js.Value, []js.Value) any {
		close(turn)
		return nil
	})
	defer resume.Release()
	channel.Get("port1").Set("onmessage", resume)
	channel.Get("port2").Call("postMessage", 0)
	<-turn
	channel.Get("port1").Call("close")
}
