//go:build race

package band_test

// raceDetector makes synthesis too slow to render whole tracks.
const raceDetector = true
