// Package ui owns text and the widget kit.
//
// Everything is laid out in a 1280 × 720 space and drawn at the window's real pixel size, so it
// stays sharp at any scale. A Canvas records text and shapes, and draws them from one atlas in
// one call. A Kit adds widgets in immediate mode: a screen calls them every frame, and each call
// both draws the widget and reports what the player did with it.
//
// The fonts are the Go fonts, under the licence in FONT-LICENSE. A line with anything that they
// lack is laid out by package typeset.
package ui
