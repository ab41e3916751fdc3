// Package page is the game's side of the web page that it runs in. Outside a browser there is no
// page: Current reports none, and the rest does nothing.
//
// Before it starts the program, the page sets globalThis.wingmates to an object with the fields
// of a Visit, named in lower case, and the functions keep, bindKeys and follow. The static site has
// guard in place of follow.
package page

import (
	"fmt"
	"io"
	"net/url"
)

// Visit is what a player brought to the page.
type Visit struct {
	Link                 string // to join: a host's page names its own address, and the static site a code or nothing
	Nick, Password, Room string
	Token                string // regains a seat after a reload, a closed tab or a change of host; "" for a newcomer
	Watch                bool

	// The static site has no server behind it, and names its default services.
	Static        bool
	Meetings, ICE []string
	Site          string
}

// Current returns the visit that started the program, or false outside a browser.
func Current() (Visit, bool) { return current() }

// KeepSeat has the page remember a seat's token and its game's password, for a reload and for a tab
// that is opened once this one is closed. "" forgets either.
func KeepSeat(token, password string) {
	keep("token", token)
	keep("password", password)
}

// KeepWatching has the page remember whether the player watches, for a reload and for a new host's page.
func KeepWatching(watching bool) {
	value := ""
	if watching {
		value = "1"
	}
	keep("watch", value)
}

// KeepCode has the static site remember which game a reload returns to. "" is none.
func KeepCode(code string) { keep("code", code) }

// Guard has the static site ask before its tab is closed, or no longer.
func Guard(on bool) { guard(on) }

// Hidden reports whether the page is out of sight, and so gets no frames.
func Hidden() bool { return hidden() }

// KeepNick has the page use a nickname from now on.
func KeepNick(nick string) { keep("nick", nick) }

// BindKeys names the keys that fly aircraft, by their codes. The page leaves the other function
// keys and shortcuts to the browser.
func BindKeys(codes []string) { bindKeys(codes) }

// Trace returns a writer to the function globalThis.wingmates.trace, which stands in for the
// --trace flag. It is nil where the page has set none.
func Trace() io.Writer { return trace() }

// Follow leaves for a new host's page, and takes the seat along.
func Follow(link, token, nick string) error {
	target, err := successorURL(link, token, nick)
	if err == nil {
		navigate(target)
	}
	return err
}

// successorURL puts the token in the fragment, which a browser sends to no server or proxy. The
// link comes from another machine, so it must be a web address and not, say, javascript:.
func successorURL(link, token, nick string) (string, error) {
	u, err := url.Parse(link)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" {
		return "", fmt.Errorf("the new host's link %q is not a web address", link)
	}
	u.Fragment = ""
	return u.String() + "#" + url.Values{"token": {token}, "nick": {nick}}.Encode(), nil
}
