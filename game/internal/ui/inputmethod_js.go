package ui

import (
	"strconv"
	"strings"
	"syscall/js"
)

// InputMethod brings a field what the browser composes. A canvas gets no text, so while a field has
// the focus, an unseen input element has the page's, and passes the keys on to the canvas.
// Ebitengine's exp/textinput would do that, but it calls eval, which the page's policy forbids.
// A nil InputMethod does nothing.
type InputMethod struct {
	canvas, element js.Value
	caret           Caret
	pressed         map[string]bool // the keys that went down since the field took the focus

	seen      string // of the element's text, which stays there for a menu of accents to replace
	composing bool
	typed     string
	erased    int
}

// NewInputMethod returns one that is off until it follows a caret.
func NewInputMethod() *InputMethod {
	document := js.Global().Get("document")
	m := &InputMethod{canvas: document.Call("querySelector", "canvas"), element: document.Call("createElement", "input"), pressed: map[string]bool{}}
	for name, value := range map[string]string{
		"id": "typing", "aria-label": "Text", "tabindex": "-1", "autocomplete": "off", "autocapitalize": "none", "spellcheck": "false",
		"inputmode": "none", // a phone's keyboard comes up only when asked for
	} {
		m.element.Call("setAttribute", name, value)
	}
	m.element.Get("style").Set("cssText", "position:fixed;top:0;width:1px;padding:0;border:0;opacity:0;pointer-events:none;font-size:16px")
	document.Get("body").Call("appendChild", m.element)

	listen(m.element, "keydown", m.keyDown)
	listen(m.element, "keyup", m.passOn)
	listen(m.element, "paste", func(event js.Value) { event.Call("preventDefault") }) // the Clipboard has it
	listen(m.element, "compositionstart", func(js.Value) { m.composing = true })
	listen(m.element, "compositionend", func(js.Value) { m.composing = false; m.collect() })
	listen(m.element, "input", func(js.Value) { m.collect() })
	listen(m.element, "beforeinput", m.beforeInput)
	listen(js.Global(), "blur", m.blurred)
	listen(m.canvas, "touchend", func(js.Value) { m.raiseKeyboard() })
	return m
}

func (m *InputMethod) keyDown(event js.Value) {
	const takenByInputMethod = 229
	if event.Get("isComposing").Truthy() || event.Get("keyCode").Equal(js.ValueOf(takenByInputMethod)) {
		return
	}
	key, code := event.Get("key").String(), event.Get("code").String()
	if !event.Get("repeat").Truthy() {
		m.pressed[code] = true
	}
	// Windows reports AltGr as Ctrl+Alt.
	shortcut := (event.Get("ctrlKey").Truthy() || event.Get("metaKey").Truthy()) && !event.Get("altKey").Truthy()
	switch key {
	case "Backspace":
		// Erased here, it keeps its place among the letters: Vietnamese keyboards erase and retype at once.
		event.Call("preventDefault")
		m.erase()
		m.forget()
		return
	case "Tab", "ArrowLeft", "ArrowUp", "Home", "PageUp", "F3", "F11":
		event.Call("preventDefault")
	}
	if !m.pressed[code] || shortcut && strings.HasPrefix(code, "Key") {
		event.Call("preventDefault") // the key that opened the chat is still held, or this is no text
	}
	m.passOn(event)
}

// beforeInput hears the Backspace of a phone, which sends no key, where the element has nothing to erase.
func (m *InputMethod) beforeInput(event js.Value) {
	if event.Get("inputType").String() == "deleteContentBackward" && m.element.Get("value").String() == "" {
		m.erase()
	}
}

// passOn gives the canvas a key without its text.
func (m *InputMethod) passOn(event js.Value) {
	copied := js.Global().Get("Object").New()
	copied.Set("code", event.Get("code"))
	copied.Set("repeat", event.Get("repeat"))
	if event.Get("key").Equal(js.ValueOf("Enter")) {
		copied.Set("key", "Enter") // a phone's keys have no code
	}
	m.canvas.Call("dispatchEvent", js.Global().Get("KeyboardEvent").New(event.Get("type"), copied))
}

