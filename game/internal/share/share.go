// Package share hands the player a file to keep or to send: in their own folders, or as a browser's download.
package share

import (
	"strings"
	"time"
	"unicode"
)

// File is something to hand over.
type File struct {
	Name    string // from Name
	Picture bool   // it belongs with the player's pictures, and not their downloads
	Data    []byte
}

// Name returns a file name that any system and any chat takes: "wingmates-first-light-2026-12-31-1405.png".
func Name(title string, when time.Time, extension string) string {
	const longest = 40
	letters := []rune(strings.ToLower(title))
	words := strings.FieldsFunc(string(letters[:min(len(letters), longest)]), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return strings.Join(append(append([]string{"wingmates"}, words...), when.Local().Format("2006-01-02-1504")), "-") + extension
}
