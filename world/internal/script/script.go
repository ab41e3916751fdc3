// Package script owns the mission format: it compiles TOML files to the flat, immutable
// tables that the world steps through. docs/mission-format.md describes the format for authors.
package script

import "wingmates/world/internal/geom"

// Format is the newest format number that this version reads.
const Format = 2

// Grades is how many values a graded number lists: one each for easy, normal, hard and ace,
// or for a weapon's levels.
const Grades = 4

// EnemyDelay is how old the facts are that enemies act on, and so the shortest wind-up.
const EnemyDelay geom.Tick = 20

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
	Modes                         []int    // indices into Enums.Modes; nil if the file names none
	Landscapes                    []string // that endless goes through
	Rush                          []string // the built-in missions whose bosses a boss rush has
	MidBosses                     bool     // it has those too, and not only the last of each
	Refits                        int32    // that each pilot flies with
	Postcard, BossMusic           string
	Briefing, Debriefing          []Line
	Map                           geom.Vec // its place on the campaign's map
	Warnings                      []string
	Scripts                       [Grades]*Script
}

// Enums holds the names by which a file picks one of the world's constants, each by its value.
type Enums struct{ Modes, Pickups []string }

// Script is a mission at one difficulty. A Ref means the same thing at every difficulty.
type Script struct {
	Patterns []Pattern
	Paths    []Path
	Enemies  []Enemy
	Bosses   []Boss
	Parts    []Part
	Causes   []string // why the mission can be lost
	Rounds   []Round  // at least one
	Scroll   geom.Fixed
	Sky      uint8 // at the start, as in Air
	Threat   int32 // how much tougher, faster and more harmful its enemies begin
	Places   []Place
	Goals    []Goal
}

// Place is a named point of an arena.
type Place struct {
	Name string
	Pos  geom.Vec
}

// Pickup is an index into Enums.Pickups, plus one so that 0 is none.
type Pickup uint8

// PickupAt returns the Pickup for an index into Enums.Pickups.
func PickupAt(index int) Pickup { return Pickup(index + 1) }

// Index returns the place in Enums.Pickups of a Pickup that is not 0.
func (p Pickup) Index() int { return int(p) - 1 }
