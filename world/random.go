package world

// scramble is SplitMix64's finaliser: every bit of x changes every bit of the result.
func scramble(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// childID derives an entity's id from its spawner's, so that a misprediction about one
// spawner leaves every other id alone.
func childID(parent, serial uint32) uint32 {
	return uint32(scramble(uint64(parent)<<32 | uint64(serial)))
}

// roll returns a number from 0 to below n, which depends on the seed, the entity and the
// counter alone. There is no shared stream for a misprediction to shift.
func (w *World) roll(entity, counter uint32, n int32) int32 {
	x := scramble(scramble(w.Setup.Seed) ^ (uint64(entity)<<32 | uint64(counter)))
	return int32((x >> 32) * uint64(max(n, 0)) >> 32)
}
