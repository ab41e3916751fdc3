package world

import (
	"bytes"
	"encoding/binary"
	"math"
)

// A recordedSecond is up to 60 frames, packed without reference to any other. Replay files hold
// these bytes, so their layout never changes: docs/replay-format.md has it.
type recordedSecond struct {
	before, after uint32 // the low bits of the world's hash; before the first second, 0
	ticks         Tick
	state         secondState
	frames        []byte // never changed in place
}

type secondState uint8

const (
	unsealed secondState = iota // more frames may follow, and there is no hash after it yet
	sealed                      // it is a whole second
	final                       // it ends with the outcome
)

// leadsTo reports whether next can follow s.
func (s *recordedSecond) leadsTo(next *recordedSecond) bool {
	return s.state == sealed && s.after == next.before
}

// packFrames writes each slot's sticks and then its buttons as runs, which deflate far better than
// frame after frame, and then the roster changes.
func packFrames(frames []Frame) []byte {
	var slots uint64
	for i := range frames {
		for slot, input := range frames[i].Inputs {
			if input != (Input{}) {
				slots |= 1 << slot
			}
		}
	}
	data := binary.AppendUvarint(make([]byte, 0, 512), slots)
	for slot := range MaxAircraft {
		if slots&(1<<slot) != 0 {
			data = appendRuns(data, len(frames), func(i int) byte { return byte(frames[i].Inputs[slot].Stick) })
			data = appendRuns(data, len(frames), func(i int) byte { return byte(frames[i].Inputs[slot].Buttons) })
		}
	}
	for i := range frames {
		for _, c := range frames[i].Changes {
			data = append(data, byte(i), byte(c.Kind), byte(c.Slot), byte(c.Craft), byte(c.Team), bit(c.Assist)|bit(c.Bot)<<1)
			data = append(data, c.Loadout.Spread, c.Loadout.FireRate, c.Loadout.Missiles)
			data = binary.AppendUvarint(binary.AppendUvarint(data, uint64(c.Aircraft)), uint64(c.Loadout.Refits))
		}
	}
	return bytes.Clone(data)
}

func appendRuns(data []byte, count int, value func(int) byte) []byte {
	for start, end := 0, 0; start < count; start = end {
		for end < count && value(end) == value(start) {
			end++
		}
		data = append(data, byte(end-start), value(start))
	}
	return data
}

func bit(set bool) byte {
	if set {
		return 1
	}
	return 0
}

// frame returns the frame at an offset, and whether the whole second is well formed.
func (s *recordedSecond) frame(offset Tick) (f Frame, ok bool) {
	in := byteReader{data: s.frames}
	slots := in.number(math.MaxUint32)
	for slot := range MaxAircraft {
		if slots&(1<<slot) != 0 {
			f.Inputs[slot].Stick = Stick(in.runs(s.ticks, offset))
			f.Inputs[slot].Buttons = Buttons(in.runs(s.ticks, offset))
		}
	}
	for len(in.data) > 0 && !in.broken {
		at, change := Tick(in.next()), in.change()
		in.require(at < s.ticks)
		if at == offset {
			f.Changes = append(f.Changes, change)
		}
	}
	return f, !in.broken
}

func (s *recordedSecond) unpack() []Frame {
	frames := make([]Frame, s.ticks, second)
	for offset := range s.ticks {
		frames[offset], _ = s.frame(offset)
	}
	return frames
}

// A byteReader reads zeros once it has run out or met nonsense, and remembers that it has.
type byteReader struct {
	data   []byte
	broken bool
}

func (in *byteReader) require(ok bool) { in.broken = in.broken || !ok }

func (in *byteReader) take(n int) (taken []byte) {
	in.require(n <= len(in.data))
	if in.broken {
		return nil
	}
	taken, in.data = in.data[:n], in.data[n:]
	return taken
}

func (in *byteReader) next() byte {
	if taken := in.take(1); taken != nil {
		return taken[0]
	}
	return 0
}

func (in *byteReader) hash() uint32 {
	if taken := in.take(4); taken != nil {
		return binary.BigEndian.Uint32(taken)
	}
	return 0
}

func (in *byteReader) number(most uint64) uint64 {
	value, size := binary.Uvarint(in.data)
	in.require(size > 0 && value <= most)
	if in.take(size) == nil {
		return 0
	}
	return value
}

// runs reads the runs of that many ticks, and returns the value at one of them.
func (in *byteReader) runs(ticks, offset Tick) (found byte) {
	for start := Tick(0); start < ticks && !in.broken; {
		end, value := start+Tick(in.next()), in.next()
		in.require(start < end && end <= ticks)
		if start <= offset && offset < end {
			found = value
		}
		start = end
	}
	return found
}

func (in *byteReader) change() Change {
	c := Change{Kind: ChangeKind(in.next()), Slot: Slot(in.next()), Craft: Craft(in.next()), Team: Team(in.next())}
	flags := in.next()
	c.Assist, c.Bot = flags&1 != 0, flags&2 != 0
	c.Loadout = Loadout{Spread: in.next(), FireRate: in.next(), Missiles: in.next()}
	c.Aircraft = AircraftID(in.number(math.MaxUint32))
	c.Loadout.Refits = Refits(in.number(math.MaxUint64))
	return c
}
