package match

import (
	"time"

	"wingmates/game/internal/sound"
	"wingmates/game/internal/words"
	"wingmates/net"
)

// news passes on what happens in the room: banners, chat, comings and goings, and the countdown.
type news struct {
	session  *net.Session
	roster   Roster
	chat     *Chat
	sound    *sound.Sound
	announce func(string)

	// At the last update.
	members, countdown int
	voting, full       bool
	epoch              uint32
}

// update announces no banners if quiet, but still keeps them in the chat.
func (n *news) update(now time.Time, quiet bool) {
	for _, notice := range n.session.Notices() {
		line := Line{Text: notice.Text, At: now}
		if notice.Kind == net.Chat {
			line.From, line.Nick, line.Livery = notice.From, notice.Nick, n.roster.MemberLivery(notice.From)
		} else if !quiet {
			n.announce(notice.Text)
		}
		if n.chat.add(line) && notice.Kind == net.Chat {
			n.sound.Cue(sound.CueChat)
		}
	}
	voting := n.session.Room().Voting
	if voting && !n.voting && !n.session.Leads() && !n.session.Watching() { // another screen may cover the ballot
		n.announce("The vote for the next mission is open")
	}
	full := !n.roster.SeatFree()
	if n.full && !full && n.session.Watching() {
		n.announce("A seat is free")
	}
	n.voting, n.full = voting, full && n.session.Watching()
	if w := n.session.Confirmed(); w != nil && n.session.Epoch() != n.epoch {
		n.epoch = n.session.Epoch()
		if w.Setup.Start.Boss != 0 {
			n.announce("Going on from the boss on " + words.Difficulty(w.Setup.Difficulty).Name + ", unranked")
		}
	}
	members, countdown := len(n.session.Room().Members), words.Seconds(n.session.Countdown())
	switch {
	case n.members > 0 && members > n.members:
		n.sound.Cue(sound.CueJoin)
	case members < n.members:
		n.sound.Cue(sound.CueLeave)
	case countdown != n.countdown && countdown > 0 && countdown <= 3:
		n.sound.Cue(sound.CueCountdown)
	}
	n.members, n.countdown = members, countdown
}
