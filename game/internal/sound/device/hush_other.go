//go:build !linux

package device

// hushDriver has nothing to do here: only ALSA prints its errors.
func hushDriver() {}
