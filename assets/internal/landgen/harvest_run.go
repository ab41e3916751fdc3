package main

import "math"

func harvestRun() map[string]painting {
	return map[string]painting{
		"patchwork":      {harvestPatchwork, 50},
		"orchards":       {harvestOrchards, 44},
		"vineyard-hill":  {harvestVineyardHill, 42},
		"market-town":    {harvestMarketTown, 46},
		"poplar-canal":   {harvestPoplarCanal, 54},
		"windmill-reach": {harvestWindmillReach, 54},
		"great-aqueduct": {harvestGreatAqueduct, 50},
		"autumn-woods":   {harvestAutumnWoods, 38},
		"chateau-lake":   {harvestChateauLake, 52},
	}
}

var (
	harvestSky    = sky{sun: rgb{0.58, 0.53, 0.42}, shade: rgb{0.43, 0.47, 0.52}, haze: hex(0x9c9478), thickness: 0.15, steepness: 0.62}
	harvestLeaves = ramp{0x485c38, 0x687038, 0x948440, 0x88643c, 0x78443c}
	harvestGrass  = ramp{0x5c7440, 0x748848, 0x909454}
	harvestTiles  = ramp{0x84503c, 0x986448, 0x8c705c, 0x646c74}
	harvestStone  = hex(0xb8ac90)
	harvestGravel = hex(0xb0a480)
)

// A crop is how a field looks: its colour, and the rows in which it was worked.
type harvestCrop struct {
	color        uint32
	pitch, depth float64
	baled        bool
}

var harvestCrops = []harvestCrop{
	{0xbca468, 26, 0.5, true}, {0x70543c, 11, 1.3, false}, {0x70884c, 40, 0.1, false}, {0xc4b07c, 32, 0.5, false},
	{0x84684c, 14, 1.1, false}, {0xac9050, 22, 0.6, true}, {0x8c9454, 16, 0.5, false}, {0xb89c58, 30, 0.4, false},
}

// harvestField is the field in which a point lies.
type harvestField struct {
	u, v, edge float64 // from its middle, and from its nearest border
	roll       uint32
}

// harvestFieldAt lays fields in slanting rows, so many to the picture, each row with its own width of field.
func harvestFieldAt(x, y float64, rows int, across float64) harvestField {
	deep := length / float64(rows)
	down := y + 0.2*x + 46*wave(y, 2, x/420) + 14*math.Sin(x/130)
	row := math.Floor(down / deep)
	roll := noise(60).hash(0, wrap(int(row), rows))
	wide, v := across*(0.75+float64(roll&255)/400), down-(row+0.5)*deep
	right := x + v*(float64(roll>>8&255)/640-0.3) + float64(roll>>16&255)
	column := math.Floor(right / wide)
	u := right - (column+0.5)*wide
	return harvestField{u, v, softMin(wide/2-math.Abs(u), deep/2-math.Abs(v), 12), noise(61).hash(int(column), wrap(int(row), rows))}
}

func (f harvestField) worked(x, y float64) spot {
	crop := harvestCrops[f.roll%uint32(len(harvestCrops))]
	// The plough turns on a headland, whose furrows follow the hedge.
	across := f.u + f.v*(float64(f.roll>>8&3)-1.5)*0.08
	if f.edge < 26 {
		across = f.edge
	}
	furrow := math.Sin(across * 2 * math.Pi / crop.pitch)
	s := spot{color: hex(crop.color).times(1 + 0.13*noise(62).rough(x, y, 150, 4) + 0.04*furrow), height: 3 + 0.5*crop.depth*furrow}
	column, row := math.Round(f.u/52), math.Round(f.v/58)
	if roll := noise(f.roll).hash(int(column), int(row)); crop.baled && f.edge > 30 && roll%3 > 0 {
		du, dv := f.u-column*52, f.v-row*58+float64(roll>>8&31)-16
		s.height += step(6, 5, math.Abs(du)) * 1.3 * math.Sqrt(max(30-dv*dv, 0))
	}
	return s
}

// harvestFarmland is fields between hedges.
func harvestFarmland(x, y float64) spot {
	f := harvestFieldAt(x, y, 7, 290)
	s := f.worked(x, y)
	s.color = s.color.mix(harvestGrass.at(0.2), step(11, 6, f.edge))
	s.height += 14 * noise(63).at(x, y, 500)
	s.growth = step(6, 4, f.edge) * step(-0.5, -0.3, noise(64).at(x, y, 110))
	return s
}

func harvestMeadow(x, y float64) spot {
	return spot{color: harvestGrass.at(0.5 + noise(65).rough(x, y, 120, 5)), height: 3}
}

func harvestWater(x, y, offshore float64) spot {
	sheen := noise(66).rough(x*0.5, y, 200, 3)
	return spot{color: ramp{0x6c7c64, 0x54787c, 0x486c80, 0x5c8094}.at(0.75*(1-math.Exp(-offshore/30)) + 0.5*sheen), height: 0.5 * noise(67).rough(x*0.4, y, 14, 2), wet: true}
}

func harvestFoliage(l *land, x, y float64) rgb {
	return harvestLeaves.at(0.52 + 0.75*noise(68).at(x, y, 260) + l.between(-0.17, 0.17))
}

// harvestHedges grows the hedges, and the trees that stand in them.
func harvestHedges(l *land) {
	l.sow(5, 34, func(x, y float64) { l.leafyTree(x, y, l.between(15, 25), harvestFoliage(l, x, y)) })
	l.sow(6, 6, func(x, y float64) { l.tree(x, y, l.between(6, 9), harvestLeaves.at(l.between(0, 0.3))) })
}

// harvestOver lays other ground over a spot, in part.
func harvestOver(under, over spot, cover float64) spot {
	s := under
	if cover > 0.5 {
		s = over
	}
	s.color, s.height = under.color.mix(over.color, cover), lerp(under.height, over.height, cover)
	return s
}

// harvestRoadside gives a road its verges and hedges.
func harvestRoadside(s spot, road lane, x, y float64) spot {
	off := road.outside(x, y)
	verge := spot{color: harvestGrass.at(0.3), height: s.height, growth: step(12, 15, off) * step(-0.2, 0, noise(64).at(x, y, 110))}
	return harvestOver(s, verge, step(26, 20, off))
}

func harvestPatchwork(p *plan) *land {
	road := p.lane("road")
	l := newLand(40, harvestSky, func(x, y float64) spot { return harvestRoadside(harvestFarmland(x, y), road, x, y) })
	l.road(road, harvestGravel)
	harvestHedges(l)
	return l
}
