package invite

import (
	"cmp"
	"net/url"

	"wingmates/game/internal/store"
	"wingmates/game/internal/ui"
	"wingmates/net"
)

// hiddenText has the shape of a code, and stands in for all that would let a viewer in.
const hiddenText = "••••-••••-••••"

// Invitation is how friends get into a game: by its code if it has one, and else by its best address.
type Invitation struct {
	Session *net.Session
	Store   *store.Store
	Site    string // that links go to, or ""

	Copy       func(what, text string)
	AskNewCode func()
}

// hasCode reports whether the game has a code.
func (i *Invitation) hasCode() bool { return i.Session.Code() != "" }

// Hidden reports whether the player keeps the code, and the addresses with it, off the screen.
func (i *Invitation) Hidden() bool { return i.Store.Settings.HideCode && i.hasCode() }

func (i *Invitation) shown(text string) string {
	if i.Hidden() {
		return hiddenText
	}
	return text
}

// link returns the site's address with the code in the fragment, which a browser sends to no server.
func (i *Invitation) link() string {
	link, err := url.Parse(i.Site)
	if i.Site == "" || err != nil || !i.hasCode() {
		return ""
	}
	if room := i.Session.Room(); room.Dedicated { // whose code is for all its rooms
		query := link.Query()
		query.Set("room", room.Name)
		link.RawQuery = query.Encode()
	}
	link.Fragment = i.Session.Code()
	return link.String()
}

// all returns the ways in, best first. The code stands where an address does, since Join takes either.
func (i *Invitation) all() []net.Invite {
	if !i.hasCode() {
		return i.Session.Invites()
	}
	return append([]net.Invite{{Address: i.Session.Code(), Link: i.link(), For: "friends anywhere"}}, i.Session.Invites()...)
}

// send copies what a friend is sent: the link if there is one, since Join accepts that too.
func (i *Invitation) send(way net.Invite) { i.Copy("Invite", cmp.Or(way.Link, way.Address)) }

// CopyBest copies the best way in, if there is any.
func (i *Invitation) CopyBest() {
	if ways := i.all(); len(ways) > 0 {
		i.send(ways[0])
	}
}

// Summary says in a few words how friends get in, or is "" if they cannot.
func (i *Invitation) Summary() string {
	switch ways := i.all(); {
	case len(ways) == 0:
		return ""
	case i.Hidden():
		return "The join code is hidden"
	case i.hasCode():
		return "The join code is " + ways[0].Address
	default:
		return "Join at " + ways[0].Address + ", for " + ways[0].For
	}
}

func (i *Invitation) hideButton(k *ui.Kit, r ui.Rect) {
	label := "Hide"
	if i.Hidden() {
		label = "Show"
	}
	if k.Button(r, "hide-code", label) {
		i.Store.Settings.HideCode = !i.Hidden()
		i.Store.Save()
	}
}

// newCodeButton is for the leader. A dedicated server's code serves all its rooms, and stays.
func (i *Invitation) newCodeButton(k *ui.Kit, r ui.Rect) {
	if i.Session.Leads() && !i.Session.Room().Dedicated && k.Button(r, "new-code", "New code") {
		i.AskNewCode()
	}
}
