package services

import "wingmates/game/internal/page"

// A browser has no server built in. The static site names its own in a file beside the page.
func defaults() Services {
	visit, _ := page.Current()
	return Services{Meetings: visit.Meetings, ICE: visit.ICE, Site: visit.Site}
}
