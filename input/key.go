package input

import (
	"cmp"
	"fmt"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"
)

// labelLife is how long a key's label is remembered. Asking the window system is slow, and the
// player may switch layouts.
const labelLife = 2 * time.Second

// keyLabels holds the keys that players know by another name than Ebitengine's.
var keyLabels = map[ebiten.Key]string{
	ebiten.KeyArrowUp: "Up", ebiten.KeyArrowDown: "Down", ebiten.KeyArrowLeft: "Left", ebiten.KeyArrowRight: "Right",
	ebiten.KeyShiftLeft: "Left Shift", ebiten.KeyShiftRight: "Right Shift",
	ebiten.KeyControlLeft: "Left Ctrl", ebiten.KeyControlRight: "Right Ctrl",
	ebiten.KeyAltLeft: "Left Alt", ebiten.KeyAltRight: "Right Alt",
	ebiten.KeyEnter: "Return", ebiten.KeyCapsLock: "Caps Lock", ebiten.KeyContextMenu: "Menu",
	ebiten.KeyPageUp: "Page Up", ebiten.KeyPageDown: "Page Down",
	ebiten.KeyBackquote: "`", ebiten.KeyMinus: "-", ebiten.KeyEqual: "=", ebiten.KeyBackslash: `\`,
	ebiten.KeyBracketLeft: "[", ebiten.KeyBracketRight: "]", ebiten.KeySemicolon: ";", ebiten.KeyQuote: "'",
	ebiten.KeyComma: ",", ebiten.KeyPeriod: ".", ebiten.KeySlash: "/",
	ebiten.KeyNumpadAdd: "Keypad +", ebiten.KeyNumpadSubtract: "Keypad -", ebiten.KeyNumpadDecimal: "Keypad .",
	ebiten.KeyNumpadMultiply: "Keypad *", ebiten.KeyNumpadDivide: "Keypad /",
}

var arrows = map[ebiten.Key]string{
	ebiten.KeyArrowUp: "↑", ebiten.KeyArrowDown: "↓", ebiten.KeyArrowLeft: "←", ebiten.KeyArrowRight: "→",
}

// usLabel returns what a US keyboard has printed on the key.
func usLabel(key ebiten.Key) string {
	if label, ok := keyLabels[key]; ok {
		return label
	}
	return strings.Replace(strings.TrimPrefix(key.String(), "Digit"), "Numpad", "Keypad ", 1)
}

// KeyLabel returns the name of a physical key in the player's layout: KeyW is "Z" on AZERTY.
func (c *Controls) KeyLabel(key ebiten.Key) string {
	if label, ok := c.labels[key]; ok {
		return label
	}
	label := cmp.Or(arrows[key], usLabel(key))
	if typed := c.hardware.KeyName(key); isOneGlyph(typed) && !strings.HasPrefix(label, "Keypad") {
		label = strings.ToUpper(typed)
	}
	c.labels[key] = label
	return label
}

func isOneGlyph(s string) bool {
	r, size := utf8.DecodeRuneInString(s)
	return s != "" && size == len(s) && unicode.IsGraphic(r) && !unicode.IsSpace(r) && !unicode.IsMark(r)
}

// ParseKey reads the name of a key that can be bound: either ebiten.Key's name for it or its
// label on a US keyboard, whatever the case and spacing.
func ParseKey(name string) (ebiten.Key, error) {
	name = strings.TrimSpace(name)
	// Exact labels come first, because normalising loses the "-" of "Keypad -".
	for key := range keyCount {
		if strings.EqualFold(name, usLabel(key)) {
			return key, bindable(key)
		}
	}
	for key := range keyCount {
		if s := normaliseName(name); s != "" && (s == normaliseName(key.String()) || s == normaliseName(usLabel(key))) {
			return key, bindable(key)
		}
	}
	return 0, fmt.Errorf("%q is not a key, such as \"W\", \"Space\" or \"ArrowUp\"", name)
}

// bindable says why a key cannot be given to an action, if it cannot.
func bindable(key ebiten.Key) error {
	var use string
	switch key {
	case ebiten.KeyEscape:
		use = "pausing and going back"
	case ebiten.KeyEnter, ebiten.KeyNumpadEnter:
		use = "confirming and adding player 2"
	case ebiten.KeyF3:
		use = "the network figures"
	case ebiten.KeyF11:
		use = "fullscreen"
	case ebiten.KeyMetaLeft, ebiten.KeyMetaRight:
		use = "the system"
	default:
		if key < 0 || key >= keyCount {
			return fmt.Errorf("%d is not a physical key", key)
		}
		return nil
	}
	return fmt.Errorf("the %s key is kept for %s", usLabel(key), use)
}
