package hud

// line is something to be read.
type line struct {
	text        string
	speaker     int     // an index into the cast, for the radio
	least, most float64 // its seconds on show: when another is waiting, and when none is
}

// queue shows lines one at a time.
type queue struct {
	current line
	message message // the current line's time on show

	waiting [4]line // a fifth pushes out the stalest
	count   int
}

// add ignores a line that has no text, or is waiting already.
func (q *queue) add(l line) {
	if l.text == "" || q.count > 0 && q.waiting[q.count-1] == l {
		return
	}
	if q.count == len(q.waiting) {
		q.take()
	}
	q.waiting[q.count] = l
	q.count++
}

func (q *queue) take() line {
	first := q.waiting[0]
	q.count = copy(q.waiting[:], q.waiting[1:q.count])
	return first
}

func (q *queue) update(clock float64) {
	if q.count == 0 {
		return
	}
	q.message.until = min(q.message.until, max(q.message.from+q.current.least, clock+fadeTime))
	if clock >= q.message.until {
		q.current = q.take()
		q.message = newMessage(q.current.text, clock, q.current.most)
	}
}
