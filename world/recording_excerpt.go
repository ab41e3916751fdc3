package world

import (
	"bytes"
	"encoding/binary"
	"errors"
)

// An excerpt is some seconds of a Recording in a row, as bytes for a message or a file.

// maxSecondBytes is twice what 32 pilots need, who change stick and buttons at every tick.
const maxSecondBytes = 16 << 10

var (
	errBadExcerpt = errors.New("the frames are damaged")
	errTooLong    = errors.New("there are over 4 MB of frames")
	errDoesNotFit = errors.New("the frames belong to another course of the match")
)

// Excerpt returns the seconds that lead up to second number end, or to the recording's end if that
// is sooner: as many as fit in size bytes, and at least one. It returns nil if it has none of them.
func (r *Recording) Excerpt(end, size int) []byte {
	const header = 8 // about, for each second
	end = min(end, len(r.seconds))
	if end <= r.missing {
		return nil
	}
	start := end - 1
	for size -= len(r.seconds[start].frames); start > r.missing && size >= header+len(r.seconds[start-1].frames); start-- {
		size -= header + len(r.seconds[start-1].frames)
	}
	return r.excerpt(start, end)
}

// Since returns the excerpt that makes an earlier Clone equal to r when it is spliced into it.
// For an empty Recording, that is all that r has.
func (r *Recording) Since(earlier *Recording) []byte {
	if len(r.seconds) == 0 {
		return nil
	}
	start := r.missing
	for start < min(len(r.seconds)-1, len(earlier.seconds)) && r.seconds[start].sameAs(&earlier.seconds[start]) {
		start++
	}
	return r.excerpt(start, len(r.seconds))
}

func (s *recordedSecond) sameAs(other *recordedSecond) bool {
	return s.state == other.state && s.before == other.before && s.after == other.after
}

func (r *Recording) excerpt(start, end int) []byte {
	data := binary.AppendUvarint(nil, uint64(start))
	data = binary.BigEndian.AppendUint32(data, r.seconds[start].before)
	for index := start; index < end; index++ {
		s := r.packed(index)
		data = append(data, byte(s.state)<<6|byte(s.ticks))
		if s.state != unsealed {
			data = binary.BigEndian.AppendUint32(data, s.after)
		}
		data = append(binary.AppendUvarint(data, uint64(len(s.frames))), s.frames...)
	}
	return data
}

// readExcerpt returns at least one second, and the number of the first.
func readExcerpt(data []byte) (start int, seconds []recordedSecond, err error) {
	in := byteReader{data: data}
	start = int(in.number(maxRecordedSeconds))
	for before, more := in.hash(), true; more && !in.broken; more = len(in.data) > 0 {
		head := in.next()
		s := recordedSecond{before: before, state: secondState(head >> 6), ticks: Tick(head & 63)}
		if s.state != unsealed {
			s.after = in.hash()
		}
		s.frames = bytes.Clone(in.take(int(in.number(maxSecondBytes))))
		_, wellFormed := s.frame(0)
		in.require(wellFormed && s.fitsItsState() && (s.state == sealed || len(in.data) == 0))
		seconds, before = append(seconds, s), s.after
		in.require(start+len(seconds) <= maxRecordedSeconds)
	}
	if in.broken {
		return 0, nil, errBadExcerpt
	}
	return start, seconds, nil
}

func (s *recordedSecond) fitsItsState() bool {
	switch s.state {
	case unsealed:
		return 0 < s.ticks && s.ticks < second
	case sealed:
		return s.ticks == second
	}
	return s.state == final && 0 < s.ticks && s.ticks <= second
}

// Splice makes an excerpt the recording's end. What it had before that counts as far as it leads
// up to the excerpt, and the rest is Missing. After an error, nothing has changed.
func (r *Recording) Splice(excerpt []byte) error {
	start, seconds, err := readExcerpt(excerpt)
	if err == nil {
		err = r.checkSize(seconds, min(start, len(r.seconds)), len(r.seconds))
	}
	if err != nil {
		return err
	}
	joins := r.missing < start && start <= len(r.seconds) && r.seconds[start-1].leadsTo(&seconds[0])
	r.dropFrom(min(start, len(r.seconds)))
	r.seconds = append(r.seconds, make([]recordedSecond, start-len(r.seconds))...)
	for _, s := range seconds {
		r.push(s)
	}
	if !joins {
		r.reachBack(start)
	}
	return nil
}

// Prepend takes in an excerpt that ends where the Missing seconds do. After an error, nothing has changed.
func (r *Recording) Prepend(excerpt []byte) error {
	start, seconds, err := readExcerpt(excerpt)
	if err != nil {
		return err
	}
	if start+len(seconds) != r.missing || !seconds[len(seconds)-1].leadsTo(&r.seconds[r.missing]) {
		return errDoesNotFit
	}
	if err := r.checkSize(seconds, start, r.missing); err != nil {
		return err
	}
	r.size += sizeOf(seconds) - sizeOf(r.seconds[start:r.missing])
	copy(r.seconds[start:], seconds)
	r.reachBack(start)
	return nil
}

// reachBack follows the chain of hashes back from a second that counts.
func (r *Recording) reachBack(from int) {
	r.missing = from
	for r.missing > 0 && r.seconds[r.missing-1].leadsTo(&r.seconds[r.missing]) {
		r.missing--
	}
}

// checkSize says whether seconds may take the place of those from start to end.
func (r *Recording) checkSize(seconds []recordedSecond, start, end int) error {
	if r.size+sizeOf(seconds)-sizeOf(r.seconds[start:end]) > maxRecordedBytes+maxSecondBytes {
		return errTooLong
	}
	return nil
}

func sizeOf(seconds []recordedSecond) (size int) {
	for i := range seconds {
		size += len(seconds[i].frames)
	}
	return size
}
