package sound

import (
	"wingmates/game/internal/sound/mixer"
	"wingmates/world"
)

const (
	// musicLevel leaves the effects room to be heard over the music when both volumes are equal.
	musicLevel = 0.8
	// stageWidth is how far to one side the edge of the field sounds. Hard panning tires the ear.
	stageWidth = 0.75
	// othersLevel is the loudness of what another pilot does, against one's own.
	othersLevel = 0.4
	// largeEnemy is the radius from which an enemy takes hits with a thud, and goes up with the heavier explosion.
	largeEnemy = 32 * world.Unit
	// heavyVolley is how many bullets make a volley sound like a broadside.
	heavyVolley = 8
)

// Cue is a sound that no event starts: the menus', and a few of the HUD's.
type Cue uint8

// The cues.
const (
	CueMove Cue = iota
	CueConfirm
	CueBack
	CueError
	CueChat
	CueJoin
	CueLeave
	CueCountdown // each second of one
	CueLaunch    // its end
	CueGoalMet
	CueGoalFailed
	CueWinch      // each step of a rescue
	CueLastChance // each second of one

	cueCount
)

var cueEffects = [cueCount]effect{
	CueMove: menuMove, CueConfirm: menuConfirm, CueBack: menuBack, CueError: menuError, CueChat: chat,
	CueJoin: join, CueLeave: leave, CueCountdown: countdown, CueLaunch: launch,
	CueGoalMet: goalMet, CueGoalFailed: goalFailed, CueWinch: winch, CueLastChance: lastChance,
}

var centred = mixer.Delivery{Level: 1, Speed: 1}

// reach says how an event carries to the listener.
type reach uint8

const (
	placed   reach = iota // heard from where it happened
	personal              // placed, and quieter when it is another pilot's
	private               // placed, and unheard when it is another pilot's
	global                // an announcement, heard in the middle
)

var eventSounds = [...]struct {
	effect effect
	reach  reach
}{
	world.ShotFired:         {gun, personal},
	world.SpecialFired:      {missile, personal},
	world.SweepSwung:        {sweep, personal},
	world.BulletCut:         {cut, personal},
	world.Grazed:            {graze, personal},
	world.EnemyFired:        {enemyGun, placed},
	world.EnemyHit:          {hit, placed},
	world.EnemyDestroyed:    {smallBlast, placed},
	world.PartDestroyed:     {partBlast, placed},
	world.BeamFired:         {beam, placed},
	world.PickupTaken:       {upgrade, personal},
	world.AircraftHit:       {hurt, personal},
	world.TeamAttack:        {teamAttack, global},
	world.AircraftDowned:    {downed, placed},
	world.AircraftRevived:   {revived, placed},
	world.AircraftSpawned:   {spawned, personal},
	world.BossWarning:       {siren, global},
	world.BossPhase:         {bossPhase, global},
	world.BossDestroyed:     {bossBlast, placed},
	world.Caption:           {radio, global},
	world.MatchEnded:        {matchEnded, global},
	world.ObjectiveTaken:    {taken, placed},
	world.ObjectiveDropped:  {dropped, placed},
	world.ObjectiveReturned: {returned, placed},
	world.ObjectiveScored:   {scored, global},
	world.ChargeArmed:       {armed, placed},
	world.ChargeDisarmed:    {disarmed, placed},
	world.RoundStarted:      {roundBell, global},
	world.SalvageFreed:      {salvageFreed, placed},
	world.SalvageTaken:      {salvageTaken, personal},
	world.AttackReady:       {attackReady, global},
	world.AttackCalled:      {attackCalled, global},
	world.AttackAnswered:    {attackAnswered, placed},
	world.AttackEnded:       {attackEnded, global},
	world.SpecialEarned:     {specialEarned, private},
	world.MultiplierRose:    {multiplierRose, private},
	world.HitGuarded:        {guarded, placed},
	world.LifeSpent:         {lifeSpent, global},
	world.RefitTaken:        {refitted, personal},
	world.LessonLearnt:      {goalMet, global},
	world.Flawless:          {flawless, personal},
	world.FriendHit:         {friendHit, placed},
	world.SensorTripped:     {ringEntered, placed},
	world.SensorFilled:      {ringDone, placed},
}

// craftGuns gives each aircraft a gun of its own, in the order of the crafts.
var craftGuns = [...]effect{gun, lightGun, heavyGun, waveGun, needleGun, discGun}

// effectOf picks an event's effect. Mine says that it concerns an aircraft flown from this machine.
func effectOf(e *world.Event, mine bool) effect {
	if int(e.Kind) >= len(eventSounds) {
		return silence
	}
	switch usual := eventSounds[e.Kind].effect; {
	case eventSounds[e.Kind].reach == private && !mine:
		return silence
	case usual == gun && !mine:
		return distantGun
	case usual == gun:
		return craftGuns[uint32(e.Value)%uint32(len(craftGuns))]
	case usual == enemyGun && e.Value >= heavyVolley:
		return broadside
	case usual == hit && e.Value == 0:
		return ricochet
	case usual == hit && e.Size >= largeEnemy:
		return heavyHit
	case usual == smallBlast && e.Size >= largeEnemy:
		return largeBlast
	case usual == hurt && !mine:
		return hit
	case usual == upgrade && world.PickupKind(e.Value) == world.Repair:
		return repair
	case usual == upgrade && world.PickupKind(e.Value) == world.Missiles:
		return reload
	case usual == radio && e.Value != 0:
		return squelch
	case usual == ringEntered && e.Value != 0:
		return spotted
	default:
		return usual
	}
}

func deliveryOf(e *world.Event, mine bool) mixer.Delivery {
	if int(e.Kind) >= len(eventSounds) || eventSounds[e.Kind].reach == global {
		return centred
	}
	how := mixer.Delivery{
		Level: 1,
		Pan:   stageWidth * min(max(2*float64(e.Pos.X)/float64(world.Width)-1, -1), 1),
		// The key is a hash, so it serves as a random speed from 0 to 2. The stream narrows
		// that to the effect's variety.
		Speed: float64(uint8(e.Key)) / 128,
	}
	if eventSounds[e.Kind].reach == personal && !mine {
		how.Level = othersLevel
	}
	if e.Kind == world.MultiplierRose {
		how.Speed = rung(int(e.Value) - 2)
	}
	return how
}
