// Package joincode owns the short code by which friends join a game: making one, reading one as
// people type it, and the topic and key that come from it.
package joincode

import (
	"io"
	"strings"
)

const (
	// alphabet lacks B, I, L, O, S, U and Z, which are read as the characters that they look like.
	// Its size is prime, so the check catches every wrong character and every swap.
	alphabet = "0123456789ACDEFGHJKMNPQRTVWXY"

	groups    = 3
	groupSize = 4
	length    = groups * groupSize
)

// Code is 11 random characters and a check character. The zero Code is none.
type Code struct{ characters [length]byte }

// New makes a code. It panics if random fails, which crypto/rand's Reader never does.
func New(random io.Reader) Code {
	const fair = 256 - 256%len(alphabet) // larger bytes would favour the first characters
	var c Code
	for i := 0; i < length-1; {
		var b [1]byte
		if _, err := io.ReadFull(random, b[:]); err != nil {
			panic("joincode: no randomness: " + err.Error())
		}
		if int(b[0]) < fair {
			c.characters[i] = alphabet[int(b[0])%len(alphabet)]
			i++
		}
	}
	c.characters[length-1] = c.check()
	return c
}

// check returns the last character. The weights run from 1 to 11, which makes its own -1: all differ.
func (c Code) check() byte {
	sum := 0
	for i, character := range c.characters[:length-1] {
		sum += (i + 1) * strings.IndexByte(alphabet, character)
	}
	return alphabet[sum%len(alphabet)]
}

// IsZero reports whether there is no code.
func (c Code) IsZero() bool { return c == Code{} }

// String returns three groups joined by "-", or "" for no code.
func (c Code) String() string {
	if c.IsZero() {
		return ""
	}
	s := string(c.characters[:])
	return s[:groupSize] + "-" + s[groupSize:2*groupSize] + "-" + s[2*groupSize:]
}

// MarshalText returns what String does.
func (c Code) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads what MarshalText wrote.
func (c *Code) UnmarshalText(text []byte) (err error) {
	if len(text) == 0 {
		*c = Code{}
		return nil
	}
	*c, err = read(string(text))
	return err
}
