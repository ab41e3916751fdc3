package cli

import (
	"cmp"
	"encoding"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"wingmates/net"
)

// named is a flag whose type knows its own names.
type named struct {
	value interface {
		fmt.Stringer
		encoding.TextUnmarshaler
	}
}

func (n named) Set(text string) error { return n.value.UnmarshalText([]byte(text)) }
func (n named) String() string        { return n.value.String() }
func (named) Type() string            { return "NAME" }

// oneOf lists a named flag's values for its help, as in "easy, normal or hard".
func oneOf[T fmt.Stringer](values []T) string {
	names := make([]string, len(values))
	for i, value := range values {
		names[i] = value.String()
	}
	last := len(names) - 1
	return strings.Join(names[:last], ", ") + " or " + names[last]
}

// count is a flag from 1 to most.
type count struct {
	value *int
	most  int
}

func (c count) Set(text string) (err error) {
	*c.value, err = strconv.Atoi(strings.TrimSpace(text))
	if err != nil || *c.value < 1 || *c.value > c.most {
		return fmt.Errorf("it must be a whole number from 1 to %d", c.most)
	}
	return nil
}
func (c count) String() string { return strconv.Itoa(*c.value) }
func (count) Type() string     { return "N" }

// seedFlag takes any whole number. To a server 0 means "draw one", so a 0 that is given stands for another number.
type seedFlag struct{ value *uint64 }

func (s seedFlag) Set(text string) error {
	const zero = 1 << 63
	digits, negative := strings.CutPrefix(strings.TrimSpace(text), "-")
	seed, err := strconv.ParseUint(digits, 10, 64)
	if err != nil {
		return errors.New("it must be a whole number of at most 19 digits")
	}
	if negative {
		seed = -seed
	}
	*s.value = cmp.Or(seed, zero)
	return nil
}
func (s seedFlag) String() string { return strconv.FormatUint(*s.value, 10) }
func (seedFlag) Type() string     { return "N" }

// choice is a flag that takes one of a few words, in any letter case. The first is the default,
// and is held as "".
type choice[T ~string] struct {
	value *T
	words []string
}

func (c choice[T]) Set(text string) error {
	switch word := strings.ToLower(strings.TrimSpace(text)); slices.Index(c.words, word) {
	case -1:
		return fmt.Errorf("it must be one of %s", strings.Join(c.words, ", "))
	case 0:
		*c.value = ""
	default:
		*c.value = T(word)
	}
	return nil
}
func (c choice[T]) String() string { return cmp.Or(string(*c.value), c.words[0]) }
func (choice[T]) Type() string     { return "NAME" }

// durationFlag takes a bare number as seconds.
type durationFlag struct{ value *time.Duration }

func (d durationFlag) Set(text string) (err error) {
	text = strings.ToLower(strings.ReplaceAll(text, " ", ""))
	if strings.Trim(text, "0123456789.") == "" {
		text += "s"
	}
	*d.value, err = time.ParseDuration(text)
	if err != nil || *d.value < 0 {
		return errors.New("it must be a length of time, such as 20s, 5m or 1h30m")
	}
	return nil
}
func (d durationFlag) String() string {
	if *d.value == 0 {
		return ""
	}
	return d.value.String()
}
func (durationFlag) Type() string { return "TIME" }

// pathFlag names a file or a folder.
type pathFlag struct{ value *string }

func (p pathFlag) Set(text string) error {
	*p.value = typedPath(text)
	return nil
}
func (p pathFlag) String() string { return *p.value }
func (pathFlag) Type() string     { return "PATH" }

// textFlag refuses a text that the game would cut short or take for none.
type textFlag struct {
	value *string
	most  int // characters
}

func (t textFlag) Set(text string) error {
	switch whole := cleanWhole(text); {
	case whole == "" && text != "":
		return errors.New("it must have a character that can be seen")
	case whole != net.CleanText(text, t.most):
		return fmt.Errorf("it must have at most %d characters", t.most)
	}
	*t.value = text
	return nil
}
func (t textFlag) String() string { return *t.value }
func (textFlag) Type() string     { return "TEXT" }

// cleanWhole returns a text as the game would show it if there were no limit to its length.
func cleanWhole(text string) string { return net.CleanText(text, 2*utf8.RuneCountInString(text)) }
