package wire

import (
	"crypto/sha256"
	"encoding/hex"
	"strings"

	"wingmates/world"
)

const hashPrefix = "sha256-"

// MaxCustom is how many of its own missions a host offers, besides the one that is flown and the one that is chosen.
const MaxCustom = 32

// Offer is a mission that may be chosen or voted for.
type Offer struct {
	ID    string       `json:"id"`
	Name  string       `json:"name"`
	Modes []world.Mode `json:"modes"`
}

// OfferOf describes a mission.
func OfferOf(m *world.Mission) Offer { return Offer{ID: MissionID(m), Name: m.Name, Modes: m.Modes} }

// Offers lists the built-in missions that are open in the room, and then the host's own.
func (r *Room) Offers(rules *world.Rules) (offers []Offer) {
	for _, mission := range rules.Missions() {
		if r.Campaign.Offers(mission) {
			offers = append(offers, OfferOf(mission))
		}
	}
	return append(offers, r.Custom...)
}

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
