package joincode

import "syscall/js"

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
