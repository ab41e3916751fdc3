package scene

import "time"

// fullscreenDelay is how long a change may take to show: macOS animates it, and a browser answers later.
const fullscreenDelay = time.Second

// fullscreen keeps the setting and the window in step, whichever of them changed. The window changes
// by itself on macOS's green button, and on Escape in a browser.
type fullscreen struct {
	is   func() bool
	set  func(bool)
	save func()

	on      bool      // what both were last known to be
	settled time.Time // when the last request will have taken effect
}

func (f *fullscreen) follow(setting *bool, now time.Time) {
	switch {
	case *setting != f.on:
		f.on, f.settled = *setting, now.Add(fullscreenDelay)
		f.set(f.on)
	case now.After(f.settled) && f.is() != f.on:
		f.on = !f.on
		*setting = f.on
		f.save()
	}
}
