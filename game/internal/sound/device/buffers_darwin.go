package device

// Oto splits the buffer in four, and its driver notes that Macs need 1,536 frames in each part,
// which is its default.
const (
	driverBuffer = 0
	aheadFrames  = 2048 // so that one part is always covered
)
