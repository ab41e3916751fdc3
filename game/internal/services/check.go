package services

import (
	"fmt"
	"net/url"
	"slices"
	"strings"

	"wingmates/net"
)

// Sift returns s without its bad entries, and says what is wrong with each. A bad entry is never
// replaced by a default: whoever names a server of their own may want no public one contacted.
func (s Services) Sift() (good Services, problems []string) {
	sift := func(key string, entries []string, check func(string) error) []string {
		place := 0
		return slices.DeleteFunc(slices.Clone(entries), func(entry string) bool {
			place++
			err := check(strings.TrimSpace(entry))
			if err == nil || isDefault(entry) {
				return false
			}
			// The entry is not quoted, since it may hold a password.
			problems = append(problems, fmt.Sprintf("entry %d of %s is ignored: %v", place, key, err))
			return true
		})
	}
	good.Meetings = sift("meeting_points", s.Meetings, net.CheckMeeting)
	good.ICE = sift("ice_servers", s.ICE, net.CheckICE)
	good.Site = strings.TrimSpace(s.Site)
	if good.Site != "" && !isDefault(good.Site) && !isWebAddress(good.Site) {
		good.Site = ""
		problems = append(problems, "site is ignored: it must be a web address with no #, such as https://example.org/wingmates/")
	}
	return good, problems
}

func isWebAddress(text string) bool {
	u, err := url.Parse(text)
	return err == nil && (u.Scheme == "http" || u.Scheme == "https") && u.Hostname() != "" && !strings.ContainsAny(text, "# ")
}
