// Package input owns what the people at one machine press: it turns keyboards, gamepads, the
// mouse and a touch screen into menu commands and into world input for up to four seats.
//
// A game makes one Controls, calls Update at the start of every frame, and then asks it
// questions. Repeats are timed by the clock that Update is given, so no frame rate is assumed.
// All devices are read through Hardware, which a test replaces.
package input
