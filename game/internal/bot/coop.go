package bot

import (
	"math"

	"wingmates/game/internal/bot/wall"
	"wingmates/world"
)

// The formation is rows of aircraft abreast. Two neighbours stay linked even when both have strayed by postSlack.
const (
	formationGap  = world.FormationReach - 2*(postSlack+unit)
	formationFile = 12
	formationLine = 570 * unit
	rankGap       = 62 * unit
	postSlack     = 22 * unit

	standOff    = 290 * unit // below its target
	highestLine = 300 * unit
	lowestLine  = world.Height - edgeRoom
	longestLead = 45

	// Under a dome it closes in on a tough target, for as long as it can still get away.
	pointBlank    = 110 * unit
	timeToGetAway = 90

	rescueUrgency = 300
	pickupLine    = 200 * unit // above this, it lets a pickup come down to it
)

// What makes one target better than another. Each is the extra distance that the bot would fly for it.
const (
	currentTargetWorth = 110 * unit // the one that it already has
	partWorth          = 200 * unit
	escortWorth        = 260 * unit
	raiderWorth        = 420 * unit // one that is after a friend
	shooterWorth       = 60 * unit
	takenWorth         = -240 * unit // one that a wingmate is already under; less if it is big
	armouredWorth      = -300 * unit
	flankWorth         = 1500 * unit // in a pincer, the side that fewer wingmates attack
)

// cooperate decides what to do for the team: rescue, else take a pod, a pickup, a ring or salvage, else
// attack, else keep formation. A wall in its way comes before all.
func (s *skilled) cooperate() intent {
	post := s.post()
	want := intent{goal: post, slack: postSlack, urgency: 60}
	if e := s.chooseEnemy(post); e != nil {
		s.attack(&want, e, post)
	}
	ring, ringed := s.chooseRing()
	s.avoidLights(ring.ID)
	if beacon, ok := s.chooseBeacon(); ok {
		want.goal, want.drift, want.slack, want.urgency = beacon, world.Vec{}, s.handling.RescueReach*2/3, rescueUrgency
	} else if pods := s.w.Pods(); pods.Left > 0 && pods.Served&(1<<s.slot) == 0 {
		pod := pods.Pods[s.perception.salt%uint32(len(pods.Pods))]
		want.goal, want.drift, want.slack, want.urgency = pod.Pos, world.Vec{}, world.PodReach/2, 200
	} else if p := s.choosePickup(); p != nil {
		want.goal, want.drift, want.slack, want.urgency = p.Pos, p.Vel, world.PickupReach/2, 130
		want.goal.Y = max(pickupLine, p.Pos.Y)
	} else if ringed {
		want.goal, want.drift, want.slack, want.urgency = ring.Pos, ring.Vel, ring.Radius/2, 170
		want.goal.Y = max(pickupLine, ring.Pos.Y)
	} else if salvage, drift, ok := s.chooseSalvage(); ok {
		want.goal, want.drift, want.slack, want.urgency = salvage, drift, s.handling.SalvageReach/3, 100
	}
	if x, urgent := wall.Gap(s.w, s.me.Pos, want.goal.X, s.handling.Speed); urgent {
		want.goal, want.drift, want.slack, want.urgency = world.Vec{X: x, Y: s.me.Pos.Y}, world.Vec{}, 0, rescueUrgency
	}
	return want
}

// post returns the bot's place in the formation, which forms on a person if one is flying.
func (s *skilled) post() world.Vec {
	lead, rank, led := world.Vec{X: world.Width / 2, Y: formationLine}, 0, false
	for i := range s.w.Aircraft {
		c := &s.perception.known().aircraft[i]
		if !c.flying || !hasRightOfWay(s.w, world.Slot(i), s.slot) {
			continue
		}
		rank++
		if !led && !s.w.Aircraft[i].Bot {
			lead, led = c.pos, true
		}
	}
	row, file := world.Fixed(rank/formationFile), world.Fixed(rank%formationFile)
	// The files alternate right and left of the lead, from the middle outwards.
	side := file%2*2 - 1
	offset := (file + 1) / 2 * side * formationGap
	post := world.Vec{X: lead.X + offset, Y: clamp(highestLine, lead.Y+rankGap/3, lowestLine) - row*rankGap}
	if file > 0 && !post.Inside(-edgeRoom) {
		post.X = lead.X - offset - side*formationGap/2 // no room: take a gap on the other side
	}
	return post.Clamp(-edgeRoom)
}

func (s *skilled) chooseEnemy(post world.Vec) (best *world.Enemy) {
	least, lean := world.Fixed(math.MaxInt32), 0
	if s.w.Pincerable() {
		lean = s.teamLean()
	}
	for i := range s.w.Enemies {
		e := &s.w.Enemies[i]
		if e.Pos.Y > lowestLine-spacing || !e.Vulnerable() || !noticed(e) {
			continue
		}
		meet := s.lead(e)
		if !meet.Inside(0) {
			continue
		}
		cost := (meet.X - s.me.Pos.X).Abs() + (meet.X - post.X).Abs() + 3*max(0, meet.Y+spacing-s.me.Pos.Y) - s.worth(e, meet)
		if (e.Boss || e.Part) && lean != 0 && (lean < 0) == (e.Pos.X > world.Width/2) {
			cost -= flankWorth
		}
		if cost < least {
			best, least = e, cost
		}
	}
	return best
}

