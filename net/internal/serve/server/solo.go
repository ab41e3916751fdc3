package server

import (
	"wingmates/net/internal/protocol/wire"
	"wingmates/net/internal/transport/link"
	"wingmates/world"
)

// A battle with nobody flying but the host waits for the host's inputs, so it stands still while
// that window does. The ticks of a long frame are made up for. Those of a stall, which is any
// longer wait, are not. Watchers make no difference.
const stallTicks = world.Tick(maxCatchUp / wire.TickLength)

// soloist returns the host if it is the only member, and else nil.
func (r *room) soloist() *guest {
	if r.empty() || len(r.lobby.Members) != 1 || r.guests[0].link == nil || r.guests[0].link.Peer().Transport != link.Memory {
		return nil
	}
	return r.guests[0]
}

// stepBattle runs the battle's tick, or for a soloist those that it has flown.
func (r *room) stepBattle() {
	soloist := r.soloist()
	if soloist == nil {
		r.waited = 0
		r.stepAndRecord()
		return
	}
	if r.waited >= stallTicks {
		r.clockResets++
		if !soloist.feed.Ahead(r.battle) {
			return
		}
		r.waited = 0
	}
	for r.waited++; r.waited > 0 && soloist.feed.Ahead(r.battle); r.waited-- {
		r.stepAndRecord()
	}
}
