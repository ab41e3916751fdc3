package missions

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

const (
	extension        = ".toml"
	notepadExtension = ".toml.txt" // Notepad adds its own, and Windows hides it
	longestStem      = 50          // characters; even at four bytes each, any file system takes them
)

// isFileName reports whether a file is named as a mission is.
func isFileName(name string) bool {
	name = strings.ToLower(name)
	return strings.HasSuffix(name, extension) || strings.HasSuffix(name, notepadExtension)
}

// isClutter reports whether a file was left by an editor or the system, and not put there by the player.
func isClutter(name string) bool {
	name = strings.ToLower(name)
	switch {
	case strings.HasPrefix(name, "."), strings.HasPrefix(name, "~$"):
		return true
	case isFileName(name):
		return false
	}
	return strings.Contains(name, extension) || strings.HasSuffix(name, "~") ||
		slices.Contains([]string{".bak", ".tmp", ".swp"}, path.Ext(name)) ||
		slices.Contains([]string{schemaFile, "thumbs.db", "desktop.ini", "__macosx"}, name)
}

// windowsDevice matches the names that Windows keeps for itself, whatever follows a dot.
var windowsDevice = regexp.MustCompile(`(?i)^(con|prn|aux|nul|com\d|lpt\d) *(\.|$)`)

// stemOf makes the first part of a file's name from any text, such as a host's name for a mission.
// It is safe on every system, since players pass these files on.
func stemOf(text string) string {
	letters := []rune(strings.Map(func(r rune) rune {
		if !unicode.IsPrint(r) || strings.ContainsRune(`<>:"/\|?*`, r) {
			return ' '
		}
		return r
	}, strings.ToValidUTF8(text, "")))
	stem := strings.Join(strings.Fields(string(letters[:min(len(letters), longestStem)])), " ")
	stem = strings.Trim(stem, ". ~-")
	if windowsDevice.MatchString(stem) {
		stem = "mission " + stem
	}
	return cmp.Or(stem, "mission")
}

// withoutExtension also takes off both of Notepad's.
func withoutExtension(name string) string {
	for _, ending := range []string{".txt", extension} {
		if strings.EqualFold(path.Ext(name), ending) {
			name = strings.TrimSuffix(name, path.Ext(name))
		}
	}
	return name
}
