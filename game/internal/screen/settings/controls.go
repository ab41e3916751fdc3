package settings

import (
	"fmt"

	"wingmates/game/internal/ui"
	"wingmates/input"
)

// autoFireNames is indexed by input.AutoFire.
var autoFireNames = []string{"By touch, or on a shared keyboard", "Always", "Never"}

var actionNames = [input.ActionCount]string{
	input.MoveUp: "Up", input.MoveDown: "Down", input.MoveLeft: "Left", input.MoveRight: "Right",
	input.Fire: "Fire", input.Special: "Special", input.Sweep: "Sweep", input.Focus: "Focus", input.TeamAttack: "Team attack",
	input.OpenChat: "Chat", input.ListPlayers: "Player list", input.OpenPause: "Pause",
	input.TrainerRestart: "Restart", input.TrainerRewind: "Rewind",
}

var actionColumns = [...][]input.Action{
	{input.MoveUp, input.MoveDown, input.MoveLeft, input.MoveRight, input.OpenChat, input.OpenPause, input.TrainerRestart},
	{input.Fire, input.Special, input.Sweep, input.Focus, input.TeamAttack, input.ListPlayers, input.TrainerRewind},
}

// The measures of one action's row.
const (
	actionHeight = 38
	nameWidth    = 112
	keyWidth     = 140
)

func (s *Screen) controlsPage(k *ui.Kit, page, footer ui.Rect) {
	bindings := s.controls.Bindings
	autoFire := int(bindings.AutoFire[s.page])
	if k.Chooser(page.Row(), "auto-fire", "Auto-fire", autoFireNames, &autoFire) {
		bindings.AutoFire[s.page] = input.AutoFire(autoFire)
		s.rebind(k, bindings)
	}

	help := page.CutBottom(44)
	for i, actions := range actionColumns {
		column := page.Column(i, len(actionColumns))
		if i > 0 {
			column.CutLeft(12)
		} else {
			column.CutRight(12)
		}
		_, key, button := splitRow(column.CutTop(26))
		k.Text("KEY", key.CenterX(), key.Bottom()-6, ui.Label.Aligned(ui.Center))
		k.Text("GAMEPAD", button.CenterX(), button.Bottom()-6, ui.Label.Aligned(ui.Center))
		for _, action := range actions {
			s.actionRow(k, column.CutTop(actionHeight), input.Use{Seat: s.page, Action: action})
		}
	}
	if s.note != "" {
		explain(k, help, s.note, ui.Body.In(ui.Good))
	} else {
		explain(k, help, "Choose a key or a button to change it. A stick always steers, and Start and Escape always pause. "+
			"Restart and Rewind are for the trainer. All players share their keys, and those of Chat, Pause and Player list.", ui.Small)
	}
	if k.Button(footer.CutLeft(260), "reset-all", "Reset all controls") {
		s.show(k, reset{})
	}
}

func splitRow(r ui.Rect) (name, key, button ui.Rect) {
	name = r.CutLeft(nameWidth)
	key = r.CutLeft(keyWidth)
	return name, key, r
}

func (s *Screen) actionRow(k *ui.Kit, r ui.Rect, use input.Use) {
	name, key, button := splitRow(r)
	k.Text(actionNames[use.Action], name.X+4, name.CenterY(), ui.Body.Within(name.W))
	bindings := &s.controls.Bindings
	if cell(k, key, keyID(use.Action), s.controls.KeyLabel(bindings.Key(use))) {
		s.show(k, &capture{use: use})
	}
	if cell(k, button, buttonID(use.Action), bindings.Button(use).String()) {
		s.show(k, &capture{use: use, pad: true})
	}
}

func keyID(a input.Action) ui.ID    { return ui.ID("key").Nth(int(a)) }
func buttonID(a input.Action) ui.ID { return ui.ID("button").Nth(int(a)) }

// cell shows one binding, and reports whether it was chosen.
func cell(k *ui.Kit, r ui.Rect, id ui.ID, binding string) bool {
	state := k.Area(r, id)
	k.Plate(r, state)
	k.Text(binding, r.CenterX(), r.CenterY(), ui.Body.Bolder().In(ui.Sky).Aligned(ui.Center).Within(r.W-16))
	return state.Chosen
}

// describe names a use within a sentence.
func describe(u input.Use) string {
	if u.Action.Shared() {
		return actionNames[u.Action]
	}
	return fmt.Sprintf("Player %d's %s", u.Seat+1, actionNames[u.Action])
}
