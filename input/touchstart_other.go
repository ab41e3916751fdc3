//go:build !js

package input

func watchTouchStarts(func(Finger)) {}
