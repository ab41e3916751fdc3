package screen

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"wingmates/game/internal/ui"
	"wingmates/input"
)

func newStack(screens ...ui.Screen) *Stack {
	s := &Stack{Kit: ui.NewKit(), Removed: func() {}}
	for _, screen := range screens {
		s.Push(screen)
	}
	return s
}

// press shows the stack for one frame of each command.
func press(s *Stack, commands ...input.Command) {
	for _, command := range commands {
		s.Settle()
		s.Kit.Begin(window, ui.Input{Pressed: ui.CommandsOf(command)})
		s.Show()
		s.Kit.End()
	}
}

func TestDialogsWithOneTitleAreToldApartByID(t *testing.T) {
	s := newStack(&Dialog{ID: "leave", Title: "SURE?"}, &Dialog{ID: "quit", Title: "SURE?"})
	assert.True(t, s.Asking("quit"))
	assert.False(t, s.Asking("leave"))
	press(s, input.Back)
	assert.True(t, s.Asking("leave"))
}

func TestACautiousDialogOpensOnItsWayOutWhateverThatIsCalled(t *testing.T) {
	left := false
	leave := []Action{{ID: "leave", Label: "OK", Do: func() { left = true }}}
	s := newStack(&Dialog{}, &Dialog{Answers: leave, Dismiss: "OK", Cautious: true})
	press(s, input.Confirm)
	assert.Equal(t, 1, s.Len())
	assert.False(t, left)
}
