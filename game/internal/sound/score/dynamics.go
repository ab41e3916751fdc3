package score

// dynamics is how loudly a section is played: levels spread evenly from its start to its end.
type dynamics []float64

func (p *parser) readDynamics(rows []row) (dynamics, error) {
	var levels dynamics
	for _, r := range rows {
		p.line = r.line
		for _, word := range r.words {
			var level float64
			if err := (setting{&level, 0, 2}).read(levelName, word); err != nil {
				return nil, err
			}
			levels = append(levels, level)
		}
	}
	return levels, nil
}

// at returns the level when a share of the section, from 0 up to 1, has passed.
func (d dynamics) at(share float64) float64 {
	if len(d) == 0 {
		return 1
	}
	place := share * float64(len(d)-1)
	i := int(place)
	next := d[min(i+1, len(d)-1)]
	return d[i] + (next-d[i])*(place-float64(i))
}
