// Package game owns all that a player sees, hears and types: the command line, the window and
// its scenes, the Players and the bots.
package game
