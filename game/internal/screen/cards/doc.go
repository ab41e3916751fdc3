// Package cards owns the widgets that show a mission and the aircraft, so that Play, the lobby and
// the hangar show them alike.
package cards

import "wingmates/game/internal/ui"

// The cards' text styles. None is smaller than a phone can show.
var (
	Caption = ui.Label.Sized(15)
	Note    = ui.Small.Sized(16)
	Plain   = ui.Body.Sized(17)
)
