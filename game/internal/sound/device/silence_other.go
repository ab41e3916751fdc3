//go:build !linux

package device

// silenceDriver has nothing to do here: only ALSA prints its errors.
func silenceDriver() {}
