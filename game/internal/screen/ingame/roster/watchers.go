package roster

import (
	"strings"

	"wingmates/game/internal/ui"
	"wingmates/net"
)

func (l *List) watcherRows() (rows []entry) {
	for _, watcher := range l.Session.Room().Watchers {
		rows = append(rows, entry{member: net.Member{ID: watcher.ID, Nick: watcher.Nick}, first: true, watches: true})
	}
	return rows
}

func (l *List) drawWatcher(k *ui.Kit, r ui.Rect, watcher net.Member) {
	y := r.CenterY()
	r.CutLeft(4)
	r.CutRight(4)
	word := "Watching"
	if watcher.ID == l.Session.Me() {
		word = "You"
	}
	k.Text(word, r.CutRight(80).Right(), y, ui.Small.Aligned(ui.Right))
	k.Icon(ui.Eye, r.CutLeft(24).CenterX(), y, 20, ui.Muted)
	x := r.X + k.Text(watcher.Nick, r.X, y, ui.Body.In(ui.Muted).Within(r.W-24)) + 16
	l.drawMuted(k, watcher.ID, x, y)
}

// watchersLine names all the watchers at once, or is "".
func (l *List) watchersLine() string {
	var nicks []string
	for _, watcher := range l.Session.Room().Watchers {
		nicks = append(nicks, watcher.Nick)
	}
	return strings.Join(nicks, ", ")
}

// WatchingSwitch shows the leader's switch for watching, and nothing to anybody else.
func WatchingSwitch(k *ui.Kit, r ui.Rect, session *net.Session) {
	allowed := !session.Room().NoWatchers
	if HasWatchingSwitch(session) && k.Toggle(r, "allow-watchers", "Allow watchers", &allowed) {
		session.AllowWatchers(allowed)
	}
}

// HasWatchingSwitch reports whether WatchingSwitch shows anything.
func HasWatchingSwitch(session *net.Session) bool {
	return session.Leads() && !session.Room().NeverWatchers
}
