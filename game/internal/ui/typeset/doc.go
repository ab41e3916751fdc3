// Package typeset lays out text that the game's own fonts cannot draw glyph by glyph.
//
// A Setter cuts a line into runs and puts them in the order in which they are seen. What the game's
// font has, it leaves to the caller. The rest is shaped and drawn with the system's fonts, or in a
// browser by the browser, so no font is added to the download.
//
// A character here is what a reader takes for one: a grapheme cluster.
package typeset
