//go:build !js

package ui

import (
	"runtime"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/textinput"
	"github.com/rivo/uniseg"
)

// InputMethod brings a field what the system composes: Japanese or Korean, an accent from a menu,
// an emoji from a picker. It needs a window; a nil InputMethod does nothing.
type InputMethod struct {
	composer  textinput.Composer
	caret     Caret
	committed string
	erased    int
	composing string
}

// NewInputMethod returns one that is off until it follows a caret.
func NewInputMethod() *InputMethod {
	m := &InputMethod{}
	m.composer = textinput.Composer{
		OnNewSession: func() *textinput.SessionOptions {
			return &textinput.SessionOptions{CaretBounds: m.caret.area, TextBeforeCaret: m.caret.before}
		},
		OnComposition: func(c *textinput.Composition) { m.composing = c.Text() },
		OnCommit:      m.commit,
	}
	return m
}

func (m *InputMethod) commit(c *textinput.Commit) {
	kept, _ := c.SurroundingText()
	if replaced, ok := strings.CutPrefix(m.caret.before, kept); ok {
		m.erased += uniseg.GraphemeClusterCount(replaced)
	}
	m.committed += c.Text()
	m.caret.before = kept + c.Text()
}

// Amend adds what was composed since the last frame to its input.
func (m *InputMethod) Amend(in Input) Input {
	if m == nil || m.caret.field == nil {
		return in
	}
	wasComposing := m.composing != ""
	m.committed, m.erased = "", 0
	if _, err := m.composer.Update(); err != nil {
		return in // plain typing works without it
	}
	// Plain typing comes both ways. The keyboard's copy is the one that leaves out a stale key.
	if m.committed != "" && m.committed != string(ebiten.AppendInputChars(nil)) && !menuKeyDown() {
		in.Typed = m.committed
	}
	in.Erased, in.Composing = m.erased, m.composing
	if (wasComposing || m.composing != "") && !in.Pad {
		in.Pressed = 0 // Return, Escape and the arrows were meant for the input method
	}
	return in
}

// menuKeyDown reports Alt without AltGr on Windows, where Ebitengine takes Alt+F for the text "f".
func menuKeyDown() bool {
	return runtime.GOOS == "windows" && ebiten.IsKeyPressed(ebiten.KeyAlt) && !ebiten.IsKeyPressed(ebiten.KeyControl)
}

// Follow tells the system where the caret is at the end of a frame. With none, keys are only keys.
func (m *InputMethod) Follow(caret Caret) {
	if m == nil {
		return
	}
	if caret.field != m.caret.field || caret.before != m.caret.before && m.composing == "" {
		m.composer.Cancel() // a session knows only the text that it began with
	}
	if m.composing == "" {
		m.caret = caret
	}
}
