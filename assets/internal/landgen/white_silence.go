package main

var (
	polarSky  = sky{sun: rgb{0.52, 0.45, 0.37}, shade: rgb{0.41, 0.53, 0.63}, haze: hex(0x7ca0b4), thickness: 0.09, steepness: 0.75}
	polarSnow = hex(0xc0d3de)
	polarBlue = ramp{0x1c5c80, 0x3488ac, 0x6cb4cc, 0xa4ccdc}
)

func whiteSilence() map[string]painting {
	return map[string]painting{
		"polar-sea":       {polarOpenSea, 66},
		"frozen-wreck":    {polarFrozenWreck, 58},
		"ice-lead":        {polarLead, 60},
		"whaling-station": {polarWhalingStation, 56},
		"glacier-snout":   {polarSnout, 56},
		"crevasse-field":  {polarCrevasses, 54},
		"listening-post":  {polarListeningPost, 52},
		"ice-fjord":       {polarFjord, 58},
		"submarine-pens":  {polarPens, 56},
	}
}
