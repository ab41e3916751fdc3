//go:build !js

package services

import (
	"os"
	"testing"
)

// site is where this release runs in a browser. A build names it with
// -ldflags '-X wingmates/game/internal/services.site=URL'.
var site string

// noPublic names the environment variable that takes the public servers out of the defaults.
const noPublic = "WINGMATES_NO_PUBLIC_SERVERS"

// No test has to remember it, either for itself or for the programs that it starts.
func init() {
	if testing.Testing() {
		_ = os.Setenv(noPublic, "1") // the name is valid
	}
}

// Public returns the public servers that a release uses unless it is told otherwise. A test, and any
// program that it starts, gets none.
func Public() Services {
	if os.Getenv(noPublic) != "" {
		return Services{Site: site}
	}
	return Services{
		Meetings: []string{"https://ntfy.sh", "https://ntfy.adminforge.de"},
		ICE:      []string{"stun:stun.cloudflare.com:3478", "stun:stun.l.google.com:19302"},
		Site:     site,
	}
}

func defaults() Services { return Public() }
