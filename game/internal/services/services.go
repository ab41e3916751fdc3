// Package services says which servers, besides the game's own, a join code relies on: the meeting
// points, STUN and TURN, and the site that an invite links to. It only names them.
package services

import (
	"slices"
	"strings"
)

// Default stands, in the settings, for whatever the build or the site names. A saved file holds this
// word and not the names, so a later release can replace a public server that has gone.
const Default = "default"

// Services is a choice of servers. An empty list, or no site, means none.
type Services struct {
	Meetings []string `json:"meeting_points"` // ntfy servers
	ICE      []string `json:"ice_servers"`    // STUN and TURN servers
	Site     string   `json:"site"`           // where the game runs in a browser
}

// Unchosen returns the choice of a new player.
func Unchosen() Services {
	return Services{Meetings: []string{Default}, ICE: []string{Default}, Site: Default}
}

// Resolved returns s with this program's defaults in place of the word Default.
func (s Services) Resolved() Services { return s.over(defaults()) }

func (s Services) over(defaults Services) Services {
	if isDefault(s.Site) {
		s.Site = defaults.Site
	}
	return Services{Meetings: expand(s.Meetings, defaults.Meetings), ICE: expand(s.ICE, defaults.ICE), Site: s.Site}
}

// isDefault reports whether an entry is the word Default, as a person may type it.
func isDefault(entry string) bool { return strings.EqualFold(strings.TrimSpace(entry), Default) }

func expand(chosen, defaults []string) (all []string) {
	for _, entry := range chosen {
		entries := []string{strings.TrimSpace(entry)}
		if isDefault(entry) {
			entries = defaults
		}
		for _, server := range entries {
			if !slices.Contains(all, server) {
				all = append(all, server)
			}
		}
	}
	return all
}

// Clone returns a copy whose lists may be changed.
func (s Services) Clone() Services {
	return Services{Meetings: slices.Clone(s.Meetings), ICE: slices.Clone(s.ICE), Site: s.Site}
}
