package services

import "wingmates/game/internal/page"

// A browser has no server built in. The static site names its own in a file beside the page.
func ofSite() (good Services, problems []string) {
	visit, _ := page.Current()
	return Services{Meetings: visit.Meetings, ICE: visit.ICE, Site: visit.Site}.Sift()
}

func defaults() Services {
	good, _ := ofSite()
	return good
}

// SiteProblems says what is wrong with the static site's list of servers.
func SiteProblems() []string {
	_, problems := ofSite()
	for i, problem := range problems {
		problems[i] = "In site.json, " + problem + "."
	}
	return problems
}
