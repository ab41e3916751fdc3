package main

var (
	alpineSky      = sky{sun: rgb{0.56, 0.50, 0.39}, shade: rgb{0.43, 0.52, 0.59}, haze: hex(0x94b4c0), thickness: 0.1, steepness: 1}
	alpineRock     = ramp{0x5c666c, 0x7c8486, 0x989c98}
	alpineFoam     = hex(0xc0dcdc)
	alpineSnow     = hex(0xc4d2e2)
	alpineConcrete = hex(0xa4a49a)
	alpinePaving   = hex(0x9c988a)
)

func highGates() map[string]painting {
	return map[string]painting{
		"alpine-meadow": {alpineMeadow, 52},
		"gorge-falls":   {alpineGorgeFalls, 46},
		"twin-locks":    {alpineTwinLocks, 46},
		"larch-gorge":   {alpineGorge, 46},
		"spillway":      {alpineSpillway, 46},
		"white-water":   {alpineWhiteWater, 46},
		"flood-plain":   {alpineFloodPlain, 46},
		"high-dam":      {alpineDam, 52},
		"reservoir":     {alpineReservoir, 56},
	}
}
