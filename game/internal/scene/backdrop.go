package scene

import (
	"time"

	"wingmates/game/internal/battleview"
	"wingmates/game/internal/flight"
	"wingmates/game/internal/profile"
	"wingmates/world"
)

// backdrop is the battle behind the screens. When the player has none, bots fly a demo.
type backdrop struct {
	view    *battleview.View
	profile *profile.Profile
	hurried func() bool // a battle's pictures are about to be fetched, and a demo's would hold them up

	demo  *flight.Flight // nil while another battle is shown
	demos int            // how many have been flown to the end

	chosen string
	next   *world.Mission // the chosen one, or nil
}

func (b *backdrop) show(battle battleview.Source, role battleview.Role, music string, elapsed time.Duration) {
	b.stopDemo()
	b.view.Music = music
	b.view.Update(battle, role, elapsed)
}

// showDemo flies the missions that the player has unlocked, one after another.
func (b *backdrop) showDemo(now time.Time, elapsed time.Duration) {
	if b.demo != nil && b.demo.Confirmed() != nil && b.demo.Confirmed().Outcome != world.Undecided {
		b.stopDemo()
		b.demos++
	}
	if b.demo == nil {
		if b.hurried() {
			return
		}
		mission := b.profile.Catalog.Campaign()[b.demos%b.profile.Unlocked()]
		b.demo = flight.Demo(b.profile.Catalog.Rules, mission, uint64(now.UnixNano()))
	}
	b.demo.Update(now)
	b.view.Update(b.demo, battleview.Backdrop, elapsed)
}

// prepare gets ready for the built-in mission with that id, if there is one.
func (b *backdrop) prepare(id string) {
	if id != b.chosen {
		b.chosen = id
		b.next, _ = b.profile.Catalog.Rules.Mission(id) // a player's own is fetched as it is flown
	}
	b.view.Prepare(b.next)
}

func (b *backdrop) stopDemo() {
	if b.demo != nil {
		b.demo.Session.Close()
		b.demo = nil
	}
}
