package connect

import (
	"errors"
	"time"

	"wingmates/game/internal/match"
	"wingmates/game/internal/profile"
	"wingmates/game/internal/screen"
	"wingmates/game/internal/services"
	"wingmates/game/internal/ui"
	"wingmates/game/internal/words"
	"wingmates/net"
)

const keepLookingFor = 10 * time.Minute

// Failure is an attempt to join that came to nothing.
type Failure struct {
	To  match.Destination
	Err error
	Now func() time.Time

	Notice services.Notice

	Retry       func(match.Destination)
	HostInstead func() // nil where the platform cannot host
	Copy        func(what, text string)
}

// Dialog says why the player is not in, and offers the way on.
func (f Failure) Dialog() *screen.Dialog {
	refusal, refused := errors.AsType[*net.Refusal](f.Err)
	switch {
	case !refused:
	case refusal.Reason == net.NeedPassword, refusal.Reason == net.WrongPassword:
		return f.askPassword(refusal)
	case refusal.Reason == net.NoMeeting:
		return f.noWayByCode("no-meeting", "NO MEETING POINT")
	case refusal.Reason == net.NoDirectWay:
		return screen.Failed("no-direct-way", "NO DIRECT WAY", f.Err, append(f.hostInstead(), f.tryAgain()...)...)
	case refusal.Reason == net.NoAnswer && f.To.ByCode():
		return f.noWayByCode("no-answer", "NOBODY ANSWERS")
	case refusal.Reason == net.NoAnswer:
		return f.noAnswer()
	case refusal.Reason == net.WrongVersion && refusal.Link != "":
		return f.offerLink(refusal.Link)
	case refusal.Reason == net.Full && refusal.CanWatch:
		return f.offerToWatch()
	case refusal.Reason == net.Full:
		return screen.Failed("full", "THE GAME IS FULL", f.Err, append(f.tryAgain(), f.flyInstead()...)...)
	case refusal.Reason == net.NoPilots, refusal.Reason == net.NoWatchers:
		return screen.Failed("cannot-watch", "CANNOT WATCH", f.Err, append(f.tryAgain(), f.flyInstead()...)...)
	}
	return screen.Failed("cannot-join", "CANNOT JOIN", f.Err)
}

func (f Failure) offerToWatch() *screen.Dialog {
	to := f.To
	to.Watch = true
	watch := screen.Action{ID: "watch", Label: "Watch", Do: func() { f.Retry(to) }}
	dialog := screen.Failed("full", "THE GAME IS FULL", f.Err, append([]screen.Action{watch}, f.tryAgain()...)...)
	dialog.Text += " Or watch now, and take a seat when one is free."
	return dialog
}

func (f Failure) flyInstead() []screen.Action {
	if !f.To.Watch {
		return nil
	}
	f.To.Watch = false
	return []screen.Action{{ID: "fly", Label: "Fly instead", Do: func() { f.Retry(f.To) }}}
}

func (f Failure) askPassword(why *net.Refusal) *screen.Dialog {
	text := "This game needs a password. Ask the host for it."
	if f.To.Password != "" {
		text = words.Error(why)
	}
	password := &ui.Field{Masked: true, Limit: profile.PasswordLength}
	join := func() {
		f.To.Password = password.Text
		f.Retry(f.To)
	}
	return &screen.Dialog{
		ID: "password", Title: "PASSWORD", Text: text, Label: "Password", Field: password, Dismiss: "Back",
		Answers: []screen.Action{{ID: "join", Label: "Join", Do: join}},
	}
}

func (f Failure) noAnswer() *screen.Dialog {
	keepLooking := func() {
		f.To.LookUntil = f.Now().Add(keepLookingFor)
		f.Retry(f.To)
	}
	answers := []screen.Action{{ID: "keep-looking", Label: "Keep looking", Do: keepLooking}}
	return screen.Failed("no-answer", "NOBODY IS HOSTING THERE", f.Err, append(answers, f.hostInstead()...)...)
}

// noWayByCode does not offer to keep looking: a meeting point takes few messages in a day.
func (f Failure) noWayByCode(id ui.ID, title string) *screen.Dialog {
	dialog := screen.Failed(id, title, f.Err, f.tryAgain()...)
	switch {
	case f.Notice.Contacts == "":
		dialog.Text, dialog.Answers = f.Notice.Obstacle, nil
	case f.Notice.Obstacle != "":
		dialog.Text += "\n\n" + f.Notice.Obstacle
	}
	return dialog
}

func (f Failure) tryAgain() []screen.Action { return tryAgain(func() { f.Retry(f.To) }) }

func (f Failure) hostInstead() []screen.Action {
	if f.HostInstead == nil {
		return nil
	}
	return []screen.Action{{ID: "host-instead", Label: "Host instead", Do: f.HostInstead}}
}

func (f Failure) offerLink(link string) *screen.Dialog {
	return &screen.Dialog{
		ID: "another-version", Title: "ANOTHER VERSION", Dismiss: "Back",
		Text:    words.Error(f.Err) + "\n\nThe host's version also runs in a browser, with nothing to install:\n" + link,
		Answers: []screen.Action{{ID: "copy", Label: "Copy the link", Do: func() { f.Copy("Link", link) }}},
	}
}

// Ended says why a game that the player was in is over. Retry is nil if there is nowhere to go back to.
func Ended(err error, retry func()) *screen.Dialog {
	if _, removed := match.Refused(err, net.Kicked, net.Banned); removed {
		return screen.Failed("sent-home", "SENT HOME", err)
	}
	if _, over := match.Refused(err, net.NoPilots, net.NoWatchers); over {
		return screen.Failed("cannot-watch", "NO MORE TO WATCH", err, tryAgain(retry)...)
	}
	if _, left := match.Refused(err, net.HostLeft); left {
		return screen.Failed("host-left", "THE HOST HAS LEFT", err, tryAgain(retry)...)
	}
	return screen.Failed("disconnected", "DISCONNECTED", err, tryAgain(retry)...)
}

func tryAgain(retry func()) []screen.Action {
	if retry == nil {
		return nil
	}
	return []screen.Action{{ID: "retry", Label: "Try again", Do: retry}}
}
