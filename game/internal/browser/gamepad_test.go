//go:build unix

package browser

import "fmt"

// No browser's remote control can plug in a gamepad, so this stands in for the browser's list of them.
const plugInPad = `(
	globalThis.pad = {
		id: "Test pad", index: 0, connected: true, mapping: "standard", axes: [0, 0, 0, 0],
		buttons: Array.from({ length: 17 }, () => ({ pressed: false, value: 0 })),
	},
	navigator.getGamepads = () => [pad, null, null, null])`

// joinAndFlyByPad adds a pilot with Start, and flies their aircraft with the stick.
func (f *friend) joinAndFlyByPad() {
	before := len(f.host.aircraftOf(f.nick))
	f.read(plugInPad)
	f.letFramesPass()
	for _, pressed := range []bool{true, false} {
		f.read(fmt.Sprintf("pad.buttons[9] = { pressed: %t, value: Number(%[1]t) }", pressed))
		f.letFramesPass()
	}
	waitFor(f.t, "the pad's aircraft", func() bool { return len(f.host.aircraftOf(f.nick)) > before })
	f.host.steer(f.host.aircraftOf(f.nick)[before], func(direction int) {
		f.read(fmt.Sprintf("pad.axes[0] = %d", direction))
		f.letFramesPass()
		f.read("pad.axes[0] = 0")
	})
}
