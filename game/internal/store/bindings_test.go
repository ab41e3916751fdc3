//go:build !js

package store

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"wingmates/input"
)

func TestAnAddedActionYieldsItsDefaultToWhatThePlayerSaved(t *testing.T) {
	yieldsToSaved(t, keyboard, keyboard.spares[0])
	yieldsToSaved(t, gamepad, input.PadRight+1) // a standard pad has only one button to spare
}

func yieldsToSaved[C control](t *testing.T, d device[C], alsoTaken C) {
	t.Helper()
	defaults := input.DefaultBindings()
	for _, u := range d.uses() {
		if !added(u.Action) {
			continue
		}
		fire, sweep := input.Use{Seat: u.Seat, Action: input.Fire}, input.Use{Seat: u.Seat, Action: input.Sweep}
		taken := d.bound(&defaults, u)
		s := Open(with(t, "settings.toml", fmt.Sprintf("%s = '%s'\n%s = '%s'", d.path(fire), taken, d.path(sweep), alsoTaken)))
		b := &s.Settings.Bindings
		assert.Empty(t, s.Notices())
		assert.Equal(t, taken, d.bound(b, fire))
		assert.Equal(t, alsoTaken, d.bound(b, sweep))
		assert.Contains(t, d.spares, d.bound(b, u))
		assert.NotContains(t, []C{taken, alsoTaken}, d.bound(b, u))
		s.Save()
		assert.Equal(t, *b, Open(s.Folder()).Settings.Bindings)
	}
}
