//go:build !race

package band_test

const raceDetector = false
