package address

import (
	"net/url"
	"regexp"
)

// A link watches if its query has "watch", which a chat program may have followed with a sentence's punctuation.
var watchQuery = regexp.MustCompile(`(?i)^[^#]*[?&]watch(=1?)?($|[^\pL\pN=_%-])`)

// Watches reports whether typed text is, or holds, a link that watches its game.
func Watches(typed string) bool { return len(typed) <= maxTypedBytes && watchQuery.MatchString(typed) }

// ToWatch returns a link that watches the game which another joins, or "" if that is no link.
func ToWatch(link string) string {
	to, err := url.Parse(link)
	switch {
	case err != nil || to.Host == "":
		return ""
	case Watches(link):
	case to.RawQuery == "":
		to.RawQuery = "watch"
	default:
		to.RawQuery += "&watch"
	}
	return to.String()
}
