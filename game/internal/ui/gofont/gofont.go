// Package gofont holds three of the Go fonts without their hints, which the game's rasteriser does
// not read and which would be half of their download. The licence is ../FONT-LICENSE.
//
// Each was made from its namesake in golang.org/x/image/font/gofont/ttfs, with fontTools:
//
//	pyftsubset Go-Bold.ttf --unicodes='*' --name-IDs='*' --notdef-outline --no-hinting
package gofont

import _ "embed"

// The fonts, as TrueType files.
var (
	//go:embed Go-Medium.ttf
	Medium []byte
	//go:embed Go-Bold.ttf
	Bold []byte
	//go:embed Go-Bold-Italic.ttf
	BoldItalic []byte
)
