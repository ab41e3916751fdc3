// Package world owns the rules of Wingmates: a pure, deterministic simulation.
//
// Equal frames give equal state on every machine. To keep that true the package uses integers
// only, and no clock, goroutine or map iteration. State is flat, so copying a world is cheap.
// Other packages read a World's exported fields and change it only through Step.
package world
