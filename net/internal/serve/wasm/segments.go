package wasm

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"slices"
)

const (
	headerSize     = 8
	dataSection    = 11
	constant, end  = 0x41, 0x0b // instructions
	longestZeroRun = 4096       // that is written out
)

var errMalformed = errors.New("the module is not as Go's linker writes it")

// joinSegments returns a module with its data in a few long segments. The linker leaves out every run of
// zeros, and the 100,000 addresses that this takes compress far worse than the zeros do.
// It also drops the libraries' line numbers.
func joinSegments(module []byte) ([]byte, error) {
	if len(module) < headerSize {
		return nil, errMalformed
	}
	joined, r := bytes.Clone(module[:headerSize]), &reader{rest: module[headerSize:]}
	for len(r.rest) > 0 {
		id, body := r.number(), r.sized()
		if id == dataSection {
			data := &reader{rest: body}
			segments := joinNear(readSegments(data))
			for _, s := range segments {
				dropLibraryLines(s.bytes)
			}
			body = writeSegments(segments)
			r.failed = r.failed || data.failed
		}
		joined = appendSized(binary.AppendUvarint(joined, id), body)
	}
	if r.failed {
		return nil, errMalformed
	}
	return joined, nil
}

type segment struct {
	address uint64
	bytes   []byte
}

func readSegments(r *reader) (segments []segment) {
	for left := r.number(); left > 0 && !r.failed; left-- {
		memory, first, address, last, content := r.number(), r.number(), r.number(), r.number(), r.sized()
		r.failed = r.failed || memory != 0 || first != constant || last != end
		segments = append(segments, segment{address, content})
	}
	return segments
}

// joinNear sorts first: the linker's order is not that of memory, and a gap may hold a segment that comes elsewhere in it.
func joinNear(segments []segment) (joined []segment) {
	slices.SortFunc(segments, func(a, b segment) int { return cmp.Compare(a.address, b.address) })
	for _, next := range segments {
		if n := len(joined); n > 0 {
			s := &joined[n-1]
			if gap := next.address - s.address - uint64(len(s.bytes)); gap <= longestZeroRun {
				s.bytes = append(append(s.bytes, make([]byte, gap)...), next.bytes...)
				continue
			}
		}
		joined = append(joined, segment{next.address, bytes.Clone(next.bytes)})
	}
	return joined
}

func writeSegments(segments []segment) []byte {
	body := binary.AppendUvarint(nil, uint64(len(segments)))
	for _, s := range segments {
		body = append(body, 0, constant)
		// An address is signed, so its last byte must leave the sign's bit clear.
		address := s.address
		for ; address >= 0x40; address >>= 7 {
			body = append(body, byte(address)|0x80)
		}
		body = appendSized(append(body, byte(address), end), s.bytes)
	}
	return body
}

func appendSized(to, content []byte) []byte {
	return append(binary.AppendUvarint(to, uint64(len(content))), content...)
}

// reader reads LEB128 numbers. Once it has failed it has nothing left.
type reader struct {
	rest   []byte
	failed bool
}

func (r *reader) number() uint64 {
	value, size := binary.Uvarint(r.rest)
	if size <= 0 {
		r.rest, r.failed = nil, true
		return 0
	}
	r.rest = r.rest[size:]
	return value
}

func (r *reader) sized() (content []byte) {
	size := r.number()
	if size > uint64(len(r.rest)) {
		r.rest, r.failed = nil, true
		return nil
	}
	content, r.rest = r.rest[:size], r.rest[size:]
	return content
}
