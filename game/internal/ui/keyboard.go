package ui

import (
	"strings"

	"wingmates/input"
)

// keyboard is the on-screen keyboard, for pads and fingers. While it is open it takes all input.
type keyboard struct {
	field   *Field
	label   string
	in      Input
	focus   Focus
	pressed widgetKey
	page    int
}

// keyboardPages holds rows of keys. Each page is turned to by a key with its name.
var keyboardPages = [...]struct {
	name string
	rows [4]string
}{
	{"abc", [...]string{"1234567890:", "qwertyuiop-", "asdfghjkl'/", "zxcvbnm,.?!"}},
	{"ABC", [...]string{"1234567890:", "QWERTYUIOP_", "ASDFGHJKL\"/", "ZXCVBNM,.?!"}},
	{"#é", [...]string{"@#$%&*()[]=", "+<>{}\\|~^;`", "àáâäåçèéêëß", "íîïñóôöøúùü"}},
}

// keyID names a key by its place, which is the same on every page.
func keyID(row, column int) ID { return ID("key").Nth(row).Nth(column) }

// openKeyboard brings up the on-screen keyboard for a field.
func (k *Kit) openKeyboard(label string, f *Field) {
	k.keyboard = keyboard{field: f, label: label, focus: FocusOn(keyID(1, 0))}
}

// workKeyboard runs the keyboard as a screen of its own, on top of the real one.
func (k *Kit) workKeyboard() {
	board, screenFocus := &k.keyboard, k.focus
	k.in, k.focus, k.pressed, k.widgets, k.typing, k.disabled = board.in, board.focus, board.pressed, k.widgets[:0], false, false
	k.Opacity = 1
	k.Fill(Rect{0, 0, Width, Height}, Fade(Ink, 0.6))
	panel := Rect{140, 226, 1000, 474}
	k.Panel(panel)
	inside := panel.Inset(24)
	line := inside.CutTop(52)
	if board.label != "" {
		name := line.CutLeft(k.Width(board.label, Body) + padding)
		k.Text(board.label, name.X, name.CenterY(), Body.In(Gold))
	}
	k.typeInto(board.field, erasingKeys)
	done := !k.in.Pad && k.take(input.Confirm, Confirmed)
	k.drawField(line, board.field, true)
	p := k.in.Pointer
	k.caret.touched = p.Finger && (p.Down || p.Pressed) && line.Contains(p.At.X, p.At.Y)
	done = k.keys(inside) || done
	closed := k.Back()
	k.settleFocus()
	k.navigate()
	board.focus, board.pressed, board.in = k.focus, k.pressed, Input{}
	k.focus, k.pressed, k.typing = screenFocus, widgetKey{}, true
	if done || closed {
		board.field.submitted = done
		*board = keyboard{}
	}
}

func (k *Kit) keys(r Rect) (done bool) {
	const keyHeight = 66
	board := &k.keyboard
	for line, letters := range keyboardPages[board.page].rows {
		row, keys := r.CutTop(keyHeight), strings.Split(letters, "")
		for i, key := range keys {
			if k.Button(row.Column(i, len(keys)), keyID(line, i), key) {
				board.field.edit(key, 0)
			}
		}
	}
	row, next := r.CutTop(keyHeight), (board.page+1)%len(keyboardPages)
	if k.Button(row.CutLeft(120), "page", keyboardPages[next].name) {
		board.page = next
	}
	if k.Button(row.CutLeft(340), "space", "Space") {
		board.field.edit(" ", 0)
	}
	if k.Button(row.Column(0, 3), "erase", "Erase") {
		board.field.edit("", CommandsOf(input.Backspace))
	}
	if k.Button(row.Column(1, 3), "close", "Close") {
		k.in.Pressed |= CommandsOf(input.Back)
	}
	return k.Button(row.Column(2, 3), "done", "Done")
}
