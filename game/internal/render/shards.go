package render

// shards is a picture that has cracked along a crooked grid. Its pieces fly apart, char and fall.
// Where they are depends only on the progress, from 0 to 1, so a rollback can put them together again.
type shards struct {
	picture       *picture
	pose          pose
	seed          int
	columns, rows int
	throw         float32 // how far a piece flies, at most
	spin          float32 // how far it turns, at most
}

// shatter cuts a picture into pieces about that wide.
func shatter(p *picture, at pose, seed uint32, width float32) shards {
	size := p.whole.target.to.minus(p.whole.target.from)
	return shards{
		picture: p, pose: at, seed: int(seed % 4096),
		columns: max(2, int(size.x/width)), rows: max(2, int(size.y/width)),
		throw: 60 + 0.45*size.length(), spin: min(1.2, 36/width),
	}
}

func (s *shards) count() int { return s.columns * s.rows }

// crossing returns where two cracks meet, in shares of the picture's size.
func (s *shards) crossing(column, row int) vec {
	along := func(i, last, axis int) float32 {
		if i == 0 || i == last {
			return float32(i / last)
		}
		return (float32(i) + 0.8*(noise(s.seed+column, 2*row+axis)-0.5)) / float32(last)
	}
	return vec{along(column, s.columns, 0), along(row, s.rows, 1)}
}

// middle returns the middle of a piece in the unbroken picture.
func (s *shards) middle(piece int) vec {
	shares := vec{(float32(piece%s.columns) + 0.5) / float32(s.columns), (float32(piece/s.columns) + 0.5) / float32(s.rows)}
	return s.picture.whole.target.spot(shares)
}

// flown returns the pose of a piece's middle.
func (s *shards) flown(piece int, progress float32) pose {
	at := s.pose
	at.at = s.pose.place(s.middle(piece))
	away := at.at.minus(s.pose.at).direction().times(s.throw * lerp(0.25, 1, noise(s.seed, piece)))
	at = at.moved(away.times(easeOut(progress))).moved(airShadow.times(progress * progress))
	return at.turned(s.spin * (2*noise(s.seed+1, piece) - 1) * progress).scaled(1 - 0.7*progress*progress)
}

func (s *shards) draw(c *canvas, progress float32) {
	if s.picture.texture == nil {
		return
	}
	charred := rgba{1.3, 0.95, 0.7, 1}.mixed(rgba{0.7, 0.45, 0.36, 1}, clamp(1.6*progress)).faded(clamp(4 * (1 - progress)))
	whole := &s.picture.whole
	c.batch.use(s.picture.texture)
	for piece := range s.count() {
		at, middle := s.flown(piece, progress), s.middle(piece)
		for corner := range 4 {
			shares := s.crossing(piece%s.columns+corner%2, piece/s.columns+corner/2)
			c.batch.corner(c.batch.pixel(at.place(whole.target.spot(shares).minus(middle))), whole.source.spot(shares), charred)
		}
	}
}
