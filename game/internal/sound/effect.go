package sound

import (
	"wingmates/game/internal/sound/mixer"
	"wingmates/game/internal/sound/synth"
)

// effect names a sound effect.
type effect uint8

const (
	silence effect = iota

	gun
	lightGun
	heavyGun
	waveGun
	needleGun
	discGun
	distantGun
	missile
	sweep
	cut
	graze
	enemyGun
	broadside
	beam
	hit
	heavyHit
	ricochet
	hurt
	smallBlast
	largeBlast
	partBlast
	bossBlast
	downed
	teamAttack
	bossPhase

	upgrade
	repair
	reload
	revived
	spawned
	siren
	radio
	matchEnded
	taken
	dropped
	returned
	scored
	armed
	disarmed
	roundBell

	salvageFreed
	salvageTaken
	attackReady
	attackCalled
	attackAnswered
	attackEnded
	specialEarned
	multiplierRose
	guarded
	lifeSpent
	refitted
	goalMet
	goalFailed
	winch
	lastChance

	squelch
	flawless
	friendHit
	spotted
	ringEntered
	ringDone

	menuMove
	menuConfirm
	menuBack
	menuError
	chat
	join
	leave
	countdown
	launch

	effectCount
)

// design is how an effect is made, and its place in the mix.
type design struct {
	recipe  synth.Recipe
	level   float64 // its peak
	variety float64 // how far its pitch may stray, so that repeats do not drone
	sharing
}

// tuned is the variety of an effect whose pitch is chosen for each play.
const tuned = 1

// sharing is an effect's claim on the voices; see mixer.Effect.
type sharing struct {
	priority mixer.Priority
	copies   int
	gap      float64
}

var (
	ambient = sharing{mixer.Background, 3, 0.06}
	rapid   = sharing{mixer.Action, 3, 0.035}
	blast   = sharing{mixer.Action, 4, 0.05}
	signal  = sharing{mixer.Alert, 2, 0.02}
	single  = sharing{mixer.Alert, 1, 0.4}
)

func (d *design) bake() mixer.Effect {
	return mixer.Effect{Clip: d.recipe.Bake(), Level: d.level, Priority: d.priority, Copies: d.copies, Gap: d.gap}
}

