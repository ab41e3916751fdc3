package wasm

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestNearSegmentsAreJoinedWithZerosAndTheRestOfTheModuleStays(t *testing.T) {
	header, other := []byte("\x00asm\x01\x00\x00\x00"), []byte{10, 2, 7, 7}
	far := []byte{0, constant, 0x80, 0xc0, 0, end, 1, 'c'} // at 8192
	module := slices.Concat(header, other, []byte{dataSection, 21, 3, 0, constant, 1, end, 1, 'a', 0, constant, 4, end, 1, 'b'}, far, other)
	joined, err := joinSegments(module)
	require.NoError(t, err)
	assert.Equal(t, slices.Concat(header, other, []byte{dataSection, 18, 2, 0, constant, 1, end, 4, 'a', 0, 0, 'b'}, far, other), joined)

	_, err = joinSegments(module[:len(module)-6])
	assert.ErrorIs(t, err, errMalformed)
}

func TestTheZerosOfAGapNeverCoverAnotherSegment(t *testing.T) {
	joined := joinNear([]segment{{3, []byte("b")}, {1, []byte("a")}, {5, []byte("c")}})
	assert.Equal(t, []segment{{1, []byte("a\x00b\x00c")}}, joined)
}
