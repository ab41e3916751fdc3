package rendezvous

import (
	"crypto/hmac"
	"errors"
	"slices"
	"time"

	"golang.org/x/time/rate"

	"wingmates/net/internal/peers/meeting"
	"wingmates/net/internal/protocol/wire"
	"wingmates/net/internal/transport/rtclink"
)

const (
	// visitPatience is how long the host waits for the guest's next step.
	visitPatience = 15 * time.Second
	// crossing is how soon after a reply a repeated letter is taken to have crossed it.
	crossing = time.Second
	// none is a kind that no guest sends.
	none = wrongVersion
)

type visitID struct {
	guest wire.Key
	dial  dialID
}

// visit is the host's side of one dial.
type visit struct {
	listener    *Listener
	id          visitID
	seated      bool
	urgent      bool // its replies may use what the meeting points have in reserve
	allowance   *rate.Limiter
	passwordKey func() []byte // nil if none is asked for
	inbox       chan letter

	share   share
	private private
	replied time.Time

	// The listener's lock guards these.
	reply  string
	points []meeting.Point
}

// heardAt sends the reply to a meeting point once a letter has come from there, since before that
// the guest may not be listening.
func (v *visit) heardAt(point meeting.Point) {
	if !slices.Contains(v.points, point) {
		v.points = append(v.points, point)
		v.publishAt(point)
	}
}

func (v *visit) pass(l letter) {
	select {
	case v.inbox <- l:
	default:
	}
}

func (v *visit) run(knocked letter, hello wire.Hello) {
	l := v.listener
	if wire.Mismatch(l.hello, hello) != nil {
		v.refuse(wrongVersion, l.hello.Encode())
		return
	}
	secret, own := newShare()
	private, err := newPrivate(secret, knocked.share, party{key: knocked.from, share: knocked.share}, party{key: wire.KeyOf(l.token), share: own})
	if err != nil {
		return
	}
	v.share, v.private = own, private
	if v.passwordKey == nil || v.askPassword() {
		v.offer()
	}
}

func (v *visit) askPassword() bool {
	v.send(challenge, nil)
	shown, ok := v.await(proof)
	if !ok {
		return false
	}
	right := v.private.binding.PasswordProof(v.passwordKey())
	switch guesses := v.listener.budget.guesses; {
	case !guesses.Allow(): // the proof is not looked at, or the refusal would tell a right guess
		v.refuse(tooManyTries, nil)
	case !hmac.Equal(shown, right):
		v.refuse(wrongPassword, nil)
	default:
		giveBack(guesses)
		return true
	}
	return false
}

func (v *visit) offer() {
	l := v.listener
	pending, description, err := l.services.WebRTC.Offer(l.ctx, rtclink.Config{Servers: l.services.ICE, MaxMessage: wire.MaxClientMessage})
	if err != nil {
		return
	}
	defer pending.Close()
	v.send(offer, v.private.seal(offer, encodeOffer(l.services.ICE, description)))
	answered, ok := v.await(answer)
	if !ok {
		return
	}
	socket, err := connect(l.ctx, pending, string(answered))
	switch {
	case errors.Is(err, ErrNoPath):
		l.mu.Lock()
		if l.standing.Hosting {
			l.noPath = time.Now()
		}
		l.mu.Unlock()
	case err != nil:
	case l.ctx.Err() != nil:
		socket.Close()
	default:
		if !v.seated {
			giveBack(v.allowance)
		}
		l.accept(socket)
	}
}

// refuse stays for a while, in case the refusal is lost.
func (v *visit) refuse(k kind, body []byte) {
	v.send(k, body)
	v.await(none)
}

func (v *visit) send(k kind, body []byte) {
	l := v.listener
	v.publish(l.envelopes.seal(letter{kind: k, dial: v.id.dial, to: v.id.guest, share: v.share, body: body}, l.token))
}

func (v *visit) publish(reply string) {
	v.listener.mu.Lock()
	defer v.listener.mu.Unlock()
	v.reply, v.replied = reply, time.Now()
	for _, point := range v.points {
		v.publishAt(point)
	}
}

func (v *visit) publishAt(point meeting.Point) {
	if v.reply != "" {
		v.listener.topic.Publish(v.listener.ctx, point, v.reply, meeting.Priority(v.urgent))
	}
}

// await returns the body of the guest's next step. Any other letter means that our reply was lost.
func (v *visit) await(k kind) ([]byte, bool) {
	giveUp := time.After(visitPatience)
	for {
		select {
		case got := <-v.inbox:
			if got.kind == k {
				body, err := v.private.open(got)
				return body, err == nil
			}
			if time.Since(v.replied) >= crossing && v.allowance.Allow() {
				v.publish(v.reply)
			}
		case <-giveUp:
			return nil, false
		case <-v.listener.ctx.Done():
			return nil, false
		}
	}
}
