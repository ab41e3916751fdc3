package main

import "math"

// crownShore is a bay of black sand under terraces of hot springs.
func crownShore(p *plan) *land {
	l := crownLand(crownShoreGround)
	for _, s := range l.sites(p, "stack") {
		crownStack(s, 84)
		crownPad(s.raised(36))
	}
	for _, rock := range [...]struct{ x, y, radius float64 }{{110, 1330, 46}, {265, 1480, 30}, {1150, 1290, 52}, {1060, 1440, 34}, {1210, 1590, 26}} {
		crownStack(l.site(rock.x, rock.y, 0), rock.radius)
	}
	for _, s := range l.sites(p, "geyser") {
		s.tower(38, 1, 8, hex(0x8c8460))
		crownSteam(l, s.x+20, s.y-20, 170)
	}
	crownSteam(l, 480, 420, 130)
	crownSteam(l, 1130, 700, 150)
	crownSteam(l, 150, 760, 150)
	return l
}

func crownShoreGround(x, y float64) spot {
	u, v := noise(80).warp(x, y, 200, 50, 4)
	inland := 930 + crownSquare((u-620)/640)*230 - v
	if inland < 0 {
		return crownSurf(x, y, -inland)
	}
	ripples := math.Sin(inland/4 + 5*noise(81).at(x, y, 70))
	sand := spot{color: ramp{0x384248, 0x404448, 0x46484a}.at(inland / 60), height: inland*0.04 + 0.3*ripples}
	return crownTerraces(x, y, crownBlend(sand, crownAsh(x, y), step(150, 300, inland)))
}

func crownSquare(v float64) float64 { return v * v }

// crownTerraces steps scalloped pools down from the springs.
func crownTerraces(x, y float64, under spot) spot {
	u, v := noise(82).warp(x, y, 170, 46, 2)
	mound := 1 - math.Hypot((u-middle)/570, (v-480)/300) + 0.22*noise(94).at(x, y, 260)
	if mound < -0.45 {
		return under
	}
	basin := noise(83).cell(u, v*1.3, 120)
	tier := mound*6.5 + 1.1 - math.Hypot(u-basin.x, v*1.3-basin.y)/62
	grain := noise(84).rough(x, y, 16, 2)
	under.color = under.color.mix(hex(0x8c8450), 0.75*step(-1.5, 0, tier+grain*0.5))
	if tier < 0 {
		return under
	}
	floor, across := math.Modf(tier)
	crust := ramp{0x8c7848, 0xa09458, 0xaca47c, 0xb0ac98}.at(tier/6 + 0.2*grain)
	pool := ramp{0x90a488, 0x649890, 0x447c88}.at(across*0.8 + floor*0.07)
	flooded := step(0.26, 0.34, across) * step(-0.45, -0.3, noise(85).at(x+floor*300, y, 150))
	s := spot{color: crust.mix(pool, flooded), height: 14 + 6*(floor+step(0, 0.16, across)) + (1-flooded)*(1+0.6*grain)}
	return crownBlend(under, s, step(0, 0.1, tier))
}

// crownStack is a rock of basalt columns in a ring of foam.
func crownStack(s site, radius float64) {
	s.around(s.x, s.y, radius*1.7, func(p *spot, dx, dy float64) {
		column := noise(86).cell(s.x+dx, s.y+dy, 15)
		out := math.Hypot(column.x-s.x, column.y-s.y)/radius + 0.25*(column.roll-0.5)
		if out < 1 {
			*p = spot{color: crownGrey.at(0.5*column.roll + 0.3*(1-out)), height: radius*0.42*step(1.1, 0.45, out) + 3*column.roll + 2*step(0, 2, column.edge)}
		} else if p.wet {
			p.color = p.color.mix(hex(0xdce8e0), 0.7*step(1.4, 0.9, math.Hypot(dx, dy)/radius+0.4*noise(70).rough(s.x+dx, s.y+dy, 26, 3)))
		}
	})
}

// crownFalls is where the canyon's lava spreads out and meets the sea.
func crownFalls(*plan) *land {
	l := crownLand(func(x, y float64) spot {
		u, v := noise(87).warp(x, y, 190, 90, 4)
		inland := v - 880 - crownSquare((u-middle)/560)*380
		if inland < 0 {
			s := crownSurf(x, y, -inland)
			s.color = s.color.mix(hex(0x7c9c78), 0.5*step(-420, -40, inland)*step(-50, -120, inland))
			return s
		}
		s := crownBanked(x, y, crownCanyonWall(x, y)-170*step(1800, 1200, y), 2)
		grain := noise(63).rough(x, y, 14, 2)
		return crownBlend(spot{color: hex(0x484848).times(1 + 0.2*grain), height: 4 + 3*grain}, s, step(15, 90, inland))
	})
	for x := 130.0; x < width-100; x += 125 {
		crownSteam(l, x, 900+crownSquare((x-middle)/560)*380, l.between(150, 260))
	}
	crownStack(l.site(220, 620, 0), 60)
	crownStack(l.site(1120, 480, 0), 44)
	return l
}
