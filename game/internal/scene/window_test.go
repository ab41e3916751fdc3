package scene

import (
	"errors"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
)

func TestTheFullscreenSettingFollowsTheGreenButton(t *testing.T) {
	var setting, window, asked, saved bool
	f := fullscreen{is: func() bool { return window }, set: func(on bool) { asked = on }, save: func() { saved = setting }}
	now := time.Unix(0, 0)
	after := func(d time.Duration) {
		now = now.Add(d)
		f.follow(&setting, now)
	}

	window = true
	after(time.Minute)
	assert.True(t, setting)
	assert.True(t, saved)

	setting, asked = false, true // F11, once
	after(time.Millisecond)
	assert.False(t, asked)
	after(fullscreenDelay / 2)
	assert.False(t, setting, "a window that is still shrinking does not undo it")
	window = false
	after(time.Minute)
	assert.False(t, setting)
}

func TestAWindowThatFailsRaisesAnAlert(t *testing.T) {
	var alerts []string
	o := Options{Alert: func(text string) { alerts = append(alerts, text) }}
	cause := errors.New("the driver is too old")
	assert.ErrorIs(t, o.alerted(cause), cause)
	assert.Equal(t, []string{"The driver is too old."}, alerts)
}
