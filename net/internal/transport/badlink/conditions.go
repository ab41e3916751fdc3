// Package badlink is a network in memory whose links are as bad as asked, repeatably from a seed.
// It uses no socket. Apart from join codes it uses no goroutine, and runs on whatever clock it is given.
package badlink

import (
	"math/rand/v2"
	"time"
)

// Conditions describes one direction of a machine's line. The zero value is a perfect one.
type Conditions struct {
	Delay          time.Duration
	Jitter         time.Duration // either side of Delay, so packets get reordered
	Loss           float64       // the share of packets lost
	Burst          int           // how many are lost in a row, each time
	Duplicate      float64       // the share of packets that arrive twice
	BytesPerSecond int           // beyond this a queue builds, as in a home router; 0 for no limit
}

const (
	// headerBytes is about what IP, UDP and QUIC add to a datagram.
	headerBytes = 64
	// maxQueue is the longest that a packet waits for a full line before it is dropped.
	maxQueue = 2 * time.Second
)

// line decides what happens to the packets of one flow.
type line struct {
	random      *rand.Rand
	stillToLose int
	busyUntil   time.Time
}

// newLine returns a line whose luck follows from the two seeds.
func newLine(seed, flow uint64) *line { return &line{random: rand.New(rand.NewPCG(seed, flow))} }

// carry returns when a packet of size bytes that is sent now arrives: never, once or twice.
func (l *line) carry(c Conditions, size int, now time.Time) []time.Time {
	if c.BytesPerSecond > 0 {
		if l.busyUntil.Sub(now) > maxQueue {
			return nil
		}
		if l.busyUntil.After(now) {
			now = l.busyUntil
		}
		now = now.Add(time.Duration(size) * time.Second / time.Duration(c.BytesPerSecond))
		l.busyUntil = now
	}
	if burst := max(c.Burst, 1); l.stillToLose == 0 && l.random.Float64() < c.Loss/float64(burst) {
		l.stillToLose = burst
	}
	if l.stillToLose > 0 {
		l.stillToLose--
		return nil
	}
	arrivals := []time.Time{now.Add(l.delay(c))}
	if l.random.Float64() < c.Duplicate {
		arrivals = append(arrivals, now.Add(l.delay(c)))
	}
	return arrivals
}

func (l *line) delay(c Conditions) time.Duration {
	return max(c.Delay+time.Duration((2*l.random.Float64()-1)*float64(c.Jitter)), 0)
}
