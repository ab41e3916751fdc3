package wire

import (
	"crypto/sha256"
	"encoding/hex"
	"strings"

	"wingmates/world"
)

const hashPrefix = "sha256-"

// MissionID returns a mission's name on the wire: its id if it is built in, and else its content hash.
func MissionID(m *world.Mission) string {
	if m.Source == nil {
		return m.ID
	}
	return SourceID(m.Source)
}

// SourceID returns the content hash of a mission file.
func SourceID(source []byte) string {
	sum := sha256.Sum256(source)
	return hashPrefix + hex.EncodeToString(sum[:])
}

// IsSourceID reports whether id is a content hash, and so is safe as a file name.
func IsSourceID(id string) bool {
	digits, found := strings.CutPrefix(id, hashPrefix)
	sum, err := hex.DecodeString(digits)
	return found && err == nil && len(sum) == sha256.Size
}
