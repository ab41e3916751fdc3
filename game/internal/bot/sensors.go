package bot

import "wingmates/world"

// chooseRing returns the nearest ring that needs a pilot and that no other bot is nearer to. A
// searchlight counts as one while there is nothing to shoot but what is shielded.
func (s *skilled) chooseRing() (best world.Sensor, found bool) {
	const spare = 45 // ticks before a held ring's signal runs out
	baits := s.onlyShieldsLeft()
	for ring := range s.w.Sensors {
		away := distance(ring.Pos, s.me.Pos)
		switch nearer, _ := s.rankByDistance(ring.Pos); {
		case ring.Light && !baits, !ring.Pos.Inside(0), nearer > 0:
		case ring.Fill < 0 && ring.Left > world.Tick(away/s.handling.Speed)+spare:
		case ring.Pos.Y > s.me.Pos.Y+ring.Radius && ring.Vel.Y > s.handling.Speed/2: // it has gone by
		case !found || away < distance(best.Pos, s.me.Pos):
			best, found = ring, true
		}
	}
	return best, found
}

func (s *skilled) onlyShieldsLeft() (shielded bool) {
	for i := range s.w.Enemies {
		e := &s.w.Enemies[i]
		if e.Vulnerable() && !s.hasLight(e) {
			return false
		}
		shielded = shielded || e.Shielded && e.Pos.Inside(0)
	}
	return shielded
}

func (s *skilled) hasLight(e *world.Enemy) bool {
	for sensor := range s.w.Sensors {
		if sensor.ID == e.ID {
			return sensor.Light
		}
	}
	return false
}

// avoidLights keeps the bot out of searchlights, except the one that it means to be seen in.
func (s *skilled) avoidLights(except uint32) {
	for light := range s.w.Sensors {
		if light.Light && light.ID != except {
			zone := threat{pos: light.Pos, vel: light.Vel, radius: light.Radius + 2*comfort, dangerZone: true}
			s.perception.addThreat(zone, s.me.Pos, s.handling.Speed*world.Fixed(longDash))
		}
	}
}
