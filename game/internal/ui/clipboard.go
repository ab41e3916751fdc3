//go:build !js

package ui

import (
	"errors"
	"sync/atomic"

	"github.com/atotto/clipboard"
)

// Clipboard copies and pastes text. The zero value is ready.
type Clipboard struct {
	arrived atomic.Pointer[string]
}

// Check says why there is no clipboard, if there is none.
func (*Clipboard) Check() error {
	if clipboard.Unsupported {
		return errors.New("copying and pasting need xclip, xsel or wl-clipboard to be installed")
	}
	return nil
}

// Copy puts text on the clipboard. Its error is a sentence for the player.
func (c *Clipboard) Copy(text string) error {
	if err := c.Check(); err != nil {
		return err
	}
	if clipboard.WriteAll(text) != nil {
		return errors.New("the clipboard would not take the text")
	}
	return nil
}

// request fetches the clipboard in the background, because on Linux that runs another program.
func (c *Clipboard) request() {
	go func() {
		if text, err := clipboard.ReadAll(); err == nil {
			c.arrived.Store(&text)
		}
	}()
}

func (c *Clipboard) pasted() string {
	if text := c.arrived.Swap(nil); text != nil {
		return *text
	}
	return ""
}
