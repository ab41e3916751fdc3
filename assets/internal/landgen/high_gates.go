package main

var (
	alpineSky      = sky{sun: rgb{0.56, 0.50, 0.39}, shade: rgb{0.43, 0.52, 0.59}, haze: hex(0x94b4c0), thickness: 0.1, steepness: 1}
	alpineRock     = ramp{0x5c666c, 0x7c8486, 0x989c98}
	alpineSnow     = hex(0xc4d2e2)
	alpineConcrete = hex(0xa4a49a)
	alpinePaving   = hex(0x9c988a)
)

func highGates() map[string]painting {
	return map[string]painting{
		"alpine-meadow": {alpineMeadow, 52},
		"lake-village":  {alpineLakeVillage, 52},
		"pine-forest":   {alpineForest, 40},
		"switchbacks":   {alpineSwitchbacks, 42},
		"lower-gates":   {alpineGates, 48},
		"grey-gorge":    {alpineGorge, 48},
		"upper-gates":   {alpineSnowyGates, 48},
		"high-dam":      {alpineDam, 52},
		"reservoir":     {alpineReservoir, 56},
	}
}
