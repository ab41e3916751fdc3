//go:build !js

package input

func watchLandings(func(Finger)) {}
