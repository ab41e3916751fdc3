package address

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"

	"wingmates/net/internal/protocol/text"
)

// DefaultRoom is where those go who name none.
const DefaultRoom = "main"

// RouteOf returns the key by which a proxy sends a room to one of several servers. A proxy compares
// bytes, so all the spellings of a room have one key.
func RouteOf(room string) string {
	sum := sha256.Sum256([]byte(text.Fold(cmp.Or(room, DefaultRoom))))
	return hex.EncodeToString(sum[:8])
}
