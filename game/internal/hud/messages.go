package hud

// fadeTime is how long a message takes to fade out, in seconds. It fades in twice as fast.
const fadeTime = 0.3

// message is a text that is shown for a while.
type message struct {
	text        string
	from, until float64 // on the match's clock
}

func newMessage(text string, clock, seconds float64) message {
	return message{text, clock, clock + seconds}
}

// opacity fades a message in and out.
func (m message) opacity(clock float64) float64 {
	return max(0, min(1, (clock-m.from)/fadeTime*2, (m.until-clock)/fadeTime))
}
