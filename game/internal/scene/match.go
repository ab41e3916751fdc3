package scene

import (
	"time"

	"wingmates/game/internal/flight"
	"wingmates/game/internal/page"
	"wingmates/game/internal/scene/chat"
	"wingmates/game/internal/scene/words"
	"wingmates/game/internal/sound"
	"wingmates/game/internal/ui"
	"wingmates/net"
	"wingmates/world"
)

// match is this machine's stay in one game, from its lobby through any number of missions.
type match struct {
	*app
	*flight.Flight

	solo    bool // not open to friends
	stage   stage
	chat    *chat.Log
	wishes  [net.MaxSeats]net.Wish
	ledger  ledger
	arrival arrival
	figures figures
	qr      qrCode

	frozen    bool // this player's own pause menu has stopped the battle
	wasAlone  bool
	members   int
	countdown int
}

// lastLook is how long the battle stays in view after it has been decided.
const lastLook = 2500 * time.Millisecond

// stage is which screen the session calls for.
type stage uint8

const (
	inNoStage stage = iota
	inLobby
	inBattle
	inResults
)

func (a *app) newMatch(session *net.Session) *match {
	m := &match{app: a, Flight: flight.New(session, a.controls.Seat(0), a.options.Trace), chat: chat.New()}
	for seat := range m.wishes {
		m.wishes[seat] = a.savedWish(seat)
	}
	return m
}

func (a *app) beginMatch(session *net.Session) *match {
	m := a.newMatch(session)
	a.enter(m)
	return m
}

// enter makes m the match, with the device that chose it in the first seat.
func (a *app) enter(m *match) {
	a.controls.Begin(a.controls.LastDevice())
	a.match, a.startFailure = m, nil
	a.popTo(1)
	a.push(waitingScreen{m})
}

func (a *app) endMatch() {
	if a.match != nil {
		a.match.Close()
		a.match = nil
	}
}

// leave says goodbye, and goes back to the title.
func (m *match) leave() {
	m.endMatch()
	page.KeepToken("")
	m.popTo(1)
}

const lastHostTitle = "END THE GAME FOR EVERYONE?"

// leaveThen leaves, after a warning if nobody can take over from this host.
func (m *match) leaveThen(then func()) {
	if !m.Hosting() || m.Alone() || m.HasSuccessor() {
		then()
		return
	}
	m.pushAt(&dialog{
		title: lastHostTitle, text: "No guest can take over as host for the others, so the team breaks up when you leave.",
		answers: []answer{{"Leave", then}}, dismiss: "Stay",
	}, "Stay")
}

// update runs in every frame, whatever screen is on top.
func (m *match) update() {
	m.Update(m.now)
	if m.State() == net.Closed {
		m.ended()
		return
	}
	m.hear()
	m.sound.Events(m.Events(), m.flownHere)
	m.ledger.follow(m)
	m.figures.sample(m.Stats(), m.now)
	m.followStage()
	m.seatNewcomer()
	m.freeze()
}

func (m *match) wantedStage() stage {
	switch phase := m.Room().Phase; {
	case m.State() == net.Connecting:
		return inNoStage
	case phase == net.Lobby && !m.solo:
		return inLobby
	case m.World() == nil:
		return m.stage
	case phase == net.Results && m.ledger.settled && (!m.ledger.flew || m.now.Sub(m.ledger.settledAt) >= lastLook):
		return inResults
	}
	return inBattle
}

// followStage changes the screen with the session's phase. Menus close, but a message that is
// being typed stays.
func (m *match) followStage() {
	wanted := m.wantedStage()
	if wanted == m.stage {
		return
	}
	if m.stage == inLobby || m.stage == inResults {
		m.lastReturn = m.now // one that was meant for that menu may be on its way
	}
	m.stage = wanted
	m.popTo(1)
	switch wanted {
	case inNoStage:
		m.push(waitingScreen{m})
	case inLobby:
		m.pushAt(&lobbyScreen{match: m}, launchButton)
	case inBattle:
		m.sound.Cue(sound.CueLaunch)
		m.push(&battleScreen{match: m})
	case inResults:
		m.push(&resultsScreen{match: m})
		m.interrupt()
	}
	if m.chat.Drafting() {
		m.openChat()
	}
}

// freeze stops the battle while a menu covers it, as long as there is nobody else to wait.
func (m *match) freeze() {
	_, chatting := m.top().(*chatScreen)
	wanted := m.stage == inBattle && m.Alone() && m.Leads() && !m.flying() && !chatting
	// A pause for everyone becomes this player's own when the others have gone.
	m.frozen = m.frozen || m.Alone() && !m.wasAlone && m.Room().Paused
	m.wasAlone = m.Alone()
	if wanted != m.frozen {
		m.frozen = wanted
		m.Pause(wanted)
	}
}

// hear passes on the session's news.
func (m *match) hear() {
	for _, n := range m.Notices() {
		line := chat.Line{Text: n.Text, At: m.kit.Clock()}
		if n.Kind == net.Chat {
			line.From, line.Nick, line.Color = n.From, n.Nick, m.memberColor(n.From)
		} else if !m.launchingSolo() {
			m.banners.add(n.Text)
		}
		if m.chat.Add(line) && n.Kind == net.Chat {
			m.sound.Cue(sound.CueChat)
		}
	}
	members, countdown := len(m.Room().Members), words.Seconds(m.Countdown())
	switch {
	case m.members > 0 && members > m.members:
		m.sound.Cue(sound.CueJoin)
	case members < m.members:
		m.sound.Cue(sound.CueLeave)
	case countdown != m.countdown && countdown > 0 && countdown <= 3:
		m.sound.Cue(sound.CueCountdown)
	}
	m.members, m.countdown = members, countdown
}

// launchingSolo covers the arrival of the bots that the player asked for, which is no news.
func (m *match) launchingSolo() bool {
	return m.solo && (m.Confirmed() == nil || m.Confirmed().Tick < world.TicksPerSecond)
}

func (m *match) member(id net.MemberID) (net.Member, bool) {
	if member := m.Room().Member(id); member != nil {
		return *member, true
	}
	return net.Member{}, false
}

func (m *match) self() net.Member {
	me, _ := m.member(m.Me())
	return me
}

func (m *match) leaderName() string {
	if leader, ok := m.member(m.Room().Leader); ok {
		return leader.Nick
	}
	return "the leader"
}

func (m *match) pilotName(slot world.Slot) string {
	for _, member := range m.Room().Members {
		for _, seat := range member.Seats {
			if seat.Slot == slot {
				return seat.Name
			}
		}
	}
	return defaultNick
}

// waitingScreen stands in until the session has something to show.
type waitingScreen struct{ *match }

func (w waitingScreen) Update(k *ui.Kit) (done bool) {
	if k.Back() {
		w.leave()
	}
	return false
}
