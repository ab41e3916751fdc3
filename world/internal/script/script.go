// Package script owns the mission format: it compiles TOML files to the flat, immutable
// tables that the world steps through. docs/missions.md describes the format for authors.
package script

import "wingmates/world/internal/geom"

// Format is the newest format number that this version reads.
const Format = 1

// Grades is how many values a graded number lists: one each for easy, normal, hard and ace,
// or for a weapon's levels.
const Grades = 4

// Memory is how old the facts are that enemies act on, and so the shortest wind-up.
const Memory geom.Tick = 20

// Ref is an index into one of a Script's tables. Entry 0 of each is empty and stands for none.
type Ref uint16

// Sprite is an index into Library.Sprites.
type Sprite uint16

// Health is hit points in 256ths, so that damage can be divided by a big team's toughness.
type Health = int32

// HitPoint is one hit point.
const HitPoint Health = 256

// Mission is a compiled file.
type Mission struct {
	Name, Blurb, Landscape, Music string
	Modes                         []int // indices into ModeNames
	Scripts                       [Grades]*Script
}

// ModeNames are the names of the modes, in the world's order.
var ModeNames = []string{"coop", "endless", "deathmatch", "team-deathmatch", "capture-the-flag", "demolition"}

// Script is a mission at one difficulty. A Ref means the same thing at every difficulty.
type Script struct {
	Patterns []Pattern
	Paths    []Path
	Enemies  []Enemy
	Bosses   []Boss
	Rounds   []Round // at least one
	Scroll   geom.Fixed
	Threat   int32 // the pressure that the mission begins with
	Places   []Place
}

// Place is a named point of an arena.
type Place struct {
	Name string
	Pos  geom.Vec
}

// Pickup is a kind of pickup, counted from 1 in the world's order; 0 is none.
type Pickup uint8

var pickupNames = []string{"none", "repair", "missiles", "spread", "fire-rate"}

// Pickups is how many kinds of pickup there are.
const Pickups = 4
