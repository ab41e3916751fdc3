package world

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const rescueLesson = `modes = ["training"]
[[round]]
lesson = { text = "Rescue", measure = "rescues", at-least = 1 }
wave = [{ at = 0, scroll = 1 }]
`

func TestALessonOnRescuesKeepsABotDownUntilSomebodyComes(t *testing.T) {
	w := start(custom(t, rescueLesson), Normal, 3)
	w.Aircraft[1].Bot = true
	lives := w.Lives
	hold(w, 60*second)
	require.Equal(t, Downed, w.Aircraft[1].State)
	assert.Equal(t, Flying, w.Aircraft[2].State)
	assert.Equal(t, lives, w.Lives)

	w.Aircraft[0].Pos = w.Aircraft[1].Pos
	holdUntil(t, w, 5*second, func() bool { return w.Outcome == Victory })
	assert.Equal(t, Flying, w.Aircraft[1].State)
}

func TestALessonOnRescuesIsSkippedForALonePilot(t *testing.T) {
	w := start(custom(t, rescueLesson), Normal, 1)
	holdUntil(t, w, volunteerWait+second, func() bool { return w.Outcome == Victory })
	assert.Zero(t, w.Aircraft[0].Stats.Deaths)
}

func TestALessonForEachPilotTakesTwoTwiceAsMuch(t *testing.T) {
	w := start(mission(t, "training"), Normal, 2)
	hold(w, 60, Input{Stick: StickToward(4, true)})
	lesson, _ := w.Lesson()
	assert.EqualValues(t, 30, lesson.Have)
}
