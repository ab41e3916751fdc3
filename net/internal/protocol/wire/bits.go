package wire

// coder walks a datagram's fields in order, most significant bit first. One description of
// a datagram serves both directions: when writing, each call copies the field to the bytes,
// and when reading, it copies the bytes to the field.
type coder struct {
	data    []byte
	at      int // in bits
	reading bool
	broken  bool // a read ran off the end, or met a value that is out of range
}

type integer interface {
	~uint8 | ~uint16 | ~uint32 | ~int32 | ~int
}

// field codes the low width bits of *v.
func field[T integer](c *coder, v *T, width int) {
	if c.reading {
		*v = T(c.read(width))
	} else {
		c.write(uint32(*v), width)
	}
}

// bounded is field for a value that may not exceed most.
func bounded[T integer](c *coder, v *T, width int, most T) {
	field(c, v, width)
	if *v < 0 || *v > most {
		*v, c.broken = 0, true
	}
}

// flag codes one bit, and returns its value.
func (c *coder) flag(v *bool) bool {
	var bit uint8
	if *v {
		bit = 1
	}
	field(c, &bit, 1)
	*v = bit == 1
	return *v
}

// when codes a condition that the writer knows and the reader learns.
func (c *coder) when(condition bool) bool { return c.flag(&condition) }

// list codes each item behind a 1 bit, and ends with a 0 bit.
func list[T Delta | Move | change](c *coder, items *[]T, most int, code func(*T, *coder)) {
	for i := 0; c.when(i < len(*items)); i++ {
		if i == most {
			c.broken = true
			return
		}
		if c.reading {
			var blank T
			*items = append(*items, blank)
		}
		code(&(*items)[i], c)
	}
}

func (c *coder) write(value uint32, width int) {
	for shift := width - 1; shift >= 0; shift-- {
		if c.at%8 == 0 {
			c.data = append(c.data, 0)
		}
		c.data[c.at/8] |= byte(value>>shift&1) << (7 - c.at%8)
		c.at++
	}
}

func (c *coder) read(width int) (value uint32) {
	if c.broken || c.at+width > 8*len(c.data) {
		c.broken = true
		return 0
	}
	for range width {
		value = value<<1 | uint32(c.data[c.at/8]>>(7-c.at%8)&1)
		c.at++
	}
	return value
}

// finish reports whether a read used up the datagram exactly.
func (c *coder) finish() error {
	if c.broken || len(c.data) != (c.at+7)/8 || len(c.data) > MaxDatagram {
		return ErrMalformed
	}
	return nil
}
