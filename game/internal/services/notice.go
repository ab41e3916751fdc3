package services

import (
	"net/netip"
	"net/url"
	"slices"
	"strings"
)

// Notice is what a player is told about the servers, before any is contacted.
type Notice struct {
	Contacts string // who learns the player's address, as a sentence that lacks its subject; "" if codes cannot work
	Obstacle string // why they cannot, or why some meeting points are out of reach; "" if all is well
}

// About returns what to say before an act, such as "Joining by a code".
func (n Notice) About(act string) string {
	if n.Contacts == "" {
		return n.Obstacle
	}
	return act + " " + n.Contacts
}

// Notice describes resolved services. With secureOnly, they are used from a page on HTTPS.
func (s Services) Notice(secureOnly bool) (n Notice) {
	if len(s.Meetings) == 0 {
		return Notice{Obstacle: "No meeting point is named, so join codes do not work. Add one to settings.toml, or to a site's site.json."}
	}
	var usable, barred []string
	for _, meeting := range s.Meetings {
		if secureOnly && isMixedContent(meeting) {
			barred = append(barred, meeting)
		} else {
			usable = append(usable, meeting)
		}
	}
	if len(barred) > 0 {
		n.Obstacle = "A page on HTTPS can reach only https:// meeting points, and so not http://" + hosts(barred) + ". The site's owner can mend that in site.json."
	}
	if len(usable) > 0 {
		n.Contacts = "contacts public meeting points and STUN servers (" + hosts(append(usable, s.ICE...)) + "). They learn your IP address."
	}
	return n
}

// isMixedContent reports whether a page on HTTPS is kept from an address. Browsers trust their own machine.
func isMixedContent(address string) bool {
	u, err := url.Parse(address)
	if err != nil || u.Scheme == "https" {
		return false
	}
	ip, _ := netip.ParseAddr(u.Hostname())
	return !ip.IsLoopback() && u.Hostname() != "localhost" && !strings.HasSuffix(u.Hostname(), ".localhost")
}

// hosts lists the servers' names, each once and with no password.
func hosts(servers []string) string {
	var names []string
	for _, server := range servers {
		_, rest, _ := strings.Cut(server, ":")
		rest = strings.TrimPrefix(rest[strings.LastIndex(rest, "@")+1:], "//")
		if u, err := url.Parse("//" + rest); err == nil && !slices.Contains(names, u.Hostname()) {
			names = append(names, u.Hostname())
		}
	}
	return strings.Join(names, ", ")
}
