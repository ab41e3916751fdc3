package scene

import "errors"

// dropMission keeps a mission that was dropped on the window. With open, it came alone and the player
// is in a menu, so it may be shown too. The error is put before the player, and must name the file.
func (a *app) dropMission(name string, _ []byte, _ bool) error {
	return errors.New(name + " is a mission; fly it with --mission")
}
