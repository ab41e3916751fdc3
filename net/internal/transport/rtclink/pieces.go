package rtclink

import (
	"fmt"
	"iter"

	"wingmates/net/internal/protocol/wire"
	"wingmates/net/internal/transport/link"
)

// A message travels in pieces that each fit a packet, so that datagrams can go between them. The first byte says which it is.
const (
	middlePiece  = 0
	lastPiece    = 1
	goodbyePiece = 2 // no more messages follow

	maxPiece = 1100
)

func split(message []byte) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		rest := message
		for ; len(rest) >= maxPiece; rest = rest[maxPiece-1:] {
			if !yield(append([]byte{middlePiece}, rest[:maxPiece-1]...)) {
				return
			}
		}
		yield(append([]byte{lastPiece}, rest...))
	}
}

// joiner puts messages together again.
type joiner struct {
	limit   int
	message []byte
}

// take returns an error when no more messages can follow.
func (j *joiner) take(piece []byte, deliver func([]byte)) error {
	switch {
	case len(piece) == 0, len(piece) > maxPiece, piece[0] > goodbyePiece:
		return wire.ErrMalformed
	case piece[0] == goodbyePiece:
		return link.ErrClosed
	case len(j.message)+len(piece)-1 > j.limit:
		return fmt.Errorf("%w of %d bytes", link.ErrTooBig, j.limit)
	}
	j.message = append(j.message, piece[1:]...)
	if piece[0] == lastPiece {
		deliver(j.message)
		j.message = nil
	}
	return nil
}
