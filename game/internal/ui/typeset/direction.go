package typeset

import (
	"slices"
	"unicode"

	"golang.org/x/text/unicode/bidi"
)

// level is an embedding level of Unicode's bidirectional algorithm. Direction controls count for
// nothing here, which leaves three.
type level uint8

const (
	forward  level = iota
	backward       // Arabic and Hebrew, for example
	embedded       // a number or a Latin word among those
)

// setLevels gives each character its level, and reports whether the line begins at the right.
func setLevels(all []character, d Direction) (rightToLeft bool) {
	runes, classes := make([]rune, len(all)), make([]bidi.Class, len(all))
	for i, c := range all {
		runes[i] = c.first()
		if unicode.In(runes[i], unicode.Cc, unicode.Bidi_Control, unicode.Zp) {
			runes[i] = ' '
		}
		properties, _ := bidi.LookupRune(runes[i])
		classes[i] = properties.Class()
	}
	if !slices.ContainsFunc(classes, isBackward) {
		return false
	}
	firstLetter := slices.IndexFunc(classes, func(c bidi.Class) bool { return c == bidi.L || isBackward(c) })
	rightToLeft = d == AsItBegins && isBackward(classes[firstLetter])
	mark := "\u200e" // the library goes by the first letter, and these count as one
	if rightToLeft {
		mark = "\u200f"
	}

	var paragraph bidi.Paragraph
	if _, err := paragraph.SetString(mark + string(runes)); err != nil {
		return false
	}
	order, err := paragraph.Order()
	if err != nil {
		return false
	}
	// The library gives directions, not levels.
	for i := range order.NumRuns() {
		run := order.Run(i)
		first, last := run.Pos()
		first, last = max(0, first-1), last-1 // without the mark
		number := leadingNumber(classes[first : last+1])
		for at := first; at <= last; at++ {
			switch {
			case run.Direction() == bidi.RightToLeft:
				all[at].level = backward
			case rightToLeft, i > 0 && at < first+number:
				all[at].level = embedded
			}
		}
	}
	return rightToLeft
}

func isBackward(c bidi.Class) bool { return c == bidi.R || c == bidi.AL }

// leadingNumber returns the length of the number, such as "1,200%", that a run begins with.
func leadingNumber(classes []bidi.Class) (length int) {
	for i, c := range classes {
		switch {
		case c == bidi.EN, c == bidi.AN, c == bidi.ET:
			length = i + 1
		case c != bidi.CS && c != bidi.ES, i > length:
			return length
		}
	}
	return length
}

// inVisualOrder turns round each stretch of spans at a level or above, from the highest level down.
func inVisualOrder(spans [][]character) [][]character {
	for _, least := range [...]level{embedded, backward} {
		for start := 0; start < len(spans); {
			end := start
			for end < len(spans) && spans[end][0].level >= least {
				end++
			}
			slices.Reverse(spans[start:end])
			start = end + 1
		}
	}
	return spans
}