// teamLean is how many more wingmates fly on the right than on the left. Only those with right of way count.
func (s *skilled) teamLean() (lean int) {
	for i := range s.w.Aircraft {
		switch c := &s.perception.known().aircraft[i]; {
		case !c.flying || !hasRightOfWay(s.w, world.Slot(i), s.slot):
		case c.pos.X > world.Width/2+postSlack:
			lean++
		case c.pos.X < world.Width/2-postSlack:
			lean--
		}
	}
	return lean
}

func (s *skilled) worth(e *world.Enemy, meet world.Vec) (worth world.Fixed) {
	switch {
	case s.w.Raids(e):
		worth = raiderWorth
	case e.Part:
		worth = partWorth
	case s.w.Escorts(e):
		worth = escortWorth
	case s.w.Armoured(e) && s.me.Ammo == 0:
		worth = armouredWorth
	case length(e.Vel) < 2*unit:
		worth = shooterWorth // it has settled down to fire
	}
	if e.ID == s.targetID {
		worth += currentTargetWorth
	}
	for i := range s.perception.mates {
		if !e.Boss && (s.perception.mates[i].now().X-meet.X).Abs() < spacing {
			worth += takenWorth.Scale(int32(world.BodyRadius), int32(max(world.BodyRadius, e.Radius)))
		}
	}
	return worth + e.Radius
}

// lead returns where a shot fired now would meet an enemy.
func (s *skilled) lead(e *world.Enemy) world.Vec {
	closing := max(unit, s.handling.ShotSpeed+e.Vel.Y)
	return after(e.Pos, e.Vel, clamp(0, world.Tick((s.me.Pos.Y-e.Pos.Y)/closing), longestLead))
}

func (s *skilled) attack(want *intent, e *world.Enemy, post world.Vec) {
	const toughRadius = 28 * unit
	s.targetID = e.ID
	want.armed, want.target, want.targetRadius = true, s.lead(e), e.Radius
	want.tough = e.Boss || e.Part || e.Radius >= toughRadius && e.Health < e.MaxHealth || s.w.Escorts(e) || s.w.Armoured(e)

	// It stays level with the formation, unless that is too near to the target or out of its guns' range.
	nearest := min(standOff+s.personality.standOff, s.handling.Range*2/3)
	line := clamp(e.Pos.Y+nearest, post.Y, e.Pos.Y+s.handling.Range*3/4)
	want.goal = world.Vec{X: want.target.X, Y: clamp(highestLine, line, lowestLine)}
	if want.tough && s.shelter > timeToGetAway {
		want.goal.Y = min(lowestLine, e.Pos.Y+e.Radius+pointBlank)
	}
	want.drift.X, want.slack, want.urgency = e.Vel.X, e.Radius*2/3, 100
}

// chooseBeacon returns a downed wingmate that no other bot is nearer to, and that there is time to bring in.
func (s *skilled) chooseBeacon() (best world.Vec, found bool) {
	known := &s.perception.known().aircraft
	for i := range known {
		beacon := known[i].pos
		if !known[i].downed || s.w.Aircraft[i].State != world.Downed || found && distance(best, s.me.Pos) < distance(beacon, s.me.Pos) {
			continue
		}
		if nearer, _ := s.rankByDistance(beacon); nearer == 0 && s.canRescue(world.Slot(i)) {
			best, found = beacon, true
		}
	}
	return best, found
}

// canRescue gives a rescue the benefit of the doubt, since a role or a refit may halve its time. With no
// life to spare it tries in any case.
func (s *skilled) canRescue(slot world.Slot) bool {
	const whole = 1000
	mate := &s.w.Aircraft[slot]
	flight := world.Tick(max(0, distance(mate.Pos, s.me.Pos)-s.handling.RescueReach) / s.handling.Speed)
	winch := s.w.RescueTime(slot) * world.Tick(whole-mate.Revive) / whole
	return s.w.Lives == 0 || flight+winch/2 <= mate.BeaconLeft
}

func (s *skilled) choosePickup() (best *world.Pickup) {
	var most world.Fixed
	for i := range s.w.Pickups {
		p := &s.w.Pickups[i]
		if p.Age < reaction || p.Taken&(1<<s.slot) != 0 || p.Vel.Y > 0 && p.Pos.Y < pickupLine {
			continue
		}
		reach := s.pickupRange(p.Kind)
		if s.handling.Foes != 0 {
			reach /= 3 // a detour is riskier in a dogfight
		}
		if gain := reach - distance(p.Pos, s.me.Pos); gain > most {
			best, most = p, gain
		}
	}
	return best
}

// pickupRange is how far the bot will fly for a pickup.
func (s *skilled) pickupRange(kind world.PickupKind) world.Fixed {
	const near, midway, far = 130 * unit, 380 * unit, 1000 * unit
	switch {
	case kind == world.Repair:
		return near + 2*far.Scale(s.me.MaxHealth-s.me.Health, s.me.MaxHealth)
	case kind == world.Missiles && !s.hasSpareAmmo():
		return midway
	case kind == world.Spread && s.me.Spread < world.MaxLevel, kind == world.FireRate && s.me.FireRate < world.MaxLevel:
		return far
	}
	return near
}
