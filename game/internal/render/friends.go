package render

// drawFriendsHealth hangs a green bar over each friend, and keeps it in sight while any of the friend is.
func (en *enemies) drawFriendsHealth(c *canvas) {
	const highest, lowest = 96, fieldHeight - 24 // clear of the HUD
	for i := range en.now.view.World.Enemies {
		e := &en.now.view.World.Enemies[i]
		if !e.Friend || e.Health <= 0 || e.MaxHealth <= 0 {
			continue
		}
		s, at := en.sprite(e), en.pose(e).at
		if !at.onField(s.bounds.to.y) {
			continue
		}
		width, health := max(44, min(1.2*(s.bounds.to.x-s.bounds.from.x), 150)), clamp(float32(e.Health)/float32(e.MaxHealth))
		left := vec{at.x - width/2, max(min(highest, at.y+s.bounds.to.y), min(at.y-min(s.bounds.to.y+12, 90), lowest))}
		color := alarm.mixed(gold, clamp(5*health-1)).mixed(mint, clamp(5*health-2.2))
		c.bar(left.minus(vec{15, 0}), left.plus(vec{width + 2, 0}), 11, black.faded(0.8))
		c.bar(left, left.plus(vec{width, 0}), 6, color.faded(0.22))
		c.bar(left, left.plus(vec{width * health, 0}), 6, color)
		cross := left.minus(vec{8, 0})
		c.bar(cross.minus(vec{4, 0}), cross.plus(vec{4, 0}), 2.6, white)
		c.bar(cross.minus(vec{0, 4}), cross.plus(vec{0, 4}), 2.6, white)
	}
}