var designs = [effectCount]design{
	gun:        {gunfire(900, 0.11), 0.2, 0.05, rapid},
	lightGun:   {gunfire(1400, 0.08), 0.17, 0.05, rapid},
	heavyGun:   {gunfire(520, 0.17), 0.25, 0.05, rapid},
	waveGun:    {waveGunfire, 0.16, 0.04, rapid},
	needleGun:  {needleGunfire, 0.16, 0.05, rapid},
	discGun:    {discGunfire, 0.17, 0.06, rapid},
	distantGun: {distantGunfire, 0.18, 0.12, ambient},
	missile:    {missileLaunch, 0.36, 0.08, blast},
	sweep:      {sweepSwish, 0.42, 0.06, rapid},
	cut:        {ping(2350, 0.14), 0.17, 0.1, rapid},
	graze:      {grazeZip, 0.16, 0.12, ambient},
	enemyGun:   {enemyGunfire, 0.13, 0.12, ambient},
	broadside:  {broadsideThud, 0.26, 0.08, ambient},
	beam:       {beamBuzz, 0.3, 0.04, blast},
	hit:        {hitTick, 0.17, 0.18, ambient},
	heavyHit:   {armourThud, 0.22, 0.14, ambient},
	ricochet:   {ping(3100, 0.08), 0.08, 0.15, ambient},
	hurt:       {hurtCrunch, 0.75, 0.04, signal},
	smallBlast: {explosion(0.55, 150), 0.48, 0.16, blast},
	largeBlast: {explosion(1.1, 105), 0.68, 0.12, blast},
	partBlast:  {tornMetal, 0.7, 0.1, blast},
	bossBlast:  {bossCollapse, 1.1, 0, single},
	downed:     {spiralDown, 0.75, 0.03, signal},
	teamAttack: {teamBlast, 0.95, 0, single},
	bossPhase:  {bossRoar, 0.65, 0, single},

	upgrade:    {jingle(synth.Pulse, 0.05, 0.3, 72, 76, 79, 84, 88), 0.32, 0, signal},
	repair:     {jingle(synth.Triangle, 0.07, 0.45, 74, 81, 86), 0.36, 0, signal},
	reload:     {reloadClack, 0.4, 0, signal},
	revived:    {jingle(synth.Triangle, 0.08, 0.7, 62, 69, 74, 78, 81, 86), 0.48, 0, signal},
	spawned:    {engineRev, 0.36, 0.05, signal},
	siren:      {sirenWail, 0.36, 0, single},
	radio:      {radioCall, 0.2, 0, single},
	matchEnded: {cymbalSwell, 0.3, 0, single},
	taken:      {jingle(synth.Square, 0.08, 0.25, 69, 76, 81), 0.32, 0, signal},
	dropped:    {jingle(synth.Square, 0.09, 0.25, 76, 72, 66), 0.32, 0, signal},
	returned:   {jingle(synth.Triangle, 0.1, 0.4, 81, 76, 81), 0.4, 0, signal},
	scored:     {jingle(synth.Saw, 0.09, 0.8, 69, 73, 76, 81, 76, 81, 85), 0.5, 0, single},
	armed:      {jingle(synth.Square, 0.12, 0.16, 88, 82, 88, 82, 88, 82), 0.28, 0, single},
	disarmed:   {jingle(synth.Triangle, 0.09, 0.4, 88, 83, 79, 76), 0.4, 0, single},
	roundBell:  {ringsideBell, 0.4, 0, single},

	salvageFreed:   {goldShower, 0.5, 0.03, blast},
	salvageTaken:   {coinChime, 0.2, tuned, rapid},
	attackReady:    {readyCall, 0.42, 0, single},
	attackCalled:   {bugle(62, 69, 74), 0.6, 0, single},
	attackAnswered: {bugle(69, 74, 78), 0.55, 0, signal},
	attackEnded:    {powerDown, 0.36, 0, single},
	specialEarned:  {reloadClack, 0.24, 0, signal},
	multiplierRose: {jingle(synth.Pulse, 0.06, 0.3, 62, 69, 74), 0.3, tuned, signal},
	guarded:        {shieldClang, 0.55, 0.03, signal},
	lifeSpent:      {knell, 0.6, 0, single},
	refitted:       {boltedOn, 0.48, 0, signal},
	goalMet:        {jingle(synth.Triangle, 0.09, 0.8, 74, 78, 81, 86, 90), 0.45, 0, single},
	goalFailed:     {jingle(synth.Triangle, 0.16, 0.45, 69, 65, 62), 0.36, 0, single},
	winch:          {ratchet, 0.26, 0, signal},
	lastChance:     {heartbeat, 0.55, 0, single},

	squelch:     {squelchBurst, 0.24, 0.06, single},
	flawless:    {laurels, 0.45, 0, single},
	friendHit:   {struckHull, 0.55, 0.04, single},
	spotted:     {searchSiren, 0.3, 0, sharing{mixer.Alert, 1, 1.2}},
	ringEntered: {jingle(synth.Sine, 0.07, 0.45, 81, 88), 0.3, 0, single},
	ringDone:    {ringFilled, 0.38, 0, signal},

	menuMove:    {jingle(synth.Triangle, 0, 0.07, 81), 0.2, 0, signal},
	menuConfirm: {jingle(synth.Triangle, 0.06, 0.25, 81, 86), 0.32, 0, signal},
	menuBack:    {jingle(synth.Triangle, 0.06, 0.18, 74, 69), 0.28, 0, signal},
	menuError:   {jingle(synth.Square, 0.11, 0.2, 51, 50), 0.26, 0, signal},
	chat:        {jingle(synth.Sine, 0.05, 0.22, 88, 93), 0.22, 0, signal},
	join:        {jingle(synth.Triangle, 0.07, 0.35, 74, 78, 81), 0.32, 0, signal},
	leave:       {jingle(synth.Triangle, 0.08, 0.35, 81, 76, 69), 0.28, 0, signal},
	countdown:   {beep(69, 0.16), 0.25, 0, signal},
	launch:      {beep(81, 0.55), 0.28, 0, signal},
}