// blurred has Ebitengine let go of the keys when the game loses the focus, and not when that only
// moves between the canvas and the element.
func (m *InputMethod) blurred(event js.Value) {
	switch from, to := event.Get("target"), event.Get("relatedTarget"); {
	case to.Equal(m.element):
		event.Call("stopPropagation")
	case from.Equal(m.element) && !to.Equal(m.canvas):
		m.canvas.Call("dispatchEvent", js.Global().Get("Event").New("blur"))
	}
}

// raiseKeyboard brings up a phone's own keyboard, if it is asked for. An iPhone allows that only
// as the finger lifts.
func (m *InputMethod) raiseKeyboard() {
	if m.caret.touched {
		m.element.Call("blur")
		m.element.Set("inputMode", "text")
		m.element.Call("focus")
	}
}

// collect takes the change in the element's text.
func (m *InputMethod) collect() {
	if m.composing {
		return
	}
	text := m.element.Get("value").String()
	for !strings.HasPrefix(text, m.seen) {
		m.seen = withoutLastCharacter(m.seen)
		m.erase()
	}
	m.typed, m.seen = m.typed+text[len(m.seen):], text
}

func (m *InputMethod) erase() {
	if m.typed == "" {
		m.erased++
	}
	m.typed = withoutLastCharacter(m.typed)
}

func withoutLastCharacter(text string) string {
	previous, _ := (&Field{Text: text}).around()
	return text[:previous]
}

func (m *InputMethod) forget() {
	m.element.Set("value", "")
	m.seen, m.composing = "", false
}

// Amend adds what was typed or composed since the last frame to its input.
func (m *InputMethod) Amend(in Input) Input {
	if m == nil || m.caret.field == nil {
		return in
	}
	in.Typed, in.Erased = in.Typed+m.typed, m.erased
	m.typed, m.erased = "", 0
	if m.composing {
		in.Composing = strings.TrimPrefix(m.element.Get("value").String(), m.seen)
	}
	return in
}

// Follow moves the element to the caret at the end of a frame. With none, the canvas has the keys.
func (m *InputMethod) Follow(caret Caret) {
	if m == nil || caret.field == nil && m.caret.field == nil {
		return
	}
	if caret.field != m.caret.field {
		m.forget()
		m.typed, m.erased = "", 0
		m.element.Set("inputMode", "none")
		clear(m.pressed)
	} else if !m.composing && !strings.HasSuffix(caret.before, m.seen) {
		m.forget()
	}
	if caret.area != m.caret.area {
		style, scale := m.element.Get("style"), js.Global().Get("devicePixelRatio").Float()
		style.Set("left", strconv.Itoa(int(float64(caret.area.Min.X)/scale))+"px")
		style.Set("top", strconv.Itoa(int(float64(caret.area.Min.Y)/scale))+"px")
	}
	landed := caret.touched && !m.caret.touched
	m.caret = caret
	m.holdFocus(caret.field != nil)
	if landed {
		m.raiseKeyboard()
	}
}

func (m *InputMethod) holdFocus(hold bool) {
	switch {
	case !hold:
		m.canvas.Delete("focus")
		m.canvas.Call("focus")
	case !js.Global().Get("document").Get("activeElement").Equal(m.element):
		// Ebitengine focuses its canvas at every key and click, which would end a composition.
		m.canvas.Set("focus", js.Global().Get("Function").Get("prototype")) // a function that does nothing
		m.element.Call("focus")
	}
}

// listen hears an event on its way down to its target.
func listen(target js.Value, name string, handle func(event js.Value)) {
	target.Call("addEventListener", name, js.FuncOf(func(_ js.Value, args []js.Value) any {
		handle(args[0])
		return nil
	}), true)
}
