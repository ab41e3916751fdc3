package ui

import (
	"errors"
	"syscall/js"
)

// Clipboard copies and pastes text through the page's events, since a page on plain HTTP has
// no navigator.clipboard. The zero value is ready.
type Clipboard struct {
	listening bool
	arrived   string
}

// Check says why there is no clipboard. A browser always has one.
func (*Clipboard) Check() error { return nil }

// Copy puts text on the clipboard. Its error is a sentence for the player.
func (*Clipboard) Copy(text string) error {
	document := js.Global().Get("document")
	focused, holder := document.Get("activeElement"), document.Call("createElement", "textarea")
	holder.Set("value", text)
	holder.Set("readOnly", true)
	holder.Get("style").Set("cssText", "position:fixed;top:0;opacity:0")
	document.Get("body").Call("appendChild", holder)
	holder.Call("select")
	copied := document.Call("execCommand", "copy").Truthy()
	holder.Call("remove")
	if focused.Truthy() {
		focused.Call("focus")
	}
	if !copied {
		return errors.New("the browser would not let the page copy")
	}
	return nil
}

// request has nothing to do: the browser sends a paste event by itself.
func (*Clipboard) request() {}

func (c *Clipboard) pasted() string {
	if !c.listening {
		c.listen()
	}
	text := c.arrived
	c.arrived = ""
	return text
}

func (c *Clipboard) listen() {
	c.listening = true
	// Ebitengine cancels every key press that reaches its canvas, and the paste along with it.
	listen(js.Global(), "keydown", func(event js.Value) {
		if (event.Get("ctrlKey").Truthy() || event.Get("metaKey").Truthy()) &&
			(event.Get("code").String() == "KeyV" || event.Get("key").String() == "v") {
			event.Call("stopPropagation")
		}
	})
	listen(js.Global(), "paste", func(event js.Value) { c.arrived = event.Get("clipboardData").Call("getData", "text").String() })
}
