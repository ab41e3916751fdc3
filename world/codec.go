package world

import (
	"encoding/binary"

	"wingmates/world/internal/script"
)

// A codec walks the world's fields to encode, decode or hash them. Each type lists its fields
// once, in a describe method, and so the three cannot drift apart.
//
// A field is written as its difference from the same field of the row before, as a varint.
// Bullets of one volley then differ in little, and deflate removes most of the rest.
type codec struct {
	job    codecJob
	data   []byte // written so far, or left to read
	hash   uint64
	broken bool
	column uint8
	above  [80]int64 // the row before, by column

	// What indices are checked against.
	tables  *script.Script
	library *script.Library
}

type codecJob uint8

const (
	hashing codecJob = iota
	encoding
	decoding
)

type integer interface {
	~uint8 | ~uint16 | ~uint32 | ~uint64 | ~int32 | ~int64
}

// maxDistance bounds every position and length, far beyond anything that the rules produce.
const maxDistance = 1 << 14 * Unit

// row starts the next entity of a list.
func (c *codec) row() { c.column = 0 }

// mix adds a value to the hash. Hashing is the commonest job by far, so each kind of field does it first, with no call.
func (c *codec) mix(value int64) {
	h := (c.hash ^ uint64(value)) * 0x9e3779b97f4a7c15
	c.hash = h ^ h>>29
}

// exchange encodes a field's value, or decodes the one that it should have. It returns the value.
func (c *codec) exchange(value int64) int64 {
	above := &c.above[int(c.column)%len(c.above)]
	c.column++
	if c.job == encoding {
		c.data = binary.AppendVarint(c.data, value-*above)
		*above = value
		return value
	}
	difference, size := binary.Varint(c.data)
	c.require(size > 0)
	c.data = c.data[max(size, 0):]
	*above += difference
	return *above
}

// require rejects the data being decoded unless ok.
func (c *codec) require(ok bool) { c.broken = c.broken || !ok }

// number describes a field that is safe at any value.
func number[T integer](c *codec, field *T) {
	if c.job == hashing {
		c.mix(int64(*field))
		return
	}
	if value := c.exchange(int64(*field)); c.job == decoding {
		*field = T(value)
		c.require(int64(*field) == value)
	}
}

// bounded describes a field that must lie from least to most.
func bounded[T integer](c *codec, field *T, least, most T) {
	if c.job == hashing {
		c.mix(int64(*field))
		return
	}
	if value := c.exchange(int64(*field)); c.job == decoding {
		c.require(int64(least) <= value && value <= int64(most))
		*field = T(max(int64(least), min(int64(most), value)))
	}
}

// index describes a field that picks one of n things.
func index[T integer](c *codec, field *T, n int) {
	c.require(n > 0)
	bounded(c, field, 0, T(max(n-1, 0)))
}

// enum describes a field that holds one of an enum's count values.
func enum[T ~uint8](c *codec, field *T, count T) { bounded(c, field, 0, count-1) }

func (c *codec) flag(field *bool) {
	var bit uint8
	if *field {
		bit = 1
	}
	if c.job == hashing {
		c.mix(int64(bit))
		return
	}
	bounded(c, &bit, 0, 1)
	if c.job == decoding {
		*field = bit == 1
	}
}

func (c *codec) length(field *Fixed) { bounded(c, field, -maxDistance, maxDistance) }

func (c *codec) ticks(field *Tick) { bounded(c, field, 0, maxTicks) }

func (c *codec) sprite(field *SpriteID) { index(c, field, len(c.library.Sprites)) }

func (c *codec) vec(field *Vec) {
	if c.job == hashing {
		c.mix(int64(field.X))
		c.mix(int64(field.Y))
		return
	}
	c.length(&field.X)
	c.length(&field.Y)
}

func (c *codec) slotOrNone(field *Slot) {
	number(c, field)
	c.require(*field < MaxAircraft || *field == NoSlot)
}

// resize describes the length of a list, and returns the list for its rows to be described.
func resize[T entity](c *codec, list *[]T, most int32) []T {
	n := int32(len(*list))
	c.row()
	bounded(c, &n, 0, most)
	if c.job == decoding && !c.broken && n > 0 {
		*list = make([]T, n)
	}
	return *list
}
